package input

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// Command is a program of the user's that sends OTLP.
type Command struct {
	Args   []string
	Stdin  io.Reader
	Output io.Writer
}

// Result is how a command ended.
type Result struct {
	// Requests counts what it sent.
	Requests int
	// Failure is set when it did not succeed.
	Failure error
}

// exitDelay is how long an interrupted command gets to flush, and its children to let go of its output.
const exitDelay = 10 * time.Second

// Run runs a command against a temporary receiver, and writes what it sends as lines of OTLP/JSON.
func Run(ctx context.Context, c Command, out io.Writer, telemetry component.TelemetrySettings) (Result, error) {
	sink := &recorder{out: out}
	address, stop, err := OnePort(ctx, sink, telemetry)
	if err != nil {
		return Result{}, err
	}
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Env = environment(os.Environ(), address)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = c.Stdin, c.Output, c.Output
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(os.Interrupt) }, exitDelay
	if err := cmd.Start(); err != nil {
		return Result{}, errors.Join(fmt.Errorf("cannot run the command: %w", err), stop())
	}
	var result Result
	if err := cmd.Wait(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		result.Failure = fmt.Errorf("%s failed: %w", c.Args[0], err)
	}
	err = stop()
	result.Requests = sink.requests
	return result, errors.Join(err, sink.err)
}

// environment points every trace and log at the address. Of a repeated variable, the last counts.
func environment(inherited []string, address string) []string {
	value := func(name string) string {
		for _, variable := range slices.Backward(inherited) {
			if value, ok := strings.CutPrefix(variable, name+"="); ok {
				return value
			}
		}
		return ""
	}
	// What is meant for the user's own backend would override the endpoint, or send its keys here.
	env := slices.DeleteFunc(slices.Clone(inherited), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return strings.HasPrefix(name, "OTEL_EXPORTER_OTLP_") && !strings.HasSuffix(name, "_PROTOCOL") && !strings.HasSuffix(name, "_TIMEOUT")
	})
	if value("OTEL_EXPORTER_OTLP_PROTOCOL") == "" {
		env = append(env, "OTEL_EXPORTER_OTLP_PROTOCOL=http/protobuf")
	}
	direct := cmp.Or(value("no_proxy"), value("NO_PROXY"))
	if direct != "*" {
		direct = strings.TrimPrefix(direct+",127.0.0.1", ",")
	}
	return append(env,
		"OTEL_EXPORTER_OTLP_ENDPOINT=http://"+address, "OTEL_EXPORTER_OTLP_INSECURE=true",
		"OTEL_TRACES_EXPORTER=otlp", "OTEL_LOGS_EXPORTER=otlp", "OTEL_TRACES_SAMPLER=always_on", "OTEL_SDK_DISABLED=false",
		"no_proxy="+direct, "NO_PROXY="+direct)
}

type recorder struct {
	mu       sync.Mutex
	out      io.Writer
	requests int
	err      error
}

func (r *recorder) Traces(td ptrace.Traces) { r.write(new(ptrace.JSONMarshaler).MarshalTraces(td)) }
func (r *recorder) Logs(ld plog.Logs)       { r.write(new(plog.JSONMarshaler).MarshalLogs(ld)) }

func (r *recorder) write(line []byte, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err == nil {
		_, err = r.out.Write(append(line, '\n'))
	}
	if r.requests++; r.err == nil {
		r.err = err
	}
}
