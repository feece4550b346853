package handoffprocessor

import (
	"context"
	"testing"

	"github.com/open-telemetry/opentelemetry-collector-contrib/extension/storage/filestorage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/extension/extensiontest"
	"go.opentelemetry.io/collector/processor/processortest"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/processor/handoffprocessor/internal/metadata"
)

var storageID = component.MustNewID("file_storage")

type hostWith map[component.ID]component.Component

func (h hostWith) GetExtensions() map[component.ID]component.Component { return h }

func withStorage(c *Config) { c.Storage = &storageID }

func storageHost(t *testing.T) component.Host {
	factory := filestorage.NewFactory()
	cfg := factory.CreateDefaultConfig().(*filestorage.Config)
	cfg.Directory = t.TempDir()
	extension, err := factory.Create(t.Context(), extensiontest.NewNopSettings(factory.Type()), cfg)
	require.NoError(t, err)
	require.NoError(t, extension.Start(t.Context(), componenttest.NewNopHost()))
	t.Cleanup(func() { assert.NoError(t, extension.Shutdown(context.Background())) })
	return hostWith{storageID: extension}
}

func TestARestartInMidChainChangesNothing(t *testing.T) {
	td := readTraces(t, droppedRun)
	unbroken := startPipeline(t, nil)
	unbroken.send(td)
	want := unbroken.stop()
	require.True(t, want[0].Flagged)

	spans := singleSpans(td)
	for cut := 1; cut < len(spans); cut += 3 {
		host := storageHost(t)
		var records []record.Record
		// The second collector gets the first's last span again, and the third has nothing left to do.
		for _, part := range [][2]int{{0, cut}, {cut - 1, len(spans)}, {0, 0}} {
			p := startPipelineOn(t, host, withStorage)
			p.send(merged(spans[part[0]:part[1]]))
			p.stop()
			assert.Zero(t, p.logged.Len())
			records = append(records, p.records()...)
		}
		assertEachOnce(t, records)
		assert.Equal(t, want, record.Fold(records), "restart after %d spans", cut)
	}
}

func TestAMissingStorageIsNamed(t *testing.T) {
	cfg := new(engine.DefaultConfig())
	withStorage(cfg)
	p, err := NewFactory().CreateTraces(t.Context(), processortest.NewNopSettings(metadata.Type), cfg, consumertest.NewNop())
	require.NoError(t, err)
	require.ErrorContains(t, p.Start(t.Context(), componenttest.NewNopHost()), `storage names "file_storage"`)
	assert.NoError(t, p.Shutdown(t.Context()))
}
