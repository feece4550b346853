package findingsconnector

import (
	"errors"
	"time"

	"go.opentelemetry.io/collector/config/configoptional"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
)

// Config is the configuration of the findings connector.
type Config struct {
	Traces  TracesConfig  `mapstructure:"traces"`
	Logs    LogsConfig    `mapstructure:"logs"`
	Metrics MetricsConfig `mapstructure:"metrics"`
	// Queue stands between the user's pipeline and each output.
	Queue configoptional.Optional[exporterhelper.QueueBatchConfig] `mapstructure:"sending_queue"`

	_ struct{}
}

// TracesConfig configures the traces output.
type TracesConfig struct {
	// IncludeValues adds the whole records, which history and a ledger in another collector need.
	IncludeValues bool `mapstructure:"include_values"`

	_ struct{}
}

// LogsConfig configures the logs output.
type LogsConfig struct {
	// IncludeValues adds excerpts of the user's values, and names taken from content.
	IncludeValues bool `mapstructure:"include_values"`

	_ struct{}
}

// MetricsConfig configures the metrics output.
type MetricsConfig struct {
	// Interval is the time between two reports.
	Interval time.Duration `mapstructure:"interval"`
	// MaxSeries caps each metric. Further series are counted in overflow series.
	MaxSeries int `mapstructure:"max_series"`
	// Fields are names that may be labels from their first run on.
	Fields []string `mapstructure:"fields"`

	_ struct{}
}

// Validate refuses a queue that would make the user's batch wait.
func (c *Config) Validate() error {
	if queue := c.Queue.Get(); queue == nil || queue.BlockOnOverflow || queue.WaitForResult {
		return errors.New("sending_queue must be enabled, without block_on_overflow or wait_for_result: findings may never hold up the spans they came with")
	}
	return nil
}

// Validate checks the limits.
func (c *MetricsConfig) Validate() error {
	if c.Interval <= 0 {
		return errors.New("interval must be positive")
	}
	if c.MaxSeries <= 0 {
		return errors.New("max_series must be positive")
	}
	return nil
}
