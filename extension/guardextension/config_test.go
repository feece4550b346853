package guardextension

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOnlyATokenOpensTheGuardBeyondLocalhost(t *testing.T) {
	cfg := createDefaultConfig().(*Config)
	require.NoError(t, cfg.Validate())
	cfg.Server.NetAddr.Endpoint = "0.0.0.0:4320"
	require.ErrorContains(t, cfg.Validate(), "needs a token")
	cfg.Token = "secret"
	require.NoError(t, cfg.Validate())
}
