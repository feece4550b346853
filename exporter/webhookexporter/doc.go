//go:generate go tool mdatagen metadata.yaml

// Package webhookexporter tells people and programs about batondiff's findings, once for each
// fault, in messages signed to the Standard Webhooks specification.
package webhookexporter
