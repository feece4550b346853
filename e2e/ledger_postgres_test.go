//go:build e2e

package e2e

import (
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
)

// postgres is a database of the test's own, which is not running at first.
type postgres struct {
	t         *testing.T
	dir, addr string
	runAs     *syscall.Credential
	server    *process
}

func newPostgres(t *testing.T) *postgres {
	t.Helper()
	// Not t.TempDir, which another user cannot enter.
	dir, err := os.MkdirTemp("", "batondiff-postgres")
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, os.RemoveAll(dir)) })
	p := &postgres{t: t, dir: dir, addr: freeAddr(t)}
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root.
		nobody, err := user.Lookup("nobody")
		require.NoError(t, err)
		id, err := strconv.Atoi(nobody.Uid)
		require.NoError(t, err)
		require.NoError(t, os.Chown(dir, id, id))
		p.runAs = &syscall.Credential{Uid: uint32(id), Gid: uint32(id)}
	}
	out, err := p.command("initdb", "--no-sync", "--auth=trust", "--username=batondiff", "--encoding=UTF8", "--no-locale").CombinedOutput()
	require.NoError(t, err, "%s", out)
	return p
}

func (p *postgres) command(name string, args ...string) *exec.Cmd {
	// Debian keeps the server's programs off the PATH.
	if found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + name); len(found) > 0 {
		name = found[len(found)-1]
	}
	cmd := exec.Command(name, append(args, "-D", p.dir)...)
	cmd.Dir, cmd.SysProcAttr = p.dir, &syscall.SysProcAttr{Credential: p.runAs}
	return cmd
}

func (p *postgres) dsn() string {
	return "postgres://batondiff@" + p.addr + "/postgres?sslmode=disable"
}

func (p *postgres) start() {
	host, port, err := net.SplitHostPort(p.addr)
	require.NoError(p.t, err)
	p.server = startProcess(p.t, p.command("postgres", "-h", host, "-p", port, "-k", ""), p.addr)
	p.t.Cleanup(p.crash)
	awaitOutput(p.t, p.server, "ready to accept connections")
}

// crash stops the server and its children without a checkpoint, so that it must recover.
func (p *postgres) crash() {
	_ = p.server.cmd.Process.Signal(syscall.SIGQUIT) // It may have exited already.
	<-p.server.exited
}

func TestTwoCollectorsShareAPostgresThatRestarts(t *testing.T) {
	t.Parallel()
	db, backend := newPostgres(t), startSink(t)
	collectors := []*collector{startForwarder(t, backend, "dsn", db.dsn()), startForwarder(t, backend, "dsn", db.dsn())}
	// Every third story goes to both collectors.
	send := func(n int) {
		assert.NoError(t, collectors[n%2].sendStory(n))
		if n%3 == 0 {
			assert.NoError(t, collectors[(n+1)%2].sendStory(n))
		}
	}
	stories := 10
	for n := range stories {
		send(n)
	}
	awaitForwarded(t, backend, stories)
	db.start()
	kept := awaitStories(t, db.dsn(), ledger.Head{}, stories)

	restarted := make(chan struct{})
	var sender sync.WaitGroup
	sender.Go(func() {
		for ; stories < 1000; stories++ {
			select {
			case <-restarted:
				return
			case <-time.After(10 * time.Millisecond):
				send(stories)
			}
		}
	})
	for range 3 {
		time.Sleep(500 * time.Millisecond) // Lets the collectors get back to writing.
		db.crash()
		db.start()
	}
	close(restarted)
	sender.Wait()

	awaitForwarded(t, backend, stories)
	awaitStories(t, db.dsn(), kept, stories)
	for _, c := range collectors {
		c.stop()
	}
	assert.EqualValues(t, stories*recordsPerStory, verified(t, t, db.dsn(), kept).Records)
}

func TestPostgresAnswersAsSQLiteDoes(t *testing.T) {
	t.Parallel()
	db := newPostgres(t)
	db.start()
	assert.Equal(t, ledgerAnswers(t, filepath.Join(t.TempDir(), "ledger.db")), ledgerAnswers(t, db.dsn()))
}

// ledgerAnswers uses a new ledger in every way, and returns all that it said.
func ledgerAnswers(t *testing.T, target string) []any {
	ctx := t.Context()
	l, err := ledger.Open(ctx, target, ledger.Options{Mode: ledger.Create})
	require.NoError(t, err)
	defer l.Close()
	var answers []any
	note := func(answer any, err error) {
		t.Helper()
		require.NoError(t, err)
		answers = append(answers, answer)
	}
	for n := range 20 {
		note(l.Append(ctx, numberedStory(n).Records()))
	}
	note(l.Append(ctx, ledgertest.NewChain("odd", time.Time{}, "nul\x00\xff'); --\\").Records()))
	note(l.Erase(ctx, "C-18", false))
	note(l.Prune(ctx, ledger.Retention{MaxBytes: 200 << 10}))
	note(verified(t, t, target, ledger.Head{}).Expired, l.Reindex(ctx))

	last := numberedStory(19)
	note(l.Touched(ctx, "high", time.Time{}, 15))
	note(l.Why(ctx, last.Renewal.TraceIDs[0], 10))
	note(l.Knew(ctx, "renewal", "C-19", last.Renewal.End, 10))
	note(l.Impact(ctx, last.Support.ID, 10))
	note(l.Findings(ctx, true, 10))
	note(l.List(ctx, ledger.Filter{Verdict: ledger.Flagged, Agent: "support"}, ledger.Cursor{}, 3, 10))
	note(l.Agents(ctx))
	note(verified(t, t, target, ledger.Head{}).Erased, nil)
	return answers
}
