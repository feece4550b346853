package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/batondiff/batondiff/internal/report"
)

// writeWithSchema writes an object with "schema" as its first key.
func writeWithSchema(w io.Writer, object any) error {
	keys, err := json.Marshal(object)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	if err := json.Indent(&out, fmt.Appendf(nil, "{\"schema\":%d,%s\n", report.JSONSchema, keys[1:]), "", "  "); err != nil {
		return err
	}
	_, err = out.WriteTo(w)
	return err
}
