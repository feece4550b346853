//go:build e2e

// Package e2e runs the built binary against real SDKs and servers. .ci/run installs them.
package e2e

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	// patience bounds every wait. Only a failing test uses it up, so it allows for a very busy machine.
	patience = 2 * time.Minute
	poll     = 100 * time.Millisecond
)

// repoPath makes a path from the top of the repository absolute.
func repoPath(t *testing.T, path string) string {
	t.Helper()
	abs, err := filepath.Abs(filepath.Join("..", path))
	require.NoError(t, err)
	return abs
}

func writeTemp(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

var portsTried atomic.Int32

// freeAddr returns a loopback host:port on which nothing listens, and never the same one twice.
// It lies below the ports that the system hands out, so no connection takes it before it is used.
func freeAddr(t *testing.T) string {
	t.Helper()
	const first, count = 20000, 12000
	for range count {
		addr := net.JoinHostPort("127.0.0.1", strconv.Itoa(first+(os.Getpid()*997+int(portsTried.Add(1)))%count))
		if listener, err := net.Listen("tcp", addr); err == nil {
			require.NoError(t, listener.Close())
			return addr
		}
	}
	require.Fail(t, "no free port")
	return ""
}

func portOf(t *testing.T, addr string) string {
	_, port, err := net.SplitHostPort(addr)
	require.NoError(t, err)
	return port
}

// process is a program that runs until it is stopped or the test ends.
type process struct {
	t       *testing.T
	cmd     *exec.Cmd
	logPath string
	exited  chan struct{}
	exitErr error
}

// startProcess starts cmd and waits until it listens on every address. A failed test logs its output.
func startProcess(t *testing.T, cmd *exec.Cmd, addrs ...string) *process {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "output"))
	require.NoError(t, err)
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	require.NoError(t, cmd.Start())

	p := &process{t: t, cmd: cmd, logPath: log.Name(), exited: make(chan struct{})}
	go func() {
		p.exitErr = cmd.Wait()
		close(p.exited)
	}()
	t.Cleanup(func() {
		p.kill()
		if t.Failed() {
			t.Logf("output of %s:\n%s", cmd.Path, p.output())
		}
	})
	for _, addr := range addrs {
		p.waitFor(addr)
	}
	return p
}

func (p *process) waitFor(addr string) {
	p.t.Helper()
	deadline := time.After(patience)
	for {
		if conn, err := net.Dial("tcp", addr); err == nil {
			conn.Close()
			return
		}
		select {
		case <-p.exited:
			p.t.Fatalf("%s exited before it listened on %s: %v", p.cmd.Path, addr, p.exitErr)
		case <-deadline:
			p.t.Fatalf("%s did not listen on %s", p.cmd.Path, addr)
		case <-time.After(poll):
		}
	}
}

// output is what the process has written so far, to either stream.
func (p *process) output() string {
	text, err := os.ReadFile(p.logPath)
	require.NoError(p.t, err)
	return string(text)
}

// stop sends SIGTERM and requires a clean exit.
func (p *process) stop() {
	p.t.Helper()
	require.NoError(p.t, p.cmd.Process.Signal(syscall.SIGTERM))
	select {
	case <-p.exited:
		require.NoError(p.t, p.exitErr)
	case <-time.After(patience):
		p.t.Fatalf("%s did not stop", p.cmd.Path)
	}
}

// kill ends the process as a crash would.
func (p *process) kill() {
	_ = p.cmd.Process.Kill() // It may have exited already.
	<-p.exited
}
