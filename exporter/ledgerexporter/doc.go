//go:generate go tool mdatagen metadata.yaml

// Package ledgerexporter stores what batondiff found in an append-only, hash-linked ledger,
// in SQLite or PostgreSQL.
package ledgerexporter
