//go:generate go tool mdatagen metadata.yaml

// Package uiextension serves batondiff's page over a ledger, read-only.
package uiextension
