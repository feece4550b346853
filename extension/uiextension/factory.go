package uiextension

import (
	"context"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/confighttp"
	"go.opentelemetry.io/collector/extension"

	"github.com/batondiff/batondiff/extension/uiextension/internal/metadata"
	"github.com/batondiff/batondiff/internal/page"
)

// NewFactory returns the factory of the ui extension.
func NewFactory() extension.Factory {
	create := func(_ context.Context, set extension.Settings, cfg component.Config) (extension.Extension, error) {
		return newExtension(set.TelemetrySettings, cfg.(*Config))
	}
	return extension.NewFactory(metadata.Type, createDefaultConfig, create, metadata.ExtensionStability)
}

func createDefaultConfig() component.Config {
	server := confighttp.NewDefaultServerConfig()
	server.NetAddr.Endpoint = page.DefaultEndpoint
	return &Config{Server: server}
}
