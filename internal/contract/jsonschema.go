package contract

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// compileSchema follows no reference out of the document.
func compileSchema(document any) (*jsonschema.Schema, error) {
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(jsonschema.SchemeURLLoader{})
	if err := compiler.AddResource(strings.TrimSuffix(fileSchemaURL, "#"), document); err != nil {
		return nil, err
	}
	return compiler.Compile(fileSchemaURL)
}

// faults returns the innermost causes of a failed validation, always in the same order.
func faults(err error) []*jsonschema.ValidationError {
	fault, ok := errors.AsType[*jsonschema.ValidationError](err)
	if !ok {
		return nil
	}
	if len(fault.Causes) == 0 {
		return []*jsonschema.ValidationError{fault}
	}
	var list []*jsonschema.ValidationError
	for _, cause := range fault.Causes {
		list = append(list, faults(cause)...)
	}
	slices.SortStableFunc(list, func(a, b *jsonschema.ValidationError) int {
		return cmp.Or(slices.Compare(a.InstanceLocation, b.InstanceLocation), cmp.Compare(a.SchemaURL, b.SchemaURL))
	})
	return list
}

// explain may quote the value that failed.
func explain(fault *jsonschema.ValidationError) string {
	if extra, ok := fault.ErrorKind.(*kind.AdditionalProperties); ok {
		slices.Sort(extra.Properties)
	}
	return fault.ErrorKind.LocalizedString(message.NewPrinter(language.English))
}

// faultyProperty names what failed in the schema's own words, so that it holds nothing from a trace.
func faultyProperty(fault *jsonschema.ValidationError) string {
	if required, ok := fault.ErrorKind.(*kind.Required); ok {
		return required.Missing[0]
	}
	parts := strings.Split(fault.SchemaURL, "/")
	for i := len(parts) - 2; i >= 0; i-- {
		if name, err := url.PathUnescape(parts[i+1]); parts[i] == "properties" && err == nil {
			return name
		}
	}
	return "payload"
}
