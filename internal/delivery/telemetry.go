package delivery

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/otel/metric"
	metricnoop "go.opentelemetry.io/otel/metric/noop"
	tracenoop "go.opentelemetry.io/otel/trace/noop"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
)

// stockSettings keep the stock exporter from counting and logging what the queue and the sender do.
func (s *sender[T]) stockSettings(set exporter.Settings) exporter.Settings {
	set.MeterProvider, set.TracerProvider = withoutHelper{set.MeterProvider}, tracenoop.NewTracerProvider()
	set.Logger = divert(set.Logger, discard, "Exporting failed. Rejecting data.")
	// The log is the only place where the stock exporters tell of a partial success.
	set.Logger = divert(set.Logger, s.partlyRefused, "Partial success response")
	return set
}

// withoutHelper passes on only the metrics that are an exporter's own.
type withoutHelper struct{ metric.MeterProvider }

func (p withoutHelper) Meter(name string, options ...metric.MeterOption) metric.Meter {
	if strings.Contains(name, "/exporterhelper") {
		return metricnoop.Meter{}
	}
	return p.MeterProvider.Meter(name, options...)
}

// queueSettings keep the queue from calling a request dropped that is stored, or was delivered in part,
// and from speaking of a migration when it is merely new.
func (s *sender[T]) queueSettings(set exporter.Settings) exporter.Settings {
	set.Logger = divert(set.Logger, discard, "Exporting failed. Dropping data.", "Exporting failed. Will retry",
		"New queue metadata key not found", "Initializing new persistent queue", "Successfully migrated to consolidated")
	return set
}

// partlyRefused names the traces of every request under way, since the answer does not say which items it means.
func (s *sender[T]) partlyRefused(fields []zapcore.Field) {
	var n int64
	var message string
	for _, field := range fields {
		if strings.HasPrefix(field.Key, "dropped_") {
			n = field.Integer
		} else if field.Key == "message" {
			message = field.String
		}
	}
	if n <= 0 {
		s.logger.Warn("The backend took everything, with a warning", zap.String("message", message))
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lose(context.Background(), n, errors.New("partial success: "+message), slices.Collect(maps.Values(s.sending))...)
}

func discard([]zapcore.Field) {}

// divert gives the entries whose message starts with a prefix to a function, in place of the log.
func divert(logger *zap.Logger, to func([]zapcore.Field), prefixes ...string) *zap.Logger {
	return logger.WithOptions(zap.WrapCore(func(core zapcore.Core) zapcore.Core { return diversion{core, prefixes, to} }))
}

type diversion struct {
	zapcore.Core
	prefixes []string
	to       func([]zapcore.Field)
}

// Enabled lets warnings reach Check at any level of logging, since some are counted.
func (d diversion) Enabled(level zapcore.Level) bool {
	return level >= zapcore.WarnLevel || d.Core.Enabled(level)
}

func (d diversion) With(fields []zapcore.Field) zapcore.Core {
	return diversion{d.Core.With(fields), d.prefixes, d.to}
}

func (d diversion) Check(entry zapcore.Entry, checked *zapcore.CheckedEntry) *zapcore.CheckedEntry {
	if slices.ContainsFunc(d.prefixes, func(prefix string) bool { return strings.HasPrefix(entry.Message, prefix) }) {
		return checked.AddCore(entry, d)
	}
	return d.Core.Check(entry, checked)
}

func (d diversion) Write(_ zapcore.Entry, fields []zapcore.Field) error {
	d.to(fields)
	return nil
}
