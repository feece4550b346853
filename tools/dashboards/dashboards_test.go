package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/grafana/grafana-foundation-sdk/go/cog/plugins"
	"github.com/grafana/grafana-foundation-sdk/go/dashboard"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func committed(t *testing.T) map[string][]byte {
	paths, err := filepath.Glob("../../deploy/grafana/dashboards/*.json")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	files := map[string][]byte{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		files[filepath.Base(path)] = content
	}
	return files
}

func TestCommittedDashboardsAreCurrent(t *testing.T) {
	generated, err := generate()
	require.NoError(t, err)
	files := committed(t)
	assert.Len(t, files, len(generated))
	for name, content := range generated {
		assert.JSONEq(t, string(content), string(files[name]), "%s is out of date: go generate ./tools/dashboards", name)
	}
}

// validate uses the SDK's strict decoder and constraints, which are generated from Grafana's schemas.
func validate(content []byte) error {
	var d dashboard.Dashboard //nolint:staticcheck // See board.
	// The decoder reports success as an empty list of errors, which is not nil.
	if err := d.UnmarshalJSONStrict(content); err != nil && err.Error() != "" {
		return err
	}
	return d.Validate()
}

func TestCommittedDashboardsFitGrafanasSchema(t *testing.T) {
	plugins.RegisterDefaultPlugins()
	for name, content := range committed(t) {
		assert.NoError(t, validate(content), name)
		assert.Error(t, validate(bytes.Replace(content, []byte(`"gridPos"`), []byte(`"position"`), 1)), "%s with an unknown key", name)
	}
}
