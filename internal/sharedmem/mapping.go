package sharedmem

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/open-telemetry/opentelemetry-collector-contrib/pkg/ottl"
	"github.com/open-telemetry/opentelemetry-collector-contrib/pkg/ottl/ottlfuncs"
	"github.com/tidwall/gjson"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/pdata/pcommon"

	"github.com/batondiff/batondiff/internal/record"
)

const noOperation record.Operation = "none"

// mapping is a ToolConfig, compiled.
type mapping struct {
	when                 *ottl.Condition[call]
	operation            record.Operation
	entity, field, value *ottl.ValueExpression[call]
}

func compile(tools []ToolConfig, set component.TelemetrySettings) ([]mapping, error) {
	if len(tools) == 0 {
		return nil, nil
	}
	parser, err := ottl.NewParser(ottlfuncs.StandardConverters[call](), parsePath, set, ottl.WithPathContextNames[call]([]string{"tool"}))
	if err != nil {
		return nil, err
	}
	var errs []error
	mappings := make([]mapping, len(tools))
	for i, tool := range tools {
		check := func(option string, err error) {
			if err != nil {
				errs = append(errs, fmt.Errorf("tools[%d]::%s: %w", i, option, err))
			}
		}
		expression := func(option, text string) *ottl.ValueExpression[call] {
			if text == "" {
				return nil
			}
			parsed, err := parser.ParseValueExpression(text)
			check(option, err)
			return parsed
		}
		m := mapping{
			operation: record.Operation(tool.Operation),
			entity:    expression("entity", tool.Entity), field: expression("field", tool.Field), value: expression("value", tool.Value),
		}
		m.when, err = parser.ParseCondition(tool.When)
		check("when", err)
		if operations := []record.Operation{record.Read, record.Write, record.Delete, noOperation}; !slices.Contains(operations, m.operation) {
			check("operation", fmt.Errorf("%q is not one of %v", tool.Operation, operations))
		}
		mappings[i] = m
	}
	return mappings, errors.Join(errs...)
}

func parsePath(path ottl.Path[call]) (ottl.GetSetter[call], error) {
	root, known := map[string]func(call) gjson.Result{
		"name":      func(c call) gjson.Result { return text(c.Name) },
		"agent":     func(c call) gjson.Result { return text(c.agent) },
		"arguments": call.arguments,
		"result":    call.result,
	}[path.Name()]
	if !known || path.Next() != nil {
		return nil, fmt.Errorf("unknown path %s: use tool.name, tool.agent, tool.arguments or tool.result", path)
	}
	keys := path.Keys()
	return ottl.StandardGetSetter[call]{Getter: func(ctx context.Context, c call) (any, error) {
		value := root(c)
		for _, key := range keys {
			if name, _ := key.String(ctx, c); name != nil {
				value = value.Get(gjson.Escape(*name))
			} else if index, _ := key.Int(ctx, c); index != nil {
				value = value.Get(strconv.FormatInt(*index, 10))
			} else {
				return nil, errors.New("a key must be a string or a number")
			}
		}
		// OTTL compares integers only as int64, and a long id would lose digits as a float.
		if whole, err := strconv.ParseInt(value.Raw, 10, 64); err == nil {
			return whole, nil
		}
		return value.Value(), nil
	}}, nil
}

func text(s string) gjson.Result { return gjson.Result{Type: gjson.String, Str: s} }

// mappingFor takes a condition that cannot be evaluated for a call as false.
func (r *Recognizer) mappingFor(c call) (mapping, bool) {
	if r != nil {
		for _, m := range r.mappings {
			if matches, err := m.when.Eval(context.Background(), c); matches && err == nil {
				return m, true
			}
		}
	}
	return mapping{}, false
}

func (m mapping) uses(c call, r *reader) []Use {
	if m.operation == noOperation {
		return nil
	}
	r.operation = m.operation
	at := addressOf(c.arguments(), Address{})
	if entity := evaluate(m.entity, c).String(); entity != "" {
		at, r.pinned = Address{Entity: entity}, true
	}
	if field := evaluate(m.field, c).String(); field != "" {
		at.key = field
	}
	if m.value != nil {
		name := ""
		if r.inFull && at.key != "" {
			name = "value"
		}
		r.value(evaluate(m.value, c), at, name)
		return r.done(at)
	}
	return r.call(c, at)
}

// evaluate gives nothing for an expression that is not set or fails.
func evaluate(expression *ottl.ValueExpression[call], c call) gjson.Result {
	if expression == nil {
		return gjson.Result{}
	}
	value, err := expression.Eval(context.Background(), c)
	switch v := value.(type) {
	case pcommon.Map:
		value = v.AsRaw()
	case pcommon.Slice:
		value = v.AsRaw()
	}
	data, jsonErr := json.Marshal(value)
	if err != nil || jsonErr != nil {
		return gjson.Result{}
	}
	return gjson.ParseBytes(data)
}
