package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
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
	cmd.Flags().String("contracts", "", "a `file` of agents and contracts, which `batondiff learn` drafts")
}

// handoffConfig returns the settings of the handoff processor in --config, or the default ones.
func handoffConfig(cmd *cobra.Command) (engine.Config, error) {
	cfg := engine.DefaultConfig()
	cfg.HashKey = configopaque.String(os.Getenv("BATONDIFF_HASH_KEY"))
	found, err := processorConfig(cmd, "handoff", &cfg)
	if err == nil && !found {
		found, err = processorConfig(cmd, "history", new(history.DefaultConfig()))
	}
	if err == nil && !found && cmd.Flags().Changed("config") {
		err = badInput(errors.New(`--config has neither "handoff" nor "history" under "processors"`))
	}
	if flag := cmd.Flags().Lookup("contracts"); flag != nil && flag.Changed {
		// An unset variable in a CI script must not turn the gate off.
		if cfg.Contracts = flag.Value.String(); cfg.Contracts == "" {
			return cfg, badInput(errors.New("--contracts is empty: name a file"))
		}
	}
	return cfg, err
}

// historyConfig returns the settings of the history processor in --config, or the default ones.
func historyConfig(cmd *cobra.Command) (history.Config, error) {
	cfg := history.DefaultConfig()
	if _, err := processorConfig(cmd, "history", &cfg); err != nil {
		return cfg, err
	}
	return cfg, badInput(cfg.Validate())
}

// processorConfig fills cfg from the section of --config for a type of processor, if there is one.
func processorConfig(cmd *cobra.Command, processorType string, cfg any) (found bool, err error) {
	uris, _ := cmd.Flags().GetStringArray("config")
	if len(uris) == 0 {
		return false, nil
	}
	resolver, err := confmap.NewResolver(resolverSettings(uris...))
	if err != nil {
		return false, badInput(err)
	}
	defer resolver.Shutdown(cmd.Context()) //nolint:errcheck // Nothing is being watched.
	conf, err := resolver.Resolve(cmd.Context())
	if err != nil {
		return false, badInput(err)
	}
	processors, _ := conf.Get("processors").(map[string]any)
	ids := slices.DeleteFunc(slices.Sorted(maps.Keys(processors)), func(id string) bool {
		return id != processorType && !strings.HasPrefix(id, processorType+"/")
	})
	if len(ids) == 0 {
		return false, nil
	}
	if len(ids) > 1 && ids[0] != processorType {
		return false, badInput(fmt.Errorf("--config has %s: name the one to use just %q", strings.Join(ids, " and "), processorType))
	}
	section, err := conf.Sub("processors::" + ids[0])
	if err == nil {
		err = section.Unmarshal(cfg)
	}
	if err != nil {
		return false, badInput(fmt.Errorf("processors::%s: %w", ids[0], err))
	}
	return true, nil
}

func engineOptions(cmd *cobra.Command, cfg engine.Config) (engine.Options, error) {
	if err := cfg.Validate(); err != nil {
		return engine.Options{}, badInput(err)
	}
	opts, err := cfg.Options(commandTelemetry(cmd))
	return opts, badInput(err)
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
