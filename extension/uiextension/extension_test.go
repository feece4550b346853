package uiextension

import (
	"context"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/component/componenttest"
	"go.opentelemetry.io/collector/confmap"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
)

func configured(t *testing.T, settings map[string]any) *Config {
	t.Helper()
	cfg := createDefaultConfig().(*Config)
	require.NoError(t, confmap.NewFromStringMap(settings).Unmarshal(cfg))
	return cfg
}

// start returns the one line that the extension logged.
func start(t *testing.T, settings map[string]any) observer.LoggedEntry {
	t.Helper()
	core, logs := observer.New(zap.InfoLevel)
	telemetry := componenttest.NewNopTelemetrySettings()
	telemetry.Logger = zap.New(core)
	e, err := newExtension(telemetry, configured(t, settings))
	require.NoError(t, err)
	require.NoError(t, e.Start(t.Context(), componenttest.NewNopHost()))
	t.Cleanup(func() { assert.NoError(t, e.Shutdown(context.Background())) })
	require.Len(t, logs.All(), 1)
	return logs.All()[0]
}

func get(t *testing.T, url string) (int, string) {
	t.Helper()
	resp, err := http.Get(url)
	require.NoError(t, err)
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	require.NoError(t, err)
	return resp.StatusCode, string(body)
}

func TestServesALedgerThatIsMadeAfterItStarts(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ledger.db")
	address := start(t, map[string]any{"endpoint": "localhost:0", "path": path}).ContextMap()["address"].(string)
	status, body := get(t, address)
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Contains(t, body, "does not exist")

	l, err := ledger.Open(t.Context(), path, ledger.Options{Mode: ledger.Create})
	require.NoError(t, err)
	defer l.Close()
	_, err = l.Append(t.Context(), ledgertest.Renewal("C-1042", ledgertest.Start).Records())
	require.NoError(t, err)
	status, body = get(t, address+"/search?q=C-1042")
	assert.Equal(t, http.StatusOK, status)
	assert.Contains(t, body, "send_discount")
}

func TestATakenPortDoesNotStopTheCollector(t *testing.T) {
	address := start(t, map[string]any{"endpoint": "localhost:0"}).ContextMap()["address"].(string)
	assert.Equal(t, zap.ErrorLevel, start(t, map[string]any{"endpoint": strings.TrimPrefix(address, "http://")}).Level)
}

func TestOtherAddressesNeedAToken(t *testing.T) {
	require.NoError(t, confmap.Validate(configured(t, nil)))
	require.ErrorContains(t, confmap.Validate(configured(t, map[string]any{"endpoint": "0.0.0.0:4319"})), "needs a token")
	require.NoError(t, confmap.Validate(configured(t, map[string]any{"endpoint": "0.0.0.0:4319", "token": "t"})))
}
