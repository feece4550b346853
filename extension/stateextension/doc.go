//go:generate go tool mdatagen metadata.yaml

// Package stateextension is a storage extension whose failures never stop the collector.
package stateextension
