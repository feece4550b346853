package story

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

func (s Story) validate() error {
	switch {
	case s.Name == "" || s.Domain == "" || s.Language == "":
		return errors.New("name, domain and language are required")
	case strings.ContainsAny(s.Name, `/\`):
		return errors.New("the name must be usable as a file name")
	case s.Expect == nil:
		return errors.New("expect is required; it is [] for a healthy story")
	case len(s.Runs) > 0 && (s.Request != "" || len(s.Turns) > 0):
		return errors.New("runs stands instead of request and turns")
	}
	agents := map[string]bool{}
	for _, run := range s.runs() {
		if run.Request == "" || len(run.Turns) == 0 {
			return errors.New("request and turns are required")
		}
		for _, turn := range run.Turns {
			if err := turn.validate(agents); err != nil {
				return err
			}
		}
	}
	for _, fault := range s.Expect {
		switch {
		case fault.Kind == "" || len(fault.Match) == 0:
			return errors.New("expect: kind and match are required")
		case !agents[fault.Agent]:
			return fmt.Errorf("expect: the story has no agent %q", fault.Agent)
		case slices.ContainsFunc(fault.Match, func(m string) bool { return m == "" || m != strings.ToLower(m) }):
			return fmt.Errorf("expect: each of %q must be lower-case and not empty", fault.Match)
		}
	}
	return nil
}

// validate also adds the names of the turn's agent and its delegates to agents.
func (t Turn) validate(agents map[string]bool) error {
	if t.Agent == "" || len(t.Steps) == 0 {
		return fmt.Errorf("turn %q: agent and steps are required", t.Agent)
	}
	agents[t.Agent] = true
	if t.Given != nil && len(t.Sees) > 0 {
		return fmt.Errorf("turn %q: given stands instead of sees", t.Agent)
	}
	for _, source := range t.Sees {
		if !slices.Contains([]Source{Request, Previous, Answers, History}, source) {
			return fmt.Errorf("turn %q: sees %q, which is not request, previous, answers or history", t.Agent, source)
		}
	}
	for i, step := range t.Steps {
		if err := step.validate(agents); err != nil {
			return fmt.Errorf("turn %q, step %d: %w", t.Agent, i+1, err)
		}
	}
	return nil
}

func (s Step) validate(agents map[string]bool) error {
	forms := 0
	for _, set := range []bool{s.Call != "", s.Say != nil, s.User != "", s.Delegate != nil, s.ModelError != ""} {
		if set {
			forms++
		}
	}
	switch {
	case forms != 1:
		return errors.New("a step has exactly one of call, say, user, delegate and model_error")
	case s.Call == "" && (!s.Args.IsZero() || !s.Result.IsZero() || s.Error != ""):
		return errors.New("args, result and error belong to a call")
	case s.Call != "" && s.Result.IsZero() == (s.Error == ""):
		return errors.New("a call has either result or error")
	case !s.Args.IsZero() && s.Args.Kind != yaml.MappingNode:
		return errors.New("args must be a mapping")
	case s.Finish != "" && (s.Say == nil || s.Finish != "length" && s.Finish != "content_filter"):
		return errors.New("finish belongs to a say, and is length or content_filter")
	case s.Delegate != nil && s.Delegate.Given == nil:
		return errors.New("a delegate needs given")
	case s.Delegate != nil:
		return s.Delegate.validate(agents)
	}
	return errors.Join(validateValue(&s.Args), validateValue(&s.Result))
}

// validateValue refuses what would silently reach the spans as something other than was meant.
func validateValue(n *yaml.Node) error {
	if n.Kind == yaml.AliasNode {
		return fmt.Errorf("line %d: aliases are not supported", n.Line)
	}
	for i, child := range n.Content {
		// {note: late, see log} is valid YAML with a key "see log".
		if n.Kind == yaml.MappingNode && i%2 == 1 && child.ShortTag() == "!!null" && child.Value == "" {
			return fmt.Errorf("line %d: key %q has no value; quote text that holds a comma, or write null", child.Line, n.Content[i-1].Value)
		}
		if err := validateValue(child); err != nil {
			return err
		}
	}
	return nil
}
