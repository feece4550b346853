// Command demo starts the real collector, sends it a recorded run over OTLP, and shows what it prints.
package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/internal/input"
)

const (
	timeout = time.Minute
	// lastLineOfFinding is what the report exporter prints under a flagged chain.
	lastLineOfFinding = "root cause:"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: demo PROGRAM TRACEFILE")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(program, traceFile string) error {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	address, err := freeAddress()
	if err != nil {
		return err
	}
	collector := exec.CommandContext(ctx, program,
		"--set", "receivers.otlp.protocols.http.endpoint="+address,
		"--set", "receivers.otlp.protocols.grpc.endpoint=127.0.0.1:0",
		// The demo ends too soon for a page, or a greeting that tells where to point an SDK.
		"--set", "service.extensions=[state, incidents]",
		"--set", "service.telemetry.logs.level=warn")
	// The sample must not reach the user's own backend, ledger or baselines.
	collector.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "BATONDIFF_") })
	collector.Env = append(collector.Env, "BATONDIFF_STATE=none")
	collector.Stderr = os.Stderr
	output, err := collector.StdoutPipe()
	if err != nil {
		return err
	}
	if err := collector.Start(); err != nil {
		return err
	}
	err = send(ctx, address, traceFile)
	if err == nil {
		err = showFinding(output, func() { interrupt(collector.Process) })
	}
	cancel()
	_ = collector.Wait() // It was told to stop, so its status says nothing.
	return err
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func send(ctx context.Context, address, traceFile string) error {
	if err := awaitListening(ctx, address); err != nil {
		return err
	}
	spans := 0
	err := input.ReadFiles(ctx, []string{traceFile}, input.FileOptions{}, func(b input.Batch) error {
		spans += b.Traces.SpanCount()
		body, err := new(ptrace.ProtoMarshaler).MarshalTraces(b.Traces)
		if err != nil {
			return err
		}
		response, err := http.Post("http://"+address+"/v1/traces", "application/x-protobuf", bytes.NewReader(body))
		if err != nil {
			return err
		}
		if response.StatusCode != http.StatusOK {
			err = errors.New("the collector answered " + response.Status)
		}
		return errors.Join(err, response.Body.Close())
	})
	if err == nil {
		fmt.Printf("Started batondiff on %s and sent it %d spans over OTLP, from\n%s\n\n", address, spans, traceFile)
	}
	return err
}

func awaitListening(ctx context.Context, address string) error {
	for {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			return connection.Close()
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("the collector did not start: %w", err)
		case <-time.After(50 * time.Millisecond):
		}
	}
}

// showFinding copies the collector's output to its end, and calls stop once a finding is in it.
func showFinding(output io.Reader, stop func()) error {
	found := false
	lines := bufio.NewScanner(output)
	for lines.Scan() {
		fmt.Println(lines.Text())
		if !found && strings.Contains(lines.Text(), lastLineOfFinding) {
			found = true
			stop()
		}
	}
	if !found {
		return errors.Join(errors.New("the collector reported no finding"), lines.Err())
	}
	return lines.Err()
}

// interrupt lets the collector print its totals. Windows has no such signal.
func interrupt(process *os.Process) {
	if process.Signal(os.Interrupt) != nil {
		_ = process.Kill()
	}
}
