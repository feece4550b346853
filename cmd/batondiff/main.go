// Command batondiff is an OpenTelemetry Collector distribution that finds what is lost between AI agents.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/otelcol"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

// version is set by the linker in `make dist`.
var version string

// Exit statuses. A gate must be able to tell a bad run from bad input.
const (
	exitFailure  = 1
	exitBadInput = 2
)

// exitError is an error that chooses the exit status.
type exitError struct {
	error
	status int
}

func (e exitError) Unwrap() error { return e.error }

// badInput marks an error in the user's arguments or files.
func badInput(err error) error {
	if err == nil {
		return nil
	}
	return exitError{err, exitBadInput}
}

func main() {
	os.Exit(exitStatus(newRootCommand().Execute()))
}

func exitStatus(err error) int {
	if err == nil {
		return 0
	}
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.status
	}
	return exitFailure
}

func newRootCommand() *cobra.Command {
	running, builtIn := false, false
	settings := collectorSettings(&running)
	settings.LoggingOptions = []zap.Option{zap.WrapCore(func(core zapcore.Core) zapcore.Core {
		if builtIn {
			return newQuietStart(core)
		}
		return core
	})}
	root := otelcol.NewCommand(settings)
	root.Short = "Find what is lost between AI agents, from the traces that they already send"
	root.Long = root.Short + ".\n\n" + defaultConfigHelp
	root.Args = noArgs
	// The Collector's help gives every feature gate as this flag's default, which `featuregate` lists readably.
	root.Flag("feature-gates").DefValue = ""
	root.Flag("config").Usage = "a configuration `file`, in place of the built-in one; a later one is laid over an earlier"
	root.Flag("config").DefValue = ""
	root.PersistentPreRunE = useDefaultConfig
	root.PreRun = func(cmd *cobra.Command, _ []string) {
		running, builtIn = true, !cmd.Flag("config").Changed
		keepFilesPrivate()
		// Go exits on a write to a closed standard output, which would take the user's telemetry down too.
		signal.Ignore(syscall.SIGPIPE)
		go paceHeap(cmd.Context())
	}
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return badInput(err) })
	for _, cmd := range root.Commands() {
		if cmd.Name() == "print-config" {
			printAsWritten(cmd)
		}
	}
	root.AddCommand(
		newAnalyzeCommand(),
		newIncidentsCommand(),
		newMuteCommand(),
		newUnmuteCommand(),
		newResolveCommand(),
		newPauseCommand(),
		newResumeCommand(),
		newCheckCommand(),
		newLearnCommand(),
		newAgentsCommand(),
		newDoctorCommand(),
		newExplainCommand(),
		newPatternsCommand(),
		newLedgerCommand(),
		newUICommand(),
	)
	return root
}

// noArgs is the Args of a command that takes none, where any word is a mistyped subcommand.
func noArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	advice := "see `" + cmd.CommandPath() + " --help`"
	cmd.SuggestionsMinimumDistance = 2
	if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
		advice = fmt.Sprintf("did you mean %q?", similar[0])
	}
	return badInput(fmt.Errorf("unknown command %q; %s", args[0], advice))
}

// untilInterrupted returns a context that ends at Ctrl-C, which then no longer ends the program.
func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
}

func collectorSettings(running *bool) otelcol.CollectorSettings {
	resolver := resolverSettings()
	resolver.ConverterFactories = append(resolver.ConverterFactories, buildConverters...)
	resolver.ConverterFactories = append(resolver.ConverterFactories, confmap.NewConverterFactory(func(set confmap.ConverterSettings) confmap.Converter {
		return hashKeySupplier{logger: set.Logger, running: running}
	}))
	return otelcol.CollectorSettings{
		BuildInfo:              component.BuildInfo{Command: "batondiff", Description: "batondiff", Version: buildVersion()},
		Factories:              components,
		ConfigProviderSettings: otelcol.ConfigProviderSettings{ResolverSettings: resolver},
	}
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
