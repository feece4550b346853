package handoffprocessor

import (
	"context"
	"slices"
	"sync"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/engine/assemble"
)

// registry lets the instances in logs pipelines find those in traces pipelines.
// The Collector gives all instances of one name the same configuration pointer.
type registry struct {
	mu sync.RWMutex
	// byConfig holds slices that are replaced, never changed.
	byConfig map[*Config][]*handoff
}

func (r *registry) add(h *handoff) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.byConfig == nil {
		r.byConfig = map[*Config][]*handoff{}
	}
	r.byConfig[h.cfg] = append(slices.Clone(r.byConfig[h.cfg]), h)
}

func (r *registry) remove(h *handoff) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if rest := slices.DeleteFunc(slices.Clone(r.byConfig[h.cfg]), func(other *handoff) bool { return other == h }); len(rest) > 0 {
		r.byConfig[h.cfg] = rest
	} else {
		delete(r.byConfig, h.cfg)
	}
}

func (r *registry) get(cfg *Config) []*handoff {
	r.mu.RLock()
	defer r.mu.RUnlock()
	return r.byConfig[cfg]
}

// logFeed is the processor in a logs pipeline. It has no state of its own.
type logFeed struct {
	registry *registry
	cfg      *Config
	logger   *zap.Logger
}

func (l *logFeed) start(context.Context, component.Host) error {
	if len(l.registry.get(l.cfg)) == 0 {
		l.logger.Warn("Logs are passed on unread: put this processor in a traces pipeline too, under the same name")
	}
	return nil
}

func (l *logFeed) processLogs(_ context.Context, ld plog.Logs) (plog.Logs, error) {
	for _, h := range l.registry.get(l.cfg) {
		h.inbox.put(assemble.TakeLogs(h.reader, ld))
	}
	return ld, nil
}
