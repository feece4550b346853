package reportexporter

import (
	"errors"
	"time"
)

// Config is the report exporter's configuration.
type Config struct {
	// Info also prints info and muted findings, and the chains with nothing flagged.
	Info bool `mapstructure:"info"`
	// Diff also prints every chain's handoffs with their fields.
	Diff bool `mapstructure:"diff"`
	// EveryRun also prints the flagged chains of an incident that has been told.
	EveryRun bool `mapstructure:"every_run"`
	// SummaryInterval is how often the totals are printed, if they have changed. Zero leaves them to shutdown.
	SummaryInterval time.Duration `mapstructure:"summary_interval"`

	_ struct{}
}

// Validate checks the configuration.
func (c *Config) Validate() error {
	if c.SummaryInterval != 0 && c.SummaryInterval < time.Second {
		return errors.New("summary_interval must be 0 or at least 1s, with its unit")
	}
	return nil
}
