package contract

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"go.yaml.in/yaml/v3"
)

// Schema is the JSON Schema of the file.
//
//go:embed contracts.schema.json
var Schema string

// decode reads a file that has the right shape.
func decode(data []byte, mistakes *Mistakes) (file File) {
	var root, second yaml.Node
	var value any
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	err := decoder.Decode(&root)
	if err == nil {
		err = root.Decode(&value)
	}
	empty := errors.Is(err, io.EOF) || err == nil && value == nil
	if err == nil {
		err = decoder.Decode(&second)
	}
	switch {
	case empty:
		mistakes.add(1, "the file is empty; `batondiff learn` drafts one")
	case err != nil && !errors.Is(err, io.EOF):
		addYAMLError(mistakes, err)
	case len(second.Content) > 0 && second.Content[0].ShortTag() != "!!null":
		mistakes.add(second.Line, "a second document starts; remove the --- and merge the two")
	default:
		for _, fault := range faults(fileSchema()[fileSchemaURL].Validate(jsonValue(value))) {
			addSchemaFault(mistakes, root.Content[0], fault)
		}
	}
	if len(mistakes.List) == 0 {
		addYAMLError(mistakes, root.Decode(&file))
	}
	return file
}

var yamlLine = regexp.MustCompile(`line (\d+): (.*)`)

func addYAMLError(mistakes *Mistakes, err error) {
	if err == nil {
		return
	}
	found := yamlLine.FindAllStringSubmatch(err.Error(), -1)
	if found == nil {
		found = [][]string{{"", "1", strings.TrimPrefix(err.Error(), "yaml: ")}}
	}
	advice := "; indent with spaces, close brackets, and quote text that holds \": \" or starts with * or a quote"
	if _, wellFormed := errors.AsType[*yaml.TypeError](err); wellFormed {
		advice = ""
	}
	for _, parts := range found {
		line, _ := strconv.Atoi(parts[1])
		mistakes.add(line, "%s%s", parts[2], advice)
	}
}

// jsonValue leaves only the types that JSON has.
func jsonValue(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for key, item := range value {
			value[key] = jsonValue(item)
		}
	case map[any]any:
		object := map[string]any{}
		for key, item := range value {
			object[fmt.Sprint(key)] = jsonValue(item)
		}
		return object
	case []any:
		for i, item := range value {
			value[i] = jsonValue(item)
		}
	case time.Time:
		return strings.TrimSuffix(value.Format(time.RFC3339), "T00:00:00Z")
	case float64:
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return fmt.Sprint(value)
		}
	}
	return value
}

const fileSchemaURL = "mem:///schema#"

// fileSchema holds the file's schema and each part of it, by location.
var fileSchema = sync.OnceValue(func() map[string]*jsonschema.Schema {
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(Schema))
	var root *jsonschema.Schema
	if err == nil {
		root, err = compileSchema(document)
	}
	if err != nil {
		panic(err) // The schema is embedded.
	}
	parts := map[string]*jsonschema.Schema{}
	var add func(*jsonschema.Schema)
	add = func(s *jsonschema.Schema) {
		if s == nil || parts[s.Location] != nil {
			return
		}
		parts[s.Location] = s
		values, _ := s.AdditionalProperties.(*jsonschema.Schema)
		for _, part := range slices.AppendSeq([]*jsonschema.Schema{s.Ref, s.Items2020, values}, maps.Values(s.Properties)) {
			add(part)
		}
	}
	add(root)
	return parts
})

var typeNames = map[string]string{
	"object": "keys with values", "array": "a list", "string": "text", "number": "a number",
	"integer": "a whole number", "boolean": "true or false", "null": "empty",
}

func addSchemaFault(mistakes *Mistakes, root *yaml.Node, fault *jsonschema.ValidationError) {
	path := fault.InstanceLocation
	line, where := lineOf(root, path), "the file"
	for i, key := range path {
		if _, err := strconv.Atoi(key); err != nil || i == 0 {
			where = key
		} else {
			where = "an item of " + where
		}
	}
	switch k := fault.ErrorKind.(type) {
	case *kind.AdditionalProperties:
		known := slices.Collect(maps.Keys(fileSchema()[fault.SchemaURL].Properties))
		for _, key := range k.Properties {
			mistakes.add(lineOf(root, append(slices.Clip(path), key)), "unknown key %q in %s; %s", key, where, Suggest(key, known))
		}
	case *kind.Required:
		mistakes.add(line, "%s lacks a key; add %s", where, strings.Join(k.Missing, " and "))
	case *kind.Type:
		var wanted []string
		for _, name := range k.Want {
			if name != "null" && (name != "number" || !slices.Contains(k.Want, "string")) {
				wanted = append(wanted, typeNames[name])
			}
		}
		mistakes.add(line, "%s is %s; write %s", where, typeNames[k.Got], strings.Join(wanted, ", or "))
	case *kind.MinLength:
		mistakes.add(line, "%s is empty; write some text, or remove it", where)
	case *kind.Const:
		mistakes.add(line, "%s is %#v; this batondiff reads %v", where, k.Got, k.Want)
	default:
		mistakes.add(line, "%s is out of range (%s)", where, explain(fault))
	}
}

// lineOf follows keys and indexes as far as the document has them.
func lineOf(node *yaml.Node, path []string) int {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if len(path) == 0 {
		return node.Line
	}
	if i, err := strconv.Atoi(path[0]); err == nil && node.Kind == yaml.SequenceNode && i < len(node.Content) {
		return lineOf(node.Content[i], path[1:])
	}
	for pair := range slices.Chunk(node.Content, 2) {
		switch {
		case pair[0].Value != path[0]:
		case len(path) == 1:
			return pair[0].Line
		default:
			return lineOf(pair[len(pair)-1], path[1:])
		}
	}
	return node.Line
}
