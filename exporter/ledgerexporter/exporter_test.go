package ledgerexporter

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/confmap"
	"go.opentelemetry.io/collector/exporter"
	"go.opentelemetry.io/collector/exporter/exportertest"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

func configured(t *testing.T, settings map[string]any) *Config {
	t.Helper()
	cfg := createDefaultConfig().(*Config)
	require.NoError(t, confmap.NewFromStringMap(settings).Unmarshal(cfg))
	return cfg
}

func started(t *testing.T, clock clockwork.Clock, settings map[string]any) exporter.Traces {
	t.Helper()
	factory := newFactory(clock)
	e, err := factory.CreateTraces(t.Context(), exportertest.NewNopSettings(factory.Type()), configured(t, settings))
	require.NoError(t, err)
	require.NoError(t, e.Start(t.Context(), componenttest.NewNopHost()))
	return e
}

func awaitRecords(t *testing.T, path string, want int) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		l, err := ledger.Open(t.Context(), path, ledger.Options{})
		require.NoError(c, err)
		defer l.Close()
		v, err := l.Verify(t.Context(), ledger.Head{})
		require.NoError(c, err)
		assert.Nil(c, v.Fault)
		assert.EqualValues(c, want, v.Records)
	}, time.Minute, 20*time.Millisecond)
}

func TestShutdownStoresWhatIsQueuedAndEachRecordOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ledger.db")
	records := ledgertest.Renewal("C-1042", ledgertest.Start).Records()
	for range 2 {
		e := started(t, clockwork.NewFakeClock(), map[string]any{"path": path, "sending_queue::batch::flush_timeout": "1h"})
		require.NoError(t, e.ConsumeTraces(t.Context(), record.ToSpans(records)))
		require.NoError(t, e.ConsumeTraces(t.Context(), record.ToSpans(records)))
		require.NoError(t, e.Shutdown(t.Context()))
		awaitRecords(t, path, len(records))
	}
}

func TestRecordsWaitForALedgerThatCannotBeOpened(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ledger.db")
	require.NoError(t, os.Mkdir(path, 0o700))
	clock := clockwork.NewFakeClock()
	e := started(t, clock, map[string]any{"path": path, "retry_on_failure::initial_interval": "10ms"})
	defer e.Shutdown(context.Background()) //nolint:errcheck // Another test checks it.
	records := ledgertest.Renewal("C-1042", ledgertest.Start).Records()
	require.NoError(t, e.ConsumeTraces(t.Context(), record.ToSpans(records)))
	require.NoError(t, clock.BlockUntilContext(t.Context(), 1)) // The first attempt has failed.

	require.NoError(t, os.Remove(path))
	awaitRecords(t, path, len(records))
}

func TestRetentionIsOnByDefault(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ledger.db")
	clock := clockwork.NewFakeClock()
	e := started(t, clock, map[string]any{"path": path})
	defer e.Shutdown(context.Background()) //nolint:errcheck // Another test checks it.
	records := ledgertest.Renewal("C-1042", ledgertest.Start).Records()
	require.NoError(t, e.ConsumeTraces(t.Context(), record.ToSpans(records)))
	awaitRecords(t, path, len(records))

	for _, step := range []struct{ days, left int }{{89, len(records)}, {2, 0}} {
		require.NoError(t, clock.BlockUntilContext(t.Context(), 1))
		clock.Advance(time.Duration(step.days) * 24 * time.Hour)
		require.NoError(t, clock.BlockUntilContext(t.Context(), 1))
		awaitRecords(t, path, step.left)
	}
}

func TestValidate(t *testing.T) {
	require.NoError(t, confmap.Validate(configured(t, nil)))
	for want, settings := range map[string]map[string]any{
		"not both":          {"path": "a.db", "dsn": "postgres://u:hunter2@localhost/db"},
		"a postgres:// URL": {"dsn": "host=localhost password=hunter2"},
		"belongs in dsn":    {"path": "postgres://u:hunter2@localhost/db"},
		"with a unit":       {"retention::max_age": 30},
		"max_size_mib":      {"retention::max_size_mib": -1},
	} {
		err := confmap.Validate(configured(t, settings))
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
