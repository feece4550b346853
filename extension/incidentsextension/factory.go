//go:generate go tool mdatagen metadata.yaml

// Package incidentsextension holds the incidents that a collector's outputs and its page share, and stores them.
package incidentsextension

import (
	"context"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/extension"

	"github.com/batondiff/batondiff/extension/incidentsextension/internal/metadata"
)

// Config is the configuration of the incidents extension.
type Config struct {
	// Storage names a storage extension. Without one, incidents and mutes end with the process.
	Storage *component.ID `mapstructure:"storage"`

	_ struct{}
}

// NewFactory returns the factory of the incidents extension.
func NewFactory() extension.Factory {
	create := func(_ context.Context, set extension.Settings, cfg component.Config) (extension.Extension, error) {
		return newExtension(set, cfg.(*Config), clockwork.NewRealClock()), nil
	}
	return extension.NewFactory(metadata.Type, func() component.Config { return &Config{} }, create, metadata.ExtensionStability)
}
