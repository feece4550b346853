package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/jonboulle/clockwork"
	"github.com/spf13/cobra"
	"go.opentelemetry.io/collector/config/configopaque"

	"github.com/batondiff/batondiff/internal/judge"
)

const judgeKeyVariable = "BATONDIFF_JUDGE_API_KEY"

func addJudgeFlags(cmd *cobra.Command) {
	cmd.Flags().String("judge-endpoint", "", "send content to a model judge at this OpenAI-compatible `address`, with the key in $"+judgeKeyVariable)
	cmd.Flags().String("judge-model", "", "the judge's `model`")
	cmd.Flags().Float64("judge-sampling", 100, "the `percentage` of chains to judge, unless --config has a judge")
	cmd.Flags().Bool("judge-flagged", false, "also judge every flagged chain")
}

// commandJudge is the judge of a file command. Its Judge is nil when none was asked for.
type commandJudge struct {
	*judge.Judge
	cmd *cobra.Command
}

// startJudge starts the judge of --config, with the flags laid over it.
func (s settings) startJudge() (commandJudge, error) {
	cmd, handoff, flags := s.cmd, s.handoff, s.cmd.Flags()
	cfg := judge.DefaultConfig()
	switch {
	case handoff.Judge.HasValue():
		cfg = *handoff.Judge.Get()
	case flags.Changed("judge-endpoint"):
	case flags.Changed("judge-model") || flags.Changed("judge-sampling") || flags.Changed("judge-flagged"):
		return commandJudge{}, badInput(errors.New("a judge needs --judge-endpoint"))
	default:
		return commandJudge{}, nil
	}
	if flags.Changed("judge-endpoint") {
		// What a file holds for one endpoint is not sent to another.
		cfg.Client, cfg.APIKey = judge.DefaultConfig().Client, ""
		cfg.Client.Endpoint, _ = flags.GetString("judge-endpoint")
	}
	if flags.Changed("judge-model") {
		cfg.Model, _ = flags.GetString("judge-model")
	}
	if flags.Changed("judge-sampling") || !handoff.Judge.HasValue() {
		cfg.SamplingPercentage, _ = flags.GetFloat64("judge-sampling")
	}
	if flags.Changed("judge-flagged") {
		cfg.Flagged, _ = flags.GetBool("judge-flagged")
	}
	cfg.APIKey = cmp.Or(cfg.APIKey, configopaque.String(os.Getenv(judgeKeyVariable)))
	if err := cfg.Validate(); err != nil {
		return commandJudge{}, badInput(fmt.Errorf("judge: %w", err))
	}
	j, err := judge.New(cfg, handoff.Scores, commandTelemetry(cmd), clockwork.NewRealClock())
	if err == nil {
		err = j.Start(cmd.Context(), nil)
	}
	return commandJudge{j, cmd}, badInput(err)
}

// stop says on standard error what the judge did.
func (j commandJudge) stop() {
	if j.Judge != nil {
		j.Stop()
		fmt.Fprintln(j.cmd.ErrOrStderr(), j.Stats())
	}
}

// unanswered is empty unless a question was not judged.
func (j commandJudge) unanswered() string {
	if j.Judge == nil || j.Stats().NotJudged() == 0 {
		return ""
	}
	return j.Stats().String()
}
