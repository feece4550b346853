//go:build e2e

package e2e

import (
	"bytes"
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// lender has httptest's certificate for 127.0.0.1, and a client that trusts it.
type lender struct {
	*httptest.Server
	certificate, key []byte
}

func newLender(t *testing.T) lender {
	server := httptest.NewTLSServer(nil)
	t.Cleanup(server.Close)
	key, err := x509.MarshalPKCS8PrivateKey(server.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	return lender{server, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})}
}

func TestTLSExampleChecksTokensOnBothSides(t *testing.T) {
	t.Parallel()
	lender := newLender(t)
	start := func(clientToken, backend string, args ...string) *collector {
		dir := t.TempDir()
		for name, content := range map[string][]byte{
			"tls.crt":       lender.certificate,
			"tls.key":       lender.key,
			"client-token":  []byte(clientToken + "\n"),
			"backend-token": []byte("inner\n"),
		} {
			require.NoError(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
		}
		env := []string{"SECRETS_DIR=" + dir, "BACKEND_ENDPOINT=" + backend, "BACKEND_CA_FILE=" + filepath.Join(dir, "tls.crt")}
		return startCollector(t, env, append(args, "--config", repoPath(t, "config/tls.yaml"))...)
	}
	// The backend is the same example, changed only to pass on in plain text.
	store := startSink(t)
	backend := start("inner", store.addr, "--set=exporters.otlp_grpc.auth=null", "--set=exporters.otlp_grpc.tls={insecure: true, ca_file: ''}")
	front := start("outer", backend.grpcAddr)

	post := func(token string, body []byte) int {
		request, err := http.NewRequest(http.MethodPost, "https://"+front.httpAddr+"/v1/traces", bytes.NewReader(body))
		require.NoError(t, err)
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := lender.Client().Do(request)
		require.NoError(t, err)
		response.Body.Close()
		return response.StatusCode
	}
	for _, body := range readCapture(t, claimsTrace) {
		assert.Equal(t, http.StatusUnauthorized, post("inner", body))
		require.Equal(t, http.StatusOK, post("outer", body))
	}
	require.Eventually(t, func() bool { return len(store.chains()) == 1 }, patience, poll)
}
