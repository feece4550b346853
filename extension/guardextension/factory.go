//go:generate go tool mdatagen metadata.yaml

// Package guardextension answers agents that ask before they act.
package guardextension

import (
	"context"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/confighttp"
	"go.opentelemetry.io/collector/extension"

	"github.com/batondiff/batondiff/extension/guardextension/internal/metadata"
	"github.com/batondiff/batondiff/internal/guard"
)

// NewFactory returns the factory of the guard extension.
func NewFactory() extension.Factory {
	create := func(_ context.Context, set extension.Settings, cfg component.Config) (extension.Extension, error) {
		return newExtension(set, cfg.(*Config), clockwork.NewRealClock())
	}
	return extension.NewFactory(metadata.Type, createDefaultConfig, create, metadata.ExtensionStability)
}

func createDefaultConfig() component.Config {
	server := confighttp.NewDefaultServerConfig()
	server.NetAddr.Endpoint = guard.DefaultEndpoint
	return &Config{Server: server}
}
