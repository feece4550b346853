package history

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"time"

	"go.opentelemetry.io/collector/component"

	"github.com/batondiff/batondiff/internal/record"
)

// off is the severity of a kind of finding that the user has turned off.
const off record.Severity = "off"

const (
	minMemoryMiB = 4
	maxMemoryMiB = 1 << 16
)

// Config is the history section of a configuration, which the processor and the file commands share.
type Config struct {
	// MaxMemoryMiB bounds what is remembered.
	MaxMemoryMiB int `mapstructure:"max_memory_mib"`
	// Storage is the extension that keeps the state across restarts. The file commands ignore it.
	Storage *component.ID `mapstructure:"storage"`
	// Lateness is how long a chain that used shared memory waits for the chains before it.
	Lateness time.Duration `mapstructure:"lateness"`
	// TenantAttribute is the resource attribute in which added spans carry their tenant.
	TenantAttribute string `mapstructure:"tenant_attribute"`
	// Accept holds the ids of drifts, shifts and failures that are to become the new baseline.
	Accept []string `mapstructure:"accept"`
	// Checks sets the severity of a kind of finding, or turns it off.
	Checks map[record.Kind]record.Severity `mapstructure:"checks"`
	// Contracts is the file whose mutes apply.
	Contracts string `mapstructure:"contracts"`
	// MuteReason is set from that file by whoever opens it. It returns "" for a finding that is not muted.
	MuteReason func(record.Finding) string `mapstructure:"-"`
	// Accepts, if set, says whether the change that a finding reported is to become the baseline, as Accept does.
	Accepts func(tenant string, f record.Finding) bool `mapstructure:"-"`
}

// DefaultConfig is what an empty section means.
func DefaultConfig() Config { return Config{MaxMemoryMiB: 64, Lateness: 10 * time.Second} }

var (
	kinds = []record.Kind{
		record.DroppedField, record.PromptChanged, record.FieldDrift, record.RoutingShift, record.ToolFailure,
		record.Contradiction, record.StaleOverwrite,
	}
	severities = []record.Severity{off, record.Info, record.Warning, record.Error}
	changeID   = regexp.MustCompile(`^(?i)change-[0-9a-f]{16}$`)
)

// Validate reports every option that is wrong.
func (c Config) Validate() error {
	var errs []error
	if c.MaxMemoryMiB < minMemoryMiB || c.MaxMemoryMiB > maxMemoryMiB {
		errs = append(errs, fmt.Errorf("max_memory_mib is %d; it must be from %d to %d", c.MaxMemoryMiB, minMemoryMiB, maxMemoryMiB))
	}
	if c.Lateness < 0 {
		errs = append(errs, fmt.Errorf("lateness is %v; it must not be negative", c.Lateness))
	}
	for _, id := range c.Accept {
		if !changeID.MatchString(id) {
			errs = append(errs, fmt.Errorf("accept holds %q; it takes the id that a finding's next step gives, such as change-0123456789abcdef", id))
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(c.Checks)) {
		if !slices.Contains(kinds, kind) {
			errs = append(errs, fmt.Errorf("checks names %q; this processor finds %v", kind, kinds))
		} else if !slices.Contains(severities, c.Checks[kind]) {
			errs = append(errs, fmt.Errorf("checks::%s is %q; it must be one of %v", kind, c.Checks[kind], severities))
		}
	}
	return errors.Join(errs...)
}
