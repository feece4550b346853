package stateextension

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/open-telemetry/opentelemetry-collector-contrib/extension/storage/filestorage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/extension/extensiontest"
	"go.opentelemetry.io/collector/extension/xextension/storage"
	"go.opentelemetry.io/otel/sdk/metric/metricdata"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/batondiff/batondiff/internal/state"
)

var owner = component.MustNewIDWithName("history", "a/b")

// run is one life of a collector that has one client.
type run struct {
	*client
	t         *testing.T
	extension *stateExtension
	clock     *clockwork.FakeClock
	telemetry *componenttest.Telemetry
	warnings  *observer.ObservedLogs
}

func start(t *testing.T, cfg Config) *run {
	r := &run{t: t, clock: clockwork.NewFakeClock(), telemetry: componenttest.NewTelemetry()}
	set := r.telemetry.NewTelemetrySettings()
	core, warnings := observer.New(zap.WarnLevel)
	set.Logger, r.warnings = zap.New(core), warnings
	var err error
	r.extension, err = newExtension(set, &cfg, r.clock)
	require.NoError(t, err)
	require.NoError(t, r.extension.Start(t.Context(), componenttest.NewNopHost()))
	c, err := r.extension.GetClient(t.Context(), component.KindProcessor, owner, "")
	require.NoError(t, err)
	r.client = c.(*client)
	t.Cleanup(r.stop)
	return r
}

func (r *run) stop() {
	require.NoError(r.t, r.Close(context.Background()))
	require.NoError(r.t, r.extension.Shutdown(context.Background()))
}

func (r *run) put(key, value string) { require.NoError(r.t, r.Set(r.t.Context(), key, []byte(value))) }

func (r *run) entries() map[string]string {
	entries := map[string]string{}
	require.NoError(r.t, r.Walk(r.t.Context(), func(key string, value []byte) ([]*storage.Operation, error) {
		entries[key] = string(value)
		return nil, nil
	}))
	for key, value := range entries {
		got, err := r.Get(r.t.Context(), key)
		require.NoError(r.t, err)
		require.Equal(r.t, value, string(got))
	}
	return entries
}

// causes are those of the faults that stand. Each must name the folder and a cure, in a warning and in the metric.
func (r *run) causes() (causes []string) {
	metric, err := r.telemetry.GetMetric("otelcol_extension_state_faults")
	if err != nil {
		return nil
	}
	for _, point := range metric.Data.(metricdata.Sum[int64]).DataPoints {
		cause, _ := point.Attributes.Value("cause")
		folder, _ := point.Attributes.Value("folder")
		cure, _ := point.Attributes.Value("cure")
		assert.Equal(r.t, r.extension.cfg.Directory, folder.AsString())
		assert.Equal(r.t, 1, r.warnings.FilterField(zap.String("folder", folder.AsString())).FilterField(zap.String("cure", cure.AsString())).Len())
		if point.Value > 0 {
			causes = append(causes, cause.AsString())
		}
	}
	return causes
}

func TestAFolderInUseIsLeftToItsOwner(t *testing.T) {
	cfg := Config{Directory: t.TempDir()}
	first := start(t, cfg)
	first.put("a", "first")
	second := start(t, cfg)
	second.put("b", "second")
	assert.Equal(t, map[string]string{"b": "second"}, second.entries())
	assert.Equal(t, []string{"in_use"}, second.causes())
	second.stop()
	first.stop()

	third := start(t, cfg)
	assert.Equal(t, map[string]string{"a": "first"}, third.entries())
	assert.Empty(t, third.causes())
}

func TestADamagedFileIsSetAside(t *testing.T) {
	cfg := Config{Directory: t.TempDir()}
	path := filepath.Join(cfg.Directory, fileName(component.KindProcessor, owner, ""))
	require.NoError(t, os.WriteFile(path, []byte("not a database"), 0o600))
	r := start(t, cfg)
	assert.Equal(t, []string{"damaged"}, r.causes())
	r.put("a", "new")
	r.stop()

	assert.Equal(t, map[string]string{"a": "new"}, start(t, cfg).entries())
	aside, err := filepath.Glob(path + ".damaged-*")
	require.NoError(t, err)
	require.Len(t, aside, 1)
	kept, err := os.ReadFile(aside[0])
	require.NoError(t, err)
	assert.Equal(t, "not a database", string(kept))
}

func TestAFolderThatCannotBeMadeLeavesMemory(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	r := start(t, Config{Directory: filepath.Join(file, "state")})
	r.put("a", "held")
	assert.Equal(t, map[string]string{"a": "held"}, r.entries())
	assert.Equal(t, []string{"unwritable"}, r.causes())
}

func TestWhatCannotBeWrittenIsHeldUntilItCan(t *testing.T) {
	cfg := Config{Directory: t.TempDir()}
	r := start(t, cfg)
	r.put("old", "stored")
	working := r.file
	var err error
	r.file, err = state.OpenFile(filepath.Join(t.TempDir(), "closed"), false)
	require.NoError(t, err)
	require.NoError(t, r.file.Close())
	r.put("new", "held")
	r.file = working

	r.put("passing", "held")
	require.NoError(t, r.Batch(t.Context(), storage.DeleteOperation("old"), storage.DeleteOperation("passing")))
	assert.Equal(t, map[string]string{"new": "held"}, r.entries())
	assert.Len(t, r.unwritten, 2, "what never reached the file needs no deletion")
	assert.Equal(t, []string{"unwritable"}, r.causes())

	r.clock.Advance(retryAfter)
	r.put("newer", "stored")
	assert.Empty(t, r.causes())
	all, err := working.All()
	require.NoError(t, err)
	assert.Equal(t, map[string][]byte{"new": []byte("held"), "newer": []byte("stored")}, all)
}

func TestAFolderOfFileStorageIsTakenOver(t *testing.T) {
	factory := filestorage.NewFactory()
	stock := factory.CreateDefaultConfig().(*filestorage.Config)
	stock.Directory = t.TempDir()
	extension, err := factory.Create(t.Context(), extensiontest.NewNopSettings(factory.Type()), stock)
	require.NoError(t, err)
	earlier, err := extension.(storage.Extension).GetClient(t.Context(), component.KindProcessor, owner, "")
	require.NoError(t, err)
	require.NoError(t, earlier.Set(t.Context(), "a", []byte("learnt")))

	cfg := Config{Directory: t.TempDir(), TakeOver: stock.Directory}
	early := start(t, cfg)
	assert.Equal(t, []string{"in_use"}, early.causes())
	early.stop()

	require.NoError(t, earlier.Close(t.Context()))
	r := start(t, cfg)
	assert.Equal(t, map[string]string{"a": "learnt"}, r.entries())
	assert.NoDirExists(t, stock.Directory)
	assert.Empty(t, r.causes())
}

func TestNoneKeepsNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	r := start(t, Config{Directory: " None\r"})
	r.put("a", "held")
	assert.Equal(t, map[string]string{"a": "held"}, r.entries())
	r.stop()
	files, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Empty(t, files)
	assert.Zero(t, r.warnings.Len())
}
