package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/configopaque"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/pdata/pcommon"
	metricnoop "go.opentelemetry.io/otel/metric/noop"
	tracenoop "go.opentelemetry.io/otel/trace/noop"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/history"
)

// addConfigFlag lets a file command analyse as a configured collector does.
func addConfigFlag(cmd *cobra.Command) {
	cmd.Flags().StringArray("config", nil, "a collector configuration `file` whose processors' settings apply")
}

func addContractsFlag(cmd *cobra.Command) {
	cmd.Flags().String("contracts", "", "a `file` of agents and contracts, as the learn command drafts it")
}

// settings are the processors' configurations for a file command.
type settings struct {
	cmd     *cobra.Command
	handoff engine.Config
	history history.Config
	// passingKey is true when the hash key was made for this run alone, so that its hashes are of no use outside it.
	passingKey bool
}

// readSettings lays --config and the flags over the defaults. It reads each file once, since one may be a pipe.
func readSettings(cmd *cobra.Command) (settings, error) {
	s := settings{cmd: cmd, handoff: engine.DefaultConfig(), history: history.DefaultConfig()}
	if uris, _ := cmd.Flags().GetStringArray("config"); len(uris) > 0 {
		if err := s.readConfig(uris); err != nil {
			return s, badInput(err)
		}
	}
	if err := s.completeHashKey(); err != nil {
		return s, err
	}
	switch flag := cmd.Flag("contracts"); {
	case flag == nil:
		// The command has no use for them, and the configuration may name the very file that learn drafts.
		s.handoff.Contracts = ""
	case flag.Changed:
		// An unset variable in a CI script must not turn the gate off.
		if s.handoff.Contracts = flag.Value.String(); s.handoff.Contracts == "" {
			return s, badInput(errors.New("--contracts is empty: name a file"))
		}
	}
	return s, badInput(errors.Join(s.handoff.Validate(), s.handoff.Scores.Validate(), s.history.Validate()))
}

func (s *settings) completeHashKey() error {
	if s.handoff.HashKey != "" {
		return nil
	}
	key, err := givenHashKey(s.cmd.Context())
	if err == nil && key == "" {
		s.passingKey = !s.cmd.Flags().Changed("db")
		key, err = commandHashKey(s.cmd)
	}
	s.handoff.HashKey = configopaque.String(key)
	return err
}

func resolve(ctx context.Context, uris ...string) (*confmap.Conf, error) {
	resolver, err := confmap.NewResolver(resolverSettings(uris...))
	if err != nil {
		return nil, err
	}
	defer resolver.Shutdown(ctx) //nolint:errcheck // Nothing is being watched.
	return resolver.Resolve(ctx)
}

func (s *settings) readConfig(uris []string) error {
	conf, err := resolve(s.cmd.Context(), uris...)
	if err != nil {
		return err
	}
	hasHandoff, handoffErr := readProcessor(conf, "handoff", &s.handoff)
	hasHistory, historyErr := readProcessor(conf, "history", &s.history)
	if !hasHandoff && !hasHistory {
		return errors.New(`--config has neither "handoff" nor "history" under "processors"`)
	}
	return errors.Join(handoffErr, historyErr)
}

// readProcessor fills cfg from the section for a type of processor, if there is one.
func readProcessor(conf *confmap.Conf, processorType string, cfg any) (found bool, err error) {
	processors, _ := conf.Get("processors").(map[string]any)
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(processors)), func(id string) bool {
		return id != processorType && !strings.HasPrefix(id, processorType+"/")
	})
	if len(ids) == 0 {
		return false, nil
	}
	if len(ids) > 1 && ids[0] != processorType {
		return true, fmt.Errorf("--config has %s: name the one to use just %q", strings.Join(ids, " and "), processorType)
	}
	section, err := conf.Sub("processors::" + ids[0])
	if err == nil {
		err = section.Unmarshal(cfg)
	}
	if err != nil {
		return true, fmt.Errorf("processors::%s: %w", ids[0], err)
	}
	return true, nil
}

// commandTelemetry logs warnings to standard error and measures nothing.
func commandTelemetry(cmd *cobra.Command) component.TelemetrySettings {
	encoder := zapcore.NewConsoleEncoder(zapcore.EncoderConfig{MessageKey: "message"})
	return component.TelemetrySettings{
		Logger:         zap.New(zapcore.NewCore(encoder, zapcore.Lock(zapcore.AddSync(cmd.ErrOrStderr())), zap.WarnLevel)),
		MeterProvider:  metricnoop.NewMeterProvider(),
		TracerProvider: tracenoop.NewTracerProvider(),
		Resource:       pcommon.NewResource(),
	}
}
