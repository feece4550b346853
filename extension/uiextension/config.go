package uiextension

import (
	"errors"

	"go.opentelemetry.io/collector/config/confighttp"
	"go.opentelemetry.io/collector/config/configopaque"

	"github.com/batondiff/batondiff/internal/endpoint"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/page"
)

const noLedger = "none"

// Config is the configuration of the ui extension.
type Config struct {
	Server confighttp.ServerConfig `mapstructure:",squash"`

	// Greeting prints where the page and the otlp receiver are, once they listen.
	Greeting bool `mapstructure:"greeting"`
	// Path or DSN names the ledger, as in the ledger exporter. The path "none" serves the incidents alone.
	Path string              `mapstructure:"path"`
	DSN  configopaque.String `mapstructure:"dsn"`
	// HashKey is that of the handoff processor, for the search.
	HashKey configopaque.String `mapstructure:"hash_key"`
	// Token is the password that every request must give. An endpoint beyond localhost needs one.
	Token configopaque.String `mapstructure:"token"`
	// Backends are trace_url and grafana_url, for links.
	Backends page.Backends `mapstructure:",squash"`

	_ struct{}
}

// Validate reports every mistake.
func (c *Config) Validate() error {
	_, err := ledger.Target(c.Path, string(c.DSN))
	return errors.Join(err, endpoint.Check(c.Server.NetAddr.Endpoint, string(c.Token)), c.Backends.Validate())
}
