package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"slices"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/config/configopaque"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/runs"
)

// judging measures a judge's scores. Its Judge is nil when none was asked for.
type judging struct {
	*judge.Judge
	faulty, healthy struct{ poor, scored int }
}

func startJudge(cfg judge.Config) (*judging, error) {
	if cfg.Client.Endpoint == "" && cfg.Model == "" {
		return &judging{}, nil
	}
	cfg.APIKey, cfg.SamplingPercentage, cfg.TokensPerHour = configopaque.String(os.Getenv("BATONDIFF_JUDGE_API_KEY")), 100, math.MaxInt32
	if err := cfg.Validate(); err != nil {
		return nil, fmt.Errorf("judge: %w", err)
	}
	telemetry := componenttest.NewNopTelemetrySettings()
	telemetry.Logger = zap.NewExample()
	j, err := judge.New(cfg, nil, telemetry, clockwork.NewRealClock())
	if err != nil {
		return nil, err
	}
	return &judging{Judge: j}, j.Start(context.Background(), nil)
}

// setScoresAside counts a story's scores, and removes their findings, which no label names.
// Second opinions stay, and are measured like any other warning.
func (j *judging) setScoresAside(r runs.Run, chains []record.Chain) []record.Chain {
	var scores []record.Score
	for i := range chains {
		scores = append(scores, chains[i].Scores...)
		chains[i].Findings = slices.DeleteFunc(chains[i].Findings, func(f record.Finding) bool { return f.Kind == record.LowScore })
		chains[i].Settle()
	}
	count := &j.faulty
	if len(r.Faults) == 0 {
		count = &j.healthy
	}
	if len(scores) > 0 {
		count.scored++
	}
	if slices.ContainsFunc(scores, func(s record.Score) bool { return s.Poor }) {
		count.poor++
	}
	return chains
}

func (j *judging) print(w io.Writer) error {
	if j.Judge == nil {
		return nil
	}
	_, err := fmt.Fprintf(w, "\n%s\nIt gave a poor score to %d of %d stories with a fault, and to %d of %d healthy ones.\n",
		j.Stats(), j.faulty.poor, j.faulty.scored, j.healthy.poor, j.healthy.scored)
	return err
}
