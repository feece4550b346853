package record

import (
	"encoding/json"
	"reflect"
	"strings"

	"go.opentelemetry.io/collector/pdata/pcommon"
)

const recordKey = prefix + "record"

// putRecord writes the abridged record, which any exporter may send on, and keeps the whole one beside it.
func putRecord(attrs pcommon.Map, r Record) {
	abridged := r.Abridge()
	written := encode(abridged)
	if len(written) > maxAttributeBytes {
		abridged.Abridged = true
		written = fitted(abridged)
	}
	switch {
	case written == "":
	case abridged.Abridged == r.Abridged:
		attrs.PutStr(recordKey, written)
	case r.Finding != nil: // Its texts may be pieces of whole messages, which a reader that keeps it would keep too.
		putWithWhole(attrs, written, whole{json: encode(r)})
	default:
		putWithWhole(attrs, written, whole{json: encode(r), record: new(r)})
	}
}

// encode is empty only for a number that is not finite. The span then still shows what was found.
func encode(r Record) string {
	var data strings.Builder
	if json.NewEncoder(&data).Encode(&r) != nil {
		return ""
	}
	return strings.TrimSuffix(data.String(), "\n")
}

// fitted cuts a record's texts and lists until it fits an attribute, since JSON that a backend has cut cannot be read.
func fitted(r Record) string {
	const idBytes, bytesPerItem = 32, 32
	for bytes := maxAttributeBytes / 2; bytes >= idBytes; bytes /= 2 {
		var short Record
		if json.Unmarshal([]byte(encode(r)), &short) != nil {
			return ""
		}
		cut(reflect.ValueOf(&short), bytes, bytes/bytesPerItem)
		if written := encode(short); len(written) <= maxAttributeBytes {
			return written
		}
	}
	bare := Record{Version: r.Version, ChainID: r.ChainID, TraceID: r.TraceID, Abridged: true}
	switch {
	case r.Summary != nil:
		bare.Summary = &Summary{ID: r.Summary.ID, Revision: r.ID(), Flagged: r.Summary.Flagged}
	case r.Handoff != nil:
		bare.Handoff = &Handoff{ID: r.ID(), Checked: r.Handoff.Checked}
	default:
		bare.Finding = &Finding{ID: r.ID(), Kind: r.Finding.Kind, Severity: r.Finding.Severity}
	}
	return encode(bare)
}

// cut shortens every text and every list in a value, in place.
func cut(v reflect.Value, bytes, items int) {
	switch v.Kind() {
	case reflect.Pointer:
		cut(v.Elem(), bytes, items)
	case reflect.String:
		v.SetString(shortened(v.String(), bytes))
	case reflect.Slice:
		v.SetLen(min(v.Len(), items))
		for i := range v.Len() {
			cut(v.Index(i), bytes, items)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				cut(value, bytes, items)
			}
		}
	}
}
