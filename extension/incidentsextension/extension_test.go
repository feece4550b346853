package incidentsextension

import (
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/extension"
	"go.opentelemetry.io/collector/extension/extensiontest"

	"github.com/batondiff/batondiff/extension/stateextension"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/state"
)

type host map[component.ID]component.Component

func (h host) GetExtensions() map[component.ID]component.Component { return h }

var (
	storageID = component.MustNewID("state")
	ownID     = component.MustNewID("incidents")
	fault     = record.Finding{ID: "f", Kind: record.Loop, Severity: record.Warning, Agent: "buyer"}
)

func hostWithStorage(t *testing.T) host {
	factory := stateextension.NewFactory()
	storage, err := factory.Create(t.Context(), extensiontest.NewNopSettings(factory.Type()), &stateextension.Config{Directory: t.TempDir()})
	require.NoError(t, err)
	require.NoError(t, storage.Start(t.Context(), nil))
	t.Cleanup(func() { assert.NoError(t, storage.Shutdown(t.Context())) })
	return host{storageID: storage}
}

func (h host) start(t *testing.T) *incidentsExtension {
	set := extension.Settings{ID: ownID, TelemetrySettings: extensiontest.NewNopSettings(typ).TelemetrySettings}
	e := newExtension(set, &Config{Storage: &storageID}, clockwork.NewFakeClock())
	h[ownID] = e
	require.NoError(t, e.Start(t.Context(), h))
	require.Same(t, e.tracker, incident.Shared(h.GetExtensions()))
	return e
}

func TestAMuteIsStoredBeforeItIsAnswered(t *testing.T) {
	h := hostWithStorage(t)
	e := h.start(t)
	e.tracker.AddChains(record.Chain{Findings: []record.Finding{fault}})
	_, err := e.tracker.Mute(incident.ID(fault), "it polls", time.Time{})
	require.NoError(t, err)
	e.saving.Stop()
	require.NoError(t, e.entries.Close(t.Context())) // As a crash would: with no last save.

	e = h.start(t)
	assert.Equal(t, incident.Muted, e.tracker.All()[0].State)
	require.NoError(t, e.Shutdown(t.Context()))
}

func TestALaterReleasesStateIsLeftAloneAndAMuteSaysSo(t *testing.T) {
	h, later := hostWithStorage(t), map[string][]byte{"version": []byte("2")}
	open := func() *state.Entries {
		entries, err := state.OpenEntries(t.Context(), h, storageID, component.KindExtension, ownID)
		require.NoError(t, err)
		return entries
	}
	entries := open()
	require.NoError(t, entries.Save(t.Context(), func() map[string][]byte { return later }))
	require.NoError(t, entries.Close(t.Context()))

	e := h.start(t)
	e.tracker.AddChains(record.Chain{Findings: []record.Finding{fault}})
	_, err := e.tracker.Mute(incident.ID(fault), "it polls", time.Time{})
	assert.ErrorContains(t, err, "may not outlast a restart")
	require.NoError(t, e.Shutdown(t.Context()))

	entries = open()
	stored, err := entries.All(t.Context())
	require.NoError(t, err)
	assert.Equal(t, later, stored)
	require.NoError(t, entries.Close(t.Context()))
}
