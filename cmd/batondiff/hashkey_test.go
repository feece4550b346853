package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/confmap"

	"github.com/batondiff/batondiff/internal/state"
)

// collectorKey is the key that a collector would start with. Without a file it has the built-in configuration.
func collectorKey(t *testing.T, file string) (string, error) {
	uri := "file:../../config/" + file
	if file == "" {
		d, err := readDefaults(os.Getenv)
		require.NoError(t, err)
		uri = "yaml:" + d.yaml()
	}
	resolving := collectorSettings(new(true)).ConfigProviderSettings.ResolverSettings
	resolving.URIs = []string{uri}
	resolver, err := confmap.NewResolver(resolving)
	require.NoError(t, err)
	conf, err := resolver.Resolve(t.Context())
	if err != nil {
		return "", err
	}
	var s settings
	_, err = readProcessor(conf, "handoff", &s.handoff)
	require.NoError(t, err)
	return string(s.handoff.HashKey), nil
}

func withoutKey(t *testing.T) (stateKey string) {
	folder := t.TempDir()
	t.Setenv("BATONDIFF_STATE", folder)
	t.Setenv("BATONDIFF_LEDGER", "")
	t.Setenv(hashKeyVariable, "")
	return filepath.Join(folder, state.KeyName)
}

func TestAKeyIsMadeOnceInTheStateFolder(t *testing.T) {
	path := withoutKey(t)
	for _, args := range [][]string{{"validate"}, {"analyze", cleanTrace}} {
		require.Zero(t, runCommand(t, "", args...).status)
		assert.NoFileExists(t, path)
	}
	for _, file := range []string{"", "sidecar.yaml", "record.yaml", "recipe-tail-sampling.yaml"} {
		key, err := collectorKey(t, file)
		require.NoError(t, err, file)
		stored, err := state.ReadKey(path)
		require.NoError(t, err)
		assert.Equal(t, stored, key, file)
	}

	require.NoError(t, os.WriteFile(path, []byte("cut"), 0o600))
	key, err := collectorKey(t, "")
	require.NoError(t, err)
	assert.Len(t, key, 64)
	aside, _ := filepath.Glob(path + ".damaged-*")
	assert.Len(t, aside, 1)
}

func TestTheCollectorAndTheCommandsShareTheKeyBesideALedger(t *testing.T) {
	stateKey, db := withoutKey(t), filepath.Join(t.TempDir(), "ledger.db")
	require.Zero(t, runCommand(t, "", "analyze", "--db", db, cleanTrace).status)
	stored, err := state.ReadKey(db + ".key")
	require.NoError(t, err)

	t.Setenv("BATONDIFF_LEDGER", db)
	key, err := collectorKey(t, "")
	require.NoError(t, err)
	assert.Equal(t, stored, key)
	assert.NoFileExists(t, stateKey)
	assert.Contains(t, runCommand(t, "", "ledger", "touched", "CLM-2026-04817").stdout, "agents touched")

	require.NoError(t, os.Remove(db+".key"))
	assert.Contains(t, runCommand(t, "", "ledger", "touched", "CLM-2026-04817").stderr, "another key")
}

func TestWhatNeedsASharedKeyRefusesToStartWithoutOne(t *testing.T) {
	withoutKey(t)
	const dsn = "postgres://127.0.0.1:1/ledger"
	assert.Contains(t, runCommand(t, "", "analyze", "--db", dsn, cleanTrace).stderr, hashKeyVariable)
	for file, ledger := range map[string]string{"": dsn, "scale-gateway.yaml": "", "kafka-gateway.yaml": ""} {
		t.Setenv("BATONDIFF_LEDGER", ledger)
		t.Setenv(hashKeyVariable, "")
		_, err := collectorKey(t, file)
		assert.ErrorContains(t, err, hashKeyVariable, file)
		t.Setenv(hashKeyVariable, "shared")
		_, err = collectorKey(t, file)
		assert.NoError(t, err, file)
	}
}

func TestTheCollectorAndTheCommandsReadAKeyAlike(t *testing.T) {
	withoutKey(t)
	for _, given := range []string{"k7$$q9z", "k7$$$$q9z", "k7#q:9$z", "0123", "1e3", "true", "a: b", "[x", "from a file\n", "null"} {
		t.Setenv(hashKeyVariable, given)
		want, err := givenHashKey(t.Context())
		require.NoError(t, err, given)
		require.NotEmpty(t, want, given)
		// The second does not name the variable.
		for _, file := range []string{"", "record.yaml"} {
			key, err := collectorKey(t, file)
			require.NoError(t, err, given)
			assert.Equal(t, want, key, given)
		}
	}
}

func TestJSONHasHashesOnlyUnderALastingKey(t *testing.T) {
	withoutKey(t)
	first := runCommand(t, "", "analyze", "--format", "json", cleanTrace).stdout
	assert.NotContains(t, first, `"hash"`)
	assert.Equal(t, first, runCommand(t, "", "analyze", "--format", "json", cleanTrace).stdout)
	t.Setenv(hashKeyVariable, "given")
	assert.Contains(t, runCommand(t, "", "analyze", "--format", "json", cleanTrace).stdout, `"hash"`)
}
