package contract

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"go.uber.org/zap"
)

const (
	maxFileBytes = 4 << 20
	// Polling sees a replaced file, a moved link and a mounted ConfigMap alike.
	pollInterval = time.Second
)

// Source gives the rules that are in force. A nil Source has none.
type Source struct {
	rules  atomic.Pointer[Rules]
	clock  clockwork.Clock
	logger *zap.Logger
	// content is that of the file when it was opened.
	content []byte
}

// Open reads a file. It returns nil for an empty path. The clock decides when mutes expire.
func Open(path string, clock clockwork.Clock, logger *zap.Logger) (*Source, error) {
	if path == "" {
		return nil, nil
	}
	content, err := readFile(path)
	if err != nil {
		return nil, err
	}
	rules, err := Parse(path, content, clock)
	if err != nil {
		return nil, err
	}
	s := Fixed(rules)
	s.clock, s.logger, s.content = clock, logger, content
	return s, nil
}

// Fixed returns a source whose rules never change.
func Fixed(rules *Rules) *Source {
	s := new(Source)
	s.rules.Store(rules)
	return s
}

// Rules returns the last rules that were valid.
func (s *Source) Rules() *Rules {
	if s == nil {
		return nil
	}
	return s.rules.Load()
}

// Watch reloads an opened file whenever it changes, until the context ends.
func (s *Source) Watch(ctx context.Context) {
	if s == nil || s.clock == nil {
		return
	}
	w := watcher{Source: s, previous: s.content, tried: s.content}
	ticker := s.clock.NewTicker(pollInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.Chan():
			w.poll()
		}
	}
}

type watcher struct {
	*Source
	// previous is what the last poll read, and tried what was last parsed.
	previous, tried []byte
	unreadable      bool
}

func (w *watcher) poll() {
	path := w.Rules().Path
	content, err := readFile(path)
	if err != nil && !w.unreadable {
		w.logger.Error("The contracts file cannot be read; the last good one stays in force", zap.Error(err))
	}
	if w.unreadable = err != nil; w.unreadable {
		return
	}
	// The first half of a file that is being written may well be valid.
	steady := bytes.Equal(content, w.previous)
	if w.previous = content; !steady || bytes.Equal(content, w.tried) {
		return
	}
	w.tried = content
	rules, err := Parse(path, content, w.clock)
	if err != nil {
		w.logger.Error("The contracts file was refused; the last good one stays in force", zap.Error(err))
		return
	}
	w.rules.Store(rules)
	w.logger.Info("Reloaded the contracts file", zap.String("path", path))
}

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err == nil && len(content) > maxFileBytes {
		err = fmt.Errorf("%s is over %d MiB, too large for a contracts file", path, maxFileBytes>>20)
	}
	return content, err
}
