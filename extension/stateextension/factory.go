package stateextension

import (
	"context"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/extension"

	"github.com/batondiff/batondiff/extension/stateextension/internal/metadata"
)

// NewFactory returns the factory of the state extension.
func NewFactory() extension.Factory {
	create := func(_ context.Context, set extension.Settings, cfg component.Config) (extension.Extension, error) {
		return newExtension(set.TelemetrySettings, cfg.(*Config), clockwork.NewRealClock())
	}
	return extension.NewFactory(metadata.Type, func() component.Config { return &Config{} }, create, metadata.ExtensionStability)
}
