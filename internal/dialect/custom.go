package dialect

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/open-telemetry/opentelemetry-collector-contrib/pkg/ottl"
	"github.com/open-telemetry/opentelemetry-collector-contrib/pkg/ottl/contexts/ottlspan"
	"github.com/open-telemetry/opentelemetry-collector-contrib/pkg/ottl/ottlfuncs"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// CustomSpan describes spans that no built-in dialect reads. All but Kind are OTTL in the span context.
type CustomSpan struct {
	// Kind is "agent", "model", "tool" or "ignore".
	Kind string `mapstructure:"kind"`
	// Condition selects the spans.
	Condition string `mapstructure:"condition"`
	// Name defaults to the span's.
	Name         string `mapstructure:"name"`
	Input        string `mapstructure:"input"`
	Output       string `mapstructure:"output"`
	Instructions string `mapstructure:"instructions"`
	InputTokens  string `mapstructure:"input_tokens"`
	OutputTokens string `mapstructure:"output_tokens"`
}

var customKinds = map[string]step.Kind{"agent": step.Agent, "model": step.Model, "tool": step.Tool, "ignore": step.Plain}

var sdkCustom = newSDK("custom spans", "give the rule in custom_spans an input and an output that these spans have")

type expression = ottl.ValueExpression[*ottlspan.TransformContext]

// rule is a compiled CustomSpan.
type rule struct {
	kind                              step.Kind
	condition                         *ottl.Condition[*ottlspan.TransformContext]
	name, input, output, instructions *expression
	inputTokens, outputTokens         *expression
}

// NewCustomReader returns a reader that tries the user's rules, in order, before the built-in dialects.
func NewCustomReader(spans []CustomSpan) (*Reader, error) {
	r := NewReader()
	if len(spans) == 0 {
		return r, nil
	}
	// OTTL's own logs would hold the content of spans.
	settings := component.TelemetrySettings{Logger: zap.NewNop()}
	parser, err := ottlspan.NewParser(ottlfuncs.StandardConverters[*ottlspan.TransformContext](), settings, ottlspan.EnablePathContextNames())
	if err != nil {
		return nil, err
	}
	var errs []error
	for i, custom := range spans {
		fail := func(key string, err error) { errs = append(errs, fmt.Errorf("custom_spans::%d::%s: %w", i, key, err)) }
		compile := func(key, source string) *expression {
			if source == "" {
				return nil
			}
			e, err := parser.ParseValueExpression(source)
			if err != nil {
				fail(key, err)
			}
			return e
		}
		kind, known := customKinds[custom.Kind]
		if !known {
			fail("kind", fmt.Errorf("is %q; it must be agent, model, tool or ignore", custom.Kind))
		}
		condition, err := parser.ParseCondition(custom.Condition)
		if custom.Condition == "" {
			err = errors.New(`is missing; write one such as span.name == "run_agent"`)
		}
		if err != nil {
			fail("condition", err)
		}
		r.rules = append(r.rules, rule{
			kind: kind, condition: condition, name: compile("name", custom.Name),
			input: compile("input", custom.Input), output: compile("output", custom.Output), instructions: compile("instructions", custom.Instructions),
			inputTokens: compile("input_tokens", custom.InputTokens), outputTokens: compile("output_tokens", custom.OutputTokens),
		})
	}
	return r, errors.Join(errs...)
}

// matching returns the first rule whose condition holds. One that fails on a span does not hold.
func (r *Reader) matching(rs ptrace.ResourceSpans, ss ptrace.ScopeSpans, src ptrace.Span) *rule {
	if len(r.rules) == 0 {
		return nil
	}
	target := ottlspan.NewTransformContext(rs, ss, src)
	defer target.Close()
	for i := range r.rules {
		if holds, err := r.rules[i].condition.Eval(context.Background(), target); holds && err == nil {
			return &r.rules[i]
		}
	}
	return nil
}

// customReading returns the function that reads a span by the user's rules, or nil.
func (r *Reader) customReading(res pcommon.Resource, scope pcommon.InstrumentationScope, src ptrace.Span) func(*span) {
	if len(r.rules) == 0 {
		return nil
	}
	rs, ss := ptrace.NewResourceSpans(), ptrace.NewScopeSpans()
	res.CopyTo(rs.Resource())
	scope.CopyTo(ss.Scope())
	matched := r.matching(rs, ss, src)
	if matched == nil {
		return nil
	}
	return func(s *span) {
		target := ottlspan.NewTransformContext(rs, ss, src)
		defer target.Close()
		matched.read(s, target)
	}
}

func (r *rule) read(s *span, target *ottlspan.TransformContext) {
	text := func(e *expression) string {
		text, _ := evaluate(e, target)
		return text
	}
	s.sdk, s.Kind, s.Name = sdkCustom, r.kind, cmp.Or(text(r.name), s.src.Name())
	s.Instructions = text(r.instructions)
	s.Tokens = step.Tokens{Input: value(text(r.inputTokens)).count(), Output: value(text(r.outputTokens)).count()}
	input := text(r.input)
	output, returned := evaluate(r.output, target)
	switch r.kind {
	case step.Tool:
		s.setCall(s.Name, "", input)
		if returned {
			s.setResult(output)
		}
		return
	case step.Model:
		s.Input, s.Output = s.messages(input, "user"), s.messages(output, "assistant")
	case step.Agent:
		s.setValues(input, output)
	}
	if returned && output == "" {
		s.Output = []*step.Message{emptyReply}
	}
}

// evaluate gives an expression's value as text. One that fails on a span has no value.
func evaluate(e *expression, target *ottlspan.TransformContext) (string, bool) {
	if e == nil {
		return "", false
	}
	result, err := e.Eval(context.Background(), target)
	v := pcommon.NewValueEmpty()
	switch result := result.(type) {
	case pcommon.Value:
		v = result
	case pcommon.Map:
		result.CopyTo(v.SetEmptyMap())
	case pcommon.Slice:
		result.CopyTo(v.SetEmptySlice())
	default:
		err = cmp.Or(err, v.FromRaw(result))
	}
	return valueText(v), err == nil && v.Type() != pcommon.ValueTypeEmpty
}
