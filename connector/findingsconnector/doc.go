//go:generate go tool mdatagen metadata.yaml

// Package findingsconnector hands the spans that batondiff added to pipelines of their own,
// as traces, log events or metrics.
package findingsconnector
