package record

import (
	"runtime"
	"strings"
	"sync"
	"unsafe"
	"weak"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// wholeKey holds a whole record on its way to another tier, or into a queue on disk.
const wholeKey = prefix + "whole"

// wholes holds each whole record for as long as a span in this process has the abridged one.
//
// It cannot be on the span, which every exporter would send on, nor in the context, which the batch processor and the
// samplers drop. Copies of a span share the bytes of its strings, so the address of the abridged record is the key,
// and the garbage collector says when the last copy has gone. A processor that replaces the record cuts the tie.
var wholes sync.Map

type whole struct {
	json string
	// record, if set, spares readers from decoding json.
	record *Record
	// abridged tells the record from a later string at the same address.
	abridged weak.Pointer[byte]
}

func address(text string) uintptr { return uintptr(unsafe.Pointer(unsafe.StringData(text))) }

// putWithWhole writes an abridged record, and ties the whole one to it.
func putWithWhole(attrs pcommon.Map, abridged string, kept whole) {
	abridged = strings.Clone(abridged) // A weak pointer needs an allocation of its own.
	attrs.PutStr(recordKey, abridged)
	key, start := address(abridged), unsafe.StringData(abridged)
	kept.abridged = weak.Make(start)
	wholes.Store(key, &kept)
	runtime.AddCleanup(start, func(kept *whole) { wholes.CompareAndDelete(key, kept) }, &kept)
}

// wholeOf is empty if the written record is all that there is.
func wholeOf(attrs pcommon.Map, written string) (w whole) {
	if kept, ok := wholes.Load(address(written)); ok && kept.(*whole).abridged.Value() == unsafe.StringData(written) {
		w = *kept.(*whole)
	}
	if enclosed, ok := attrs.Get(wholeKey); ok && enclosed.Str() != w.json {
		return whole{json: enclosed.Str()}
	}
	return w
}

// Enclose puts the whole records into the added spans, so that they can leave this process. They hold the user's values.
func Enclose(td ptrace.Traces) {
	for attrs, written := range carriers(addedSpans(td)) {
		if json := wholeOf(attrs, written).json; json != "" {
			attrs.PutStr(wholeKey, json)
		}
	}
}

// WholeBytes is about what Enclose would add to the spans.
func WholeBytes(td ptrace.Traces) (bytes int) {
	for attrs, written := range carriers(addedSpans(td)) {
		bytes += len(wholeOf(attrs, written).json)
	}
	return bytes
}

// Withheld undoes Enclose, in a copy if there is anything to undo. FromSpans still finds the whole records in this process.
func Withheld(td ptrace.Traces) ptrace.Traces {
	if !encloses(td) {
		return td
	}
	out := ptrace.NewTraces()
	td.CopyTo(out)
	for attrs, written := range carriers(addedSpans(out)) {
		if _, ok := attrs.Get(wholeKey); ok {
			putWithWhole(attrs, written, wholeOf(attrs, written))
			attrs.Remove(wholeKey)
		}
	}
	return out
}

func encloses(td ptrace.Traces) bool {
	for attrs := range carriers(addedSpans(td)) {
		if _, ok := attrs.Get(wholeKey); ok {
			return true
		}
	}
	return false
}
