package uiextension

import (
	"context"
	"os"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/confighttp"
	"go.opentelemetry.io/collector/extension"

	"github.com/batondiff/batondiff/extension/uiextension/internal/metadata"
	"github.com/batondiff/batondiff/internal/page"
)

// NewFactory returns the factory of the ui extension.
func NewFactory() extension.Factory {
	create := func(_ context.Context, set extension.Settings, cfg component.Config) (extension.Extension, error) {
		e, err := newExtension(set.TelemetrySettings, cfg.(*Config))
		if e.config.Greeting {
			return &greeter{uiExtension: e, out: os.Stdout}, err
		}
		return e, err
	}
	return extension.NewFactory(metadata.Type, createDefaultConfig, create, metadata.ExtensionStability)
}

func createDefaultConfig() component.Config {
	server := confighttp.NewDefaultServerConfig()
	server.NetAddr.Endpoint = page.DefaultEndpoint
	return &Config{Server: server}
}
