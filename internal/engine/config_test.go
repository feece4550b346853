package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.opentelemetry.io/collector/confmap"
)

func TestValidateNamesTheOptionThatIsWrong(t *testing.T) {
	require.NoError(t, DefaultConfig().Validate())
	for want, section := range map[string]map[string]any{
		"max_memory_mib is 0":       {"max_memory_mib": 0},
		`evidence is "some"`:        {"evidence": "some"},
		`checks names "drop_field"`: {"checks": map[string]any{"drop_field": "off"}},
		`checks::loop is "loud"`:    {"checks": map[string]any{"loop": "loud"}},
		"rising order":              {"timing": map[string]any{"grace": time.Hour}},
	} {
		cfg := DefaultConfig()
		require.NoError(t, confmap.NewFromStringMap(section).Unmarshal(&cfg))
		assert.ErrorContains(t, cfg.Validate(), want)
	}
}
