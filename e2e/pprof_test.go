//go:build e2e

package e2e

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestProfilesAreServedByTheExtensionAlone(t *testing.T) {
	t.Parallel()
	profiler, page := freeAddr(t), freeAddr(t)
	c := startCollector(t, []string{"BATONDIFF_UI=" + page},
		"--set=extensions.pprof.endpoint="+profiler, "--set=service.extensions=[state, incidents, ui, pprof]")
	// The profiler's package adds its routes to Go's default handler, which no other server may use.
	for addr, want := range map[string]int{profiler: http.StatusOK, page: http.StatusNotFound, c.httpAddr: http.StatusNotFound} {
		c.waitFor(addr)
		status, _ := fetch(t, http.DefaultClient, http.MethodGet, "http://"+addr+"/debug/pprof/heap", "")
		assert.Equal(t, want, status, addr)
	}
}
