package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/jonboulle/clockwork"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/config/configopaque"
	"go.opentelemetry.io/collector/config/configoptional"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/judge/score"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// The values of the evidence option.
const (
	EvidenceExcerpts = "excerpts"
	EvidenceNone     = "none"
)

// The range of max_memory_mib.
const (
	minMemoryMiB = 16
	maxMemoryMiB = 1 << 20
)

// Config is the handoff section of a configuration, which the processor and the file commands share.
type Config struct {
	// MaxMemoryMiB bounds what is held for analysis.
	MaxMemoryMiB int `mapstructure:"max_memory_mib"`
	// Evidence is "excerpts", or "none" to keep the user's values out of every result.
	Evidence string `mapstructure:"evidence"`
	// HashKey keys the hashes of values. Collectors whose results are compared must share it.
	HashKey configopaque.String `mapstructure:"hash_key"`
	// TenantAttribute is a resource attribute. Traces that differ in it are never joined.
	TenantAttribute string `mapstructure:"tenant_attribute"`
	// Checks sets the severity of a kind of finding, or turns it off.
	Checks map[record.Kind]record.Severity `mapstructure:"checks"`
	// Sensitivity moves the score from which a finding is a warning: "low", "normal" or "high".
	Sensitivity checks.Sensitivity `mapstructure:"sensitivity"`
	// Contracts is the path of the file of agents and contracts.
	Contracts string `mapstructure:"contracts"`
	// Memory describes the stores that are not recognised by themselves.
	Memory sharedmem.Config `mapstructure:"memory"`
	// CustomSpans describe the spans of home-made agents.
	CustomSpans []dialect.CustomSpan `mapstructure:"custom_spans"`
	Timing      Timing               `mapstructure:"timing"`
	// Judge is the model that scores a sample of chains. Scores says which values of any evaluator's are poor.
	Judge  configoptional.Optional[judge.Config] `mapstructure:"judge"`
	Scores score.Limits                          `mapstructure:"scores"`
	// Storage is the extension that keeps running chains across a restart.
	Storage *component.ID `mapstructure:"storage"`
}

// DefaultConfig is what an empty section means.
func DefaultConfig() Config {
	return Config{MaxMemoryMiB: DefaultMaxBytes >> 20, Evidence: EvidenceExcerpts, Sensitivity: checks.Normal, Timing: DefaultTiming(), Judge: configoptional.Default(judge.DefaultConfig())}
}

// Validate reports every option that is wrong.
func (c Config) Validate() error {
	var errs []error
	if c.Sensitivity.Threshold() == 0 {
		errs = append(errs, fmt.Errorf("sensitivity is %q; it must be low, normal or high", c.Sensitivity))
	}
	if c.MaxMemoryMiB < minMemoryMiB || c.MaxMemoryMiB > maxMemoryMiB {
		errs = append(errs, fmt.Errorf("max_memory_mib is %d; it must be from %d to %d", c.MaxMemoryMiB, minMemoryMiB, maxMemoryMiB))
	}
	if c.Evidence != EvidenceExcerpts && c.Evidence != EvidenceNone {
		errs = append(errs, fmt.Errorf("evidence is %q; it must be %s or %s", c.Evidence, EvidenceExcerpts, EvidenceNone))
	}
	severities := []record.Severity{analysis.Off, record.Info, record.Warning, record.Error}
	for _, kind := range slices.Sorted(maps.Keys(c.Checks)) {
		if !slices.Contains(kinds, kind) {
			errs = append(errs, fmt.Errorf("checks names %q; this processor finds %v", kind, kinds))
		} else if !slices.Contains(severities, c.Checks[kind]) {
			errs = append(errs, fmt.Errorf("checks::%s is %q; it must be one of %v", kind, c.Checks[kind], severities))
		}
	}
	if t := c.Timing; t.Grace <= 0 || t.Lateness < t.Grace || t.Idle < t.Lateness {
		errs = append(errs, fmt.Errorf("timing has grace %v, lateness %v and idle %v; they must be positive and in rising order", t.Grace, t.Lateness, t.Idle))
	}
	_, err := dialect.NewCustomReader(c.CustomSpans)
	return errors.Join(append(errs, err)...)
}

// kinds are the findings that one chain can show.
var kinds = []record.Kind{
	record.DroppedField, record.ConfidenceEscalation, record.MutatedValue, record.FabricatedValue,
	record.SwallowedError, record.EmptyResponse, record.Loop, record.BudgetExceeded, record.ContractViolation,
	record.UnauthorizedCall, record.UnregisteredAgent, record.UnfaithfulWrite, record.UnauthorizedWrite, record.LowScore,
}

// Options turns a valid configuration into an engine's options.
func (c Config) Options(set component.TelemetrySettings) (Options, error) {
	reader, err := dialect.NewCustomReader(c.CustomSpans)
	if err != nil {
		return Options{}, err
	}
	recognizer, err := sharedmem.NewRecognizer(c.Memory, set)
	if err != nil {
		return Options{}, fmt.Errorf("memory: %w", err)
	}
	contracts, err := contract.Open(c.Contracts, clockwork.NewRealClock(), set.Logger)
	if err != nil {
		return Options{}, err
	}
	return Options{
		Analysis: analysis.Options{
			Hasher: record.Hasher{Key: string(c.HashKey)}, Severities: c.Checks, Sensitivity: c.Sensitivity, Scores: c.Scores, Contracts: contracts, Memory: recognizer,
		},
		Reader:          reader,
		MaxBytes:        c.MaxMemoryMiB << 20,
		Redact:          c.Evidence == EvidenceNone,
		TenantAttribute: c.TenantAttribute,
		Timing:          c.Timing,
	}, nil
}
