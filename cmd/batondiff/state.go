package main

import (
	"context"
	"errors"
	"maps"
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
	if !conf.IsSet("extensions::state") {
		return nil
	}
	return enable(conf, "state")
}

func enable(conf *confmap.Conf, extension string) error {
	enabled, _ := conf.Get("service::extensions").([]any)
	if slices.Contains(enabled, any(extension)) {
		return nil
	}
	return conf.Merge(confmap.NewFromStringMap(map[string]any{"service::extensions": append(enabled, extension)}))
}

// incidentsSupplier gives the incidents extension to every configuration that can tell of an incident.
type incidentsSupplier struct{}

func (incidentsSupplier) Convert(_ context.Context, conf *confmap.Conf) error {
	extensions, _ := conf.Get("extensions").(map[string]any)
	if own := ofType(slices.Sorted(maps.Keys(extensions)), "incidents"); len(own) > 0 {
		return enable(conf, own[0])
	}
	if !slices.ContainsFunc([]string{"findings", "report", "webhook", "ledger"}, func(teller string) bool {
		return len(usedComponents(conf, "exporters", teller)) > 0
	}) {
		return nil
	}
	settings := map[string]any{}
	for _, id := range usedComponents(conf, "processors", "history") {
		if storage := text(conf, "processors::"+id+"::storage"); storage != "" {
			settings["storage"] = storage
		}
	}
	if conf.IsSet("extensions::state") {
		settings["storage"] = "state"
	}
	return errors.Join(conf.Merge(confmap.NewFromStringMap(map[string]any{"extensions::incidents": settings})), enable(conf, "incidents"))
}
