package ledgerexporter

import (
	"errors"
	"time"

	"go.opentelemetry.io/collector/config/configopaque"
	"go.opentelemetry.io/collector/config/configoptional"
	"go.opentelemetry.io/collector/config/configretry"
	"go.opentelemetry.io/collector/exporter/exporterhelper"

	"github.com/batondiff/batondiff/internal/ledger"
)

// maxSizeMiB keeps the size in bytes within 64 bits.
const maxSizeMiB = 1 << 40

// Config is the configuration of the ledger exporter.
type Config struct {
	Timeout exporterhelper.TimeoutConfig                             `mapstructure:",squash"`
	Queue   configoptional.Optional[exporterhelper.QueueBatchConfig] `mapstructure:"sending_queue"`
	Retry   configretry.BackOffConfig                                `mapstructure:"retry_on_failure"`

	// Path is a SQLite file.
	Path string `mapstructure:"path"`
	// DSN is a postgres:// URL, in place of Path.
	DSN       configopaque.String `mapstructure:"dsn"`
	Retention Retention           `mapstructure:"retention"`

	_ struct{}
}

// Retention says when the oldest records are removed. A zero limit is none.
type Retention struct {
	MaxAge     time.Duration `mapstructure:"max_age"`
	MaxSizeMiB int64         `mapstructure:"max_size_mib"`

	_ struct{}
}

// Validate does not repeat the DSN, which may hold a password.
func (c *Config) Validate() error {
	_, err := ledger.Target(c.Path, string(c.DSN))
	return err
}

// Validate refuses an age without a unit, which would count nanoseconds and empty the ledger.
func (r *Retention) Validate() error {
	var errs []error
	if r.MaxAge != 0 && r.MaxAge < time.Second {
		errs = append(errs, errors.New("max_age must be 0 or a duration with a unit, such as 720h"))
	}
	if r.MaxSizeMiB < 0 || r.MaxSizeMiB > maxSizeMiB {
		errs = append(errs, errors.New("max_size_mib must be 0 or a size in MiB, such as 2048"))
	}
	return errors.Join(errs...)
}
