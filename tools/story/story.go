// Package story reads short, labelled accounts of agent runs, turns them into spans, and scores
// findings against their labels. The format is described in testdata/stories/README.md.
package story

import (
	"go.yaml.in/yaml/v3"

	"github.com/batondiff/batondiff/internal/record"
)

// Story is one case: what happened, and which warnings are right.
type Story struct {
	Name     string `yaml:"name"`
	Domain   string `yaml:"domain"`
	Language string `yaml:"language"`
	Note     string `yaml:"note"`
	// Run is the only run, unless the story has Runs.
	Run    `yaml:",inline"`
	Runs   []Run   `yaml:"runs"`
	Expect []Fault `yaml:"expect"`

	// File and Line say where the story starts.
	File string `yaml:"-"`
	Line int    `yaml:"-"`
}

// Run is one request and one trace.
type Run struct {
	Request string `yaml:"request"`
	Turns   []Turn `yaml:"turns"`
}

// Turn is one agent's work on one invocation.
type Turn struct {
	Agent        string `yaml:"agent"`
	Instructions string `yaml:"instructions"`
	// Tools holds parameter names by tool. Tools that the turn calls need not be listed.
	Tools map[string][]string `yaml:"tools"`
	Sees  []Source            `yaml:"sees"`
	Given *string             `yaml:"given"`
	Steps []Step              `yaml:"steps"`
}

// Source is something that a turn's model can be shown.
type Source string

// The sources.
const (
	Request  Source = "request"
	Previous Source = "previous"
	Answers  Source = "answers"
	History  Source = "history"
)

// Step has exactly one of Call, Say, User, Delegate and ModelError.
type Step struct {
	Call string `yaml:"call"`
	// Args and Result stay nodes, which keep the order of keys and the spelling of numbers.
	Args   yaml.Node `yaml:"args"`
	Result yaml.Node `yaml:"result"`
	Error  string    `yaml:"error"`

	Say    *string `yaml:"say"`
	Finish string  `yaml:"finish"`

	User       string `yaml:"user"`
	Delegate   *Turn  `yaml:"delegate"`
	ModelError string `yaml:"model_error"`
}

// Fault is one warning that a right analysis gives.
type Fault struct {
	Kind  record.Kind `yaml:"kind"`
	Agent string      `yaml:"agent"`
	// Match holds lower-case substrings, one of which a right finding contains.
	Match []string `yaml:"match"`
}

// Healthy reports whether no warning is right.
func (s Story) Healthy() bool { return len(s.Expect) == 0 }

func (s Story) runs() []Run {
	if len(s.Runs) > 0 {
		return s.Runs
	}
	return []Run{s.Run}
}
