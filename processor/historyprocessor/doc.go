//go:generate go tool mdatagen metadata.yaml

// Package historyprocessor compares chains of AI agents with those before them. It reads the spans
// that the handoff processor added, adds its own, and passes everything on unchanged.
package historyprocessor
