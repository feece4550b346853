package contract

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/open-telemetry/opentelemetry-collector-contrib/pkg/ottl"
	"github.com/open-telemetry/opentelemetry-collector-contrib/pkg/ottl/ottlfuncs"
	"go.opentelemetry.io/collector/component"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/diff"
	"github.com/batondiff/batondiff/internal/record"
)

type condition = ottl.Condition[*scope]

// scope is what a condition is evaluated on. A mute's may lack the handoff and the chain.
type scope struct {
	*review
	handoff *diff.Handoff
	finding *record.Finding
	// blind is set by a path that could not see what it was asked for.
	blind *step.Blind
}

// The error itself could quote a trace.
var conditionFailed = &step.Blind{
	Why: "the condition failed on a value that is missing or of another type",
	Fix: `guard it with when, such as handoff.sent["amount"] != nil`,
}

// holds is true for no condition.
func (s *scope) holds(c *condition) (bool, *step.Blind) {
	if c == nil {
		return true, nil
	}
	s.blind = nil
	holds, err := c.Eval(context.Background(), s)
	if err != nil && s.blind == nil {
		return false, conditionFailed
	}
	return holds, s.blind
}

func (d *delivery) satisfies(name string, when, require *condition) {
	for _, h := range d.handoffs {
		s := &scope{review: d.review, handoff: h}
		holds, blind := s.holds(when)
		if blind == nil && !holds {
			continue
		}
		if blind == nil {
			holds, blind = s.holds(require)
		}
		switch d.applied(d.clause); {
		case blind != nil:
			d.unchecked(d.clause, blind)
		case !holds:
			f := d.violation(h, "condition", name)
			f.Message = fmt.Sprintf("the handoff from %s to %s breaks the condition %q", h.Sender.Agent, d.turn.Agent, name)
			f.NextStep = fmt.Sprintf("Compare what %s sent with line %d of the contracts file.", h.Sender.Agent, d.clause.Line)
			d.broken(d.clause, f)
		}
	}
}

var parsePreamble = regexp.MustCompile("^condition failed to parse near `.*?`: ")

// condition returns nil for a key that was left out.
func (c compiler) condition(source At[string], known paths) *condition {
	if source.Value == "" {
		return nil
	}
	converters := ottlfuncs.StandardConverters[*scope]()
	// OTTL's own logs would hold the content of traces.
	parser, err := ottl.NewParser(converters, known.resolve, component.TelemetrySettings{Logger: zap.NewNop()})
	var parsed *condition
	if err == nil {
		parsed, err = parser.ParseCondition(source.Value)
	}
	if err == nil {
		return parsed
	}
	advice := ""
	if _, name, found := strings.Cut(err.Error(), "undefined function "); found {
		advice = "; " + Suggest(strings.Trim(name, `"`), slices.Collect(maps.Keys(converters)))
	} else if strings.Contains(err.Error(), "invalid syntax") {
		advice = `; write a comparison such as handoff.sent["amount"] <= 500, with text in double quotes`
	}
	c.add(source.Line, "%s%s", parsePreamble.ReplaceAllString(err.Error(), ""), advice)
	return nil
}

// resolve binds a path of a condition to its getter.
func (p paths) resolve(path ottl.Path[*scope]) (ottl.GetSetter[*scope], error) {
	var parts []string
	var keys []ottl.Key[*scope]
	for ; path != nil; path = path.Next() {
		parts, keys = append(parts, path.Name()), append(keys, path.Keys()...)
	}
	name := strings.Join(parts, ".")
	get, ok := p[name]
	if !ok {
		return nil, fmt.Errorf("unknown path %s; %s", name, Suggest(name, slices.Collect(maps.Keys(p))))
	}
	if get.fields != nil {
		return fieldsGetter(get.fields, keys)
	}
	if len(keys) > 0 {
		return nil, fmt.Errorf("%s has no fields; remove the brackets", name)
	}
	return ottl.StandardGetSetter[*scope]{Getter: func(_ context.Context, s *scope) (any, error) { return get.value(s), nil }}, nil
}
