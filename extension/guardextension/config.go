package guardextension

import (
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/confighttp"
	"go.opentelemetry.io/collector/config/configopaque"

	"github.com/batondiff/batondiff/internal/endpoint"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// Config is the configuration of the guard extension.
type Config struct {
	Server confighttp.ServerConfig `mapstructure:",squash"`

	// Token is the secret that every request must give. An endpoint beyond localhost needs one.
	Token configopaque.String `mapstructure:"token"`
	// Contracts and Memory are those of the handoff processor.
	Contracts string           `mapstructure:"contracts"`
	Memory    sharedmem.Config `mapstructure:"memory"`
	// Trial allows everything, and says what would have been refused.
	Trial bool `mapstructure:"trial"`
	// Storage names a storage extension. Without one, pauses, budgets and writes end with the process.
	Storage *component.ID `mapstructure:"storage"`

	_ struct{}
}

// Validate refuses an open door.
func (c *Config) Validate() error {
	return endpoint.Check(c.Server.NetAddr.Endpoint, string(c.Token))
}
