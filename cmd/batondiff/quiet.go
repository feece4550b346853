package main

import (
	"strings"
	"sync/atomic"

	"go.uber.org/zap/zapcore"
)

// quietStart keeps the Collector's notes on starting and stopping from burying the greeting. A higher
// log level would also hide that a backend is down, which the exporters log as information.
type quietStart struct {
	zapcore.Core
	running *atomic.Bool
}

func newQuietStart(core zapcore.Core) zapcore.Core {
	if core.Enabled(zapcore.DebugLevel) {
		return core
	}
	return quietStart{core, new(atomic.Bool)}
}

func (q quietStart) With(fields []zapcore.Field) zapcore.Core {
	return quietStart{q.Core.With(fields), q.running}
}

func (q quietStart) Check(entry zapcore.Entry, checked *zapcore.CheckedEntry) *zapcore.CheckedEntry {
	switch {
	case strings.HasPrefix(entry.Message, "Everything is ready"):
		q.running.Store(true)
	case entry.Message == "Received signal from OS":
		q.running.Store(false)
	case entry.Level > zapcore.InfoLevel || q.running.Load():
		return q.Core.Check(entry, checked)
	}
	return checked
}
