package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/cenkalti/backoff/v5"
	"github.com/shirou/gopsutil/v4/process"

	"github.com/batondiff/batondiff/tools/loadgen"
)

type result struct {
	// cpu is user and system time from the first span to the exit.
	cpu              time.Duration
	idleRSS, peakRSS uint64
	received         loadgen.Received
	// accepts are how long the requests took, and sending how long they all did.
	accepts []time.Duration
	sending time.Duration
}

// measure runs a fresh collector under a load, and fails unless every span comes through.
func measure(ctx context.Context, b binaries, p pipeline, load loadgen.Load) (r result, err error) {
	sink, err := loadgen.NewSink()
	if err != nil {
		return r, err
	}
	defer sink.Close()
	dir, err := os.MkdirTemp("", "batondiff-bench")
	if err != nil {
		return r, err
	}
	defer os.RemoveAll(dir)

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	binary := b.ours
	if p.stock {
		binary = b.stock
	}
	cmd, endpoint, err := start(ctx, binary, dir, p, sink.Endpoint)
	if err != nil {
		return r, err
	}
	watched := &process.Process{Pid: int32(cmd.Process.Pid)}
	startup, err := watched.TimesWithContext(ctx)
	if err != nil {
		return r, err
	}
	r.idleRSS = rss(watched)
	peak := make(chan uint64, 1)
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait(); cancel() }()
	go func() { peak <- peakRSS(ctx, watched) }()

	load.Accepted = func(d time.Duration) { r.accepts = append(r.accepts, d) }
	began := time.Now()
	sent, err := loadgen.Send(ctx, endpoint, load)
	r.sending = time.Since(began)
	if err != nil {
		return r, err
	}
	time.Sleep(p.holds)
	if err := errors.Join(cmd.Process.Signal(syscall.SIGTERM), <-exited); err != nil {
		return r, err
	}
	r.cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime() - time.Duration((startup.User+startup.System)*float64(time.Second))
	r.peakRSS, r.received = <-peak, sink.Received()
	if r.received.Spans != sent {
		return r, fmt.Errorf("%d spans went in and %d came out", sent, r.received.Spans)
	}
	return r, nil
}

// start returns once the collector listens. It is killed when ctx ends.
func start(ctx context.Context, binary, dir string, p pipeline, sink string) (cmd *exec.Cmd, endpoint string, err error) {
	if endpoint, err = freeAddress(); err != nil {
		return nil, "", err
	}
	args, env := []string{"--config", "yaml:" + common(endpoint, sink), "--config", "yaml:" + p.yaml}, []string{"BATONDIFF_STATE=none"}
	if p.builtIn {
		page, err := freeAddress()
		if err != nil {
			return nil, "", err
		}
		args, env = nil, []string{"BATONDIFF_STATE=" + filepath.Join(dir, "state"), "BATONDIFF_FORWARD=" + sink, "BATONDIFF_UI=" + page}
		for _, value := range append(p.set, "receivers::otlp::protocols::grpc::endpoint="+endpoint, "receivers::otlp::protocols::http::endpoint=127.0.0.1:0",
			"extensions::ui::greeting=false", "service::telemetry::logs::level=error") {
			args = append(args, "--set", value)
		}
	}
	cmd = exec.CommandContext(ctx, binary, args...)
	// The user's own variables would change the configuration.
	cmd.Dir, cmd.Stderr, cmd.Env = dir, os.Stderr, append(slices.DeleteFunc(cmd.Environ(), func(v string) bool { return strings.HasPrefix(v, "BATONDIFF_") }), env...)
	if err := cmd.Start(); err != nil {
		return nil, "", err
	}
	conn, err := backoff.Retry(ctx, func() (net.Conn, error) { return net.Dial("tcp", endpoint) },
		backoff.WithBackOff(backoff.NewConstantBackOff(100*time.Millisecond)), backoff.WithMaxElapsedTime(30*time.Second))
	if err != nil {
		return nil, "", fmt.Errorf("the collector did not start: %w", err)
	}
	return cmd, endpoint, conn.Close()
}

func freeAddress() (string, error) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return free.Addr().String(), free.Close()
}

// peakRSS samples until ctx ends. The peak that the kernel reports at exit would include this
// process's own memory, which a child shares until it starts.
func peakRSS(ctx context.Context, p *process.Process) (peak uint64) {
	for {
		select {
		case <-ctx.Done():
			return peak
		case <-time.After(50 * time.Millisecond):
			peak = max(peak, rss(p))
		}
	}
}

// rss is 0 for a process that has exited.
func rss(p *process.Process) uint64 {
	info, err := p.MemoryInfo()
	if err != nil {
		return 0
	}
	return info.RSS
}
