package sharedmem

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.opentelemetry.io/collector/component"
	"go.uber.org/zap"
)

// Config is the memory section of the handoff processor's configuration.
type Config struct {
	// Tools maps tools that are not recognised, or not rightly. The first that matches a call decides.
	Tools   []ToolConfig `mapstructure:"tools"`
	Aliases Aliases      `mapstructure:"aliases"`
}

// ToolConfig says what the calls of a tool do. But for Operation, its options are OTTL.
type ToolConfig struct {
	When string `mapstructure:"when"`
	// Operation is "read", "write", "delete", or "none" for a tool that is not memory.
	Operation string `mapstructure:"operation"`
	Entity    string `mapstructure:"entity"`
	Field     string `mapstructure:"field"`
	Value     string `mapstructure:"value"`
}

// Aliases lists, under each name, the others that mean the same.
type Aliases struct {
	Entities map[string][]string `mapstructure:"entities"`
	Fields   map[string][]string `mapstructure:"fields"`
}

// Validate reports every option that is wrong.
func (c Config) Validate() error {
	_, err := NewRecognizer(c, component.TelemetrySettings{Logger: zap.NewNop()})
	return err
}

// Recognizer knows which tool calls use shared memory. It is safe for concurrent use.
type Recognizer struct {
	mappings         []mapping
	entities, fields map[string]string
}

// NewRecognizer adds the user's mappings and aliases to the built-in rules.
func NewRecognizer(cfg Config, set component.TelemetrySettings) (*Recognizer, error) {
	mappings, toolsErr := compile(cfg.Tools, set)
	entities, entitiesErr := invert("entities", cfg.Aliases.Entities, strings.ToLower)
	fields, fieldsErr := invert("fields", cfg.Aliases.Fields, plainName)
	if err := errors.Join(toolsErr, entitiesErr, fieldsErr); err != nil {
		return nil, err
	}
	return &Recognizer{mappings: mappings, entities: entities, fields: fields}, nil
}

func invert(option string, aliases map[string][]string, normal func(string) string) (map[string]string, error) {
	names := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(aliases)) {
		for _, alias := range append([]string{name}, aliases[name]...) {
			key := normal(strings.TrimSpace(alias))
			if other, taken := names[key]; taken && other != name {
				return nil, fmt.Errorf("aliases::%s has %q under both %q and %q", option, alias, other, name)
			}
			names[key] = name
		}
	}
	return names, nil
}

func (r *Recognizer) resolve(a Address) Address {
	if masked.MatchString(a.Record) {
		a.Record = ""
	}
	if a.Entity == "" || masked.MatchString(a.Entity) {
		a.Entity = a.Record
	}
	if r != nil {
		a.Entity = cmp.Or(r.entities[strings.ToLower(a.Entity)], a.Entity)
	}
	return a
}

// name gives fields the names that their aliases stand for.
func (r *Recognizer) name(fields []Field) {
	for i := 0; r != nil && i < len(fields); i++ {
		fields[i].Name = cmp.Or(r.fields[plainName(fields[i].Name)], fields[i].Name)
	}
}
