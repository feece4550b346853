//go:generate go tool mdatagen metadata.yaml

// Package handoffprocessor rebuilds chains of AI agents from traces, compares what passed between
// them, and adds spans that say what was lost. The user's spans and logs pass through unchanged.
package handoffprocessor
