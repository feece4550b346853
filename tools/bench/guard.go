package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"go.opentelemetry.io/collector/pdata/ptrace"

	"github.com/batondiff/batondiff/tools/loadgen"
)

const (
	checksPerSecond = 500

	guardContracts = `
agents: {support: {tools: [get_*, refund, write_memory], budget: {tokens: 50000}}, "*": {}}
writes: [{entity: customer, fields: [credit_limit], writers: [billing]}]`
	guardPipeline = `
extensions: {state: {directory: state}, guard: {endpoint: %q, contracts: %q, storage: state}}
processors: {handoff: {}, history: {}}
service: {extensions: [state, guard], pipelines: {traces: {processors: [handoff, history]}}}`
)

// toolCheck is, of ten, one refusal, one write to shared memory and eight other calls.
func toolCheck(i int) string {
	tool := "refund"
	switch i % 10 {
	case 0:
		tool = "close_account"
	case 1:
		tool = "write_memory"
	}
	return fmt.Sprintf(`{"trace_id": "%032x", "agent": "support", "tool": %q, "arguments": {"customer_id": "C-%d", "amount": 90}}`, 1+i/10, tool, i)
}

// benchGuard times tool checks while the collector analyses runs.
func benchGuard(ctx context.Context, o options, dir string, recordings []loadgen.Recording) error {
	contracts := filepath.Join(dir, "contracts.yaml")
	address, err := freeAddress()
	if err != nil {
		return err
	}
	if err := os.WriteFile(contracts, []byte(guardContracts), 0o600); err != nil {
		return err
	}
	binary, err := filepath.Abs(o.binary)
	if err != nil {
		return err
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	fmt.Printf("%d tool checks a second, beside %d replayed runs a second\n", checksPerSecond, o.rate)
	for range o.rounds {
		// In this process, making the load would delay the checks.
		asker := exec.CommandContext(ctx, self, "-ask", address, "-seconds", strconv.Itoa(o.seconds))
		asker.Stdout, asker.Stderr = os.Stdout, os.Stderr
		begin, recorded := sync.OnceValue(asker.Start), loadgen.Recorded(1, recordings)
		source := func(n int) ptrace.Traces { _ = begin(); return recorded(n) }
		p := pipeline{yaml: fmt.Sprintf(guardPipeline, address, contracts), holds: 3 * time.Second}
		_, err := measure(ctx, binaries{ours: binary}, p, loadgen.Load{Source: source, Traces: o.seconds * o.rate, PerRequest: min(10, o.rate), PerSecond: o.rate})
		if err := errors.Join(err, begin(), asker.Wait()); err != nil {
			return err
		}
	}
	return nil
}

// ask times a guard, and at the same time a server that does nothing, which shows what the busy machine alone costs.
func ask(address string, seconds int) error {
	empty := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer empty.Close()
	var times [2][]time.Duration
	var errs [2]error
	var checking sync.WaitGroup
	for i, url := range []string{"http://" + address, empty.URL} {
		checking.Go(func() { times[i], errs[i] = timeChecks(url+"/v1/check", seconds*checksPerSecond) })
	}
	if checking.Wait(); cmp.Or(errs[:]...) != nil {
		return errors.Join(errs[:]...)
	}
	at := func(server, percentile int) float64 {
		return times[server][len(times[server])*percentile/100].Seconds() * 1000
	}
	fmt.Printf("guard: median %.2f ms, p99 %.2f ms; empty server: median %.2f ms, p99 %.2f ms; p99 ratio %.1f\n",
		at(0, 50), at(0, 99), at(1, 50), at(1, 99), at(0, 99)/at(1, 99))
	return nil
}

// timeChecks sends each on time, however slow the one before it is, and returns the sorted times.
func timeChecks(url string, n int) ([]time.Duration, error) {
	const idleConnections = 64
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: idleConnections}}
	defer client.CloseIdleConnections()
	times, errs, start := make([]time.Duration, n), make([]error, n), time.Now()
	var sending sync.WaitGroup
	for i := range n {
		time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / checksPerSecond)))
		sending.Go(func() {
			began := time.Now()
			errs[i] = post(client, url, toolCheck(i))
			times[i] = time.Since(began)
		})
	}
	sending.Wait()
	slices.Sort(times)
	return times, cmp.Or(errs...)
}

func post(client *http.Client, url, body string) error {
	response, err := client.Post(url, "application/json", strings.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode == http.StatusOK {
		return err
	}
	return errors.New("the guard answered " + response.Status)
}
