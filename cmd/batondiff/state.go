package main

import (
	"context"
	"os"
	"slices"

	"go.opentelemetry.io/collector/confmap"

	"github.com/batondiff/batondiff/internal/ledger"
)

// stateSettings gives the state extension's directory, and the folder that it takes over.
// Without BATONDIFF_STATE a folder beside the ledger stays in use, as its disk may be the only one that lasts.
func stateSettings(setting, ledgerTarget string) (directory, takeOver string) {
	beside := ledgerTarget + ".state"
	if info, err := os.Stat(beside); ledgerTarget == "" || ledger.IsDSN(ledgerTarget) || err != nil || !info.IsDir() {
		return setting, ""
	}
	if setting == "" {
		return beside, ""
	}
	return setting, beside
}

// stateEnabler starts a state extension that is configured, even when a --set of service.extensions
// has replaced the list that named it.
type stateEnabler struct{}

func (stateEnabler) Convert(_ context.Context, conf *confmap.Conf) error {
	enabled, _ := conf.Get("service::extensions").([]any)
	if !conf.IsSet("extensions::state") || slices.Contains(enabled, "state") {
		return nil
	}
	return conf.Merge(confmap.NewFromStringMap(map[string]any{"service::extensions": append(enabled, "state")}))
}
