// Package contract reads the user's file of agents and contracts, and holds chains to it.
package contract

import (
	"go.yaml.in/yaml/v3"
)

// File is the YAML as written. contracts.schema.json describes its keys and decides what is valid.
type File struct {
	Prices         map[string]Price `yaml:"prices"`
	Budget         At[Budget]       `yaml:"budget"`
	Agents         map[string]Agent `yaml:"agents"`
	Contracts      []At[Contract]   `yaml:"contracts"`
	Writes         []At[Write]      `yaml:"writes"`
	Mutes          []At[Mute]       `yaml:"mutes"`
	AllowUnchecked []Route          `yaml:"allow_unchecked"`
}

// Price is for a million tokens.
type Price struct {
	Input  float64 `yaml:"input"`
	Output float64 `yaml:"output"`
}

// Budget is for one request. Zero sets no limit.
type Budget struct {
	Tokens     float64 `yaml:"tokens" json:"tokens,omitempty"`
	Cost       float64 `yaml:"cost" json:"cost,omitempty"`
	Turns      float64 `yaml:"turns" json:"turns,omitempty"`
	ModelCalls float64 `yaml:"model_calls" json:"model_calls,omitempty"`
}

// Agent is one entry of the registry. Nil Tools or Calls allow any.
type Agent struct {
	Owner   string     `yaml:"owner"`
	Purpose string     `yaml:"purpose"`
	Prompts Names      `yaml:"prompts"`
	Tools   At[Names]  `yaml:"tools"`
	Calls   At[Names]  `yaml:"calls"`
	Budget  At[Budget] `yaml:"budget"`
}

// Contract is what one receiver expects.
type Contract struct {
	Receiver          string              `yaml:"receiver"`
	From              At[Names]           `yaml:"from"`
	Needs             List[At[FieldSpec]] `yaml:"needs"`
	Unchanged         List[At[FieldSpec]] `yaml:"unchanged"`
	Never             List[At[FieldSpec]] `yaml:"never"`
	MaxConfidenceGain At[float64]         `yaml:"max_confidence_gain"`
	Schema            At[any]             `yaml:"schema"`
	Order             []At[Order]         `yaml:"order"`
	Conditions        []At[Condition]     `yaml:"conditions"`
	// Habit is set on a contract that was learned from a baseline, and that no one declared.
	Habit *Habit `yaml:"-"`
}

// Habit is what a baseline showed of a handoff.
type Habit struct {
	// Always is true when every run of the baseline had the handoff.
	Always bool
	// Prompts lists the baseline's prompt versions by agent.
	Prompts map[string]Names
}

// FieldSpec is a field with the other names that it goes by.
type FieldSpec struct {
	Field    string `yaml:"field"`
	Aliases  Names  `yaml:"aliases"`
	Optional bool   `yaml:"optional"`
}

// UnmarshalYAML also takes a bare name.
func (f *FieldSpec) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		return node.Decode(&f.Field)
	}
	type plain FieldSpec
	return node.Decode((*plain)(f))
}

// Order says that one step must come before another.
type Order struct {
	First string `yaml:"first"`
	Then  string `yaml:"then"`
}

// Condition is OTTL that must hold for a handoff.
type Condition struct {
	Name    string     `yaml:"name"`
	When    At[string] `yaml:"when"`
	Require At[string] `yaml:"require"`
}

// Write says who may write some fields of some entities.
type Write struct {
	Entity  Names     `yaml:"entity"`
	Fields  Names     `yaml:"fields"`
	Writers At[Names] `yaml:"writers"`
	Schema  At[any]   `yaml:"schema"`
}

// Mute silences findings, for good unless it expires.
type Mute struct {
	Incident    At[string] `yaml:"incident"`
	Fingerprint At[string] `yaml:"fingerprint"`
	Condition   At[string] `yaml:"condition"`
	Reason      string     `yaml:"reason"`
	Expires     At[string] `yaml:"expires"`
}

// Route is the two agents of a handoff.
type Route struct {
	From string `yaml:"from"`
	To   string `yaml:"to"`
}

// At is a value with its line, which is zero when the key was left out.
type At[T any] struct {
	Value T
	Line  int
}

// UnmarshalYAML notes the line.
func (a *At[T]) UnmarshalYAML(node *yaml.Node) error {
	a.Line = node.Line
	return node.Decode(&a.Value)
}

// List is a list that may be written as its only item.
type List[T any] []T

// UnmarshalYAML leaves an empty list distinct from none.
func (l *List[T]) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.SequenceNode {
		*l = List[T]{}
		return node.Decode((*[]T)(l))
	}
	*l = make(List[T], 1)
	return node.Decode(&(*l)[0])
}

// Names are patterns for Match.
type Names = List[string]
