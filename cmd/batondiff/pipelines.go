package main

import (
	"context"
	"maps"
	"slices"
	"strings"

	"go.opentelemetry.io/collector/confmap"
)

func text(conf *confmap.Conf, key string) string {
	value, _ := conf.Get(key).(string)
	return value
}

// usedComponents lists the receivers, processors or exporters of a type that some pipeline names.
func usedComponents(conf *confmap.Conf, role, componentType string) (ids []string) {
	for _, p := range pipelines(conf) {
		ids = append(ids, ofType(p[role], componentType)...)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// pipelines gives the ids of each pipeline's components, by their role.
func pipelines(conf *confmap.Conf) (byID map[string]map[string][]string) {
	if section, err := conf.Sub("service::pipelines"); err == nil {
		_ = section.Unmarshal(&byID) // The Collector says what is wrong with it.
	}
	return byID
}

func ofType(ids []string, types ...string) []string {
	return slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		componentType, _, _ := strings.Cut(id, "/")
		return !slices.Contains(types, componentType)
	})
}

func includeValuesKey(connector string) string {
	return "connectors::" + connector + "::traces::include_values"
}

// isGateway reports whether the collector sends whole records away, and has no history of its own.
func isGateway(conf *confmap.Conf) bool {
	return len(usedComponents(conf, "processors", "history")) == 0 &&
		slices.ContainsFunc(usedComponents(conf, "receivers", "findings"), func(id string) bool { return conf.Get(includeValuesKey(id)) == true })
}

// historyFeeder gives whole records to a findings connector whose spans go only to exporters named history,
// such as otlp_grpc/history, since that tier is blind without them.
type historyFeeder struct{}

func (historyFeeder) Convert(_ context.Context, conf *confmap.Conf) error {
	exporters := map[string][]string{}
	for id, p := range pipelines(conf) {
		for _, connector := range ofType(p["receivers"], "findings") {
			if strings.HasPrefix(id, "traces") {
				exporters[connector] = append(exporters[connector], p["exporters"]...)
			}
		}
	}
	elsewhere := func(id string) bool { return !strings.HasSuffix(id, "/history") }
	settings := map[string]any{}
	for connector, ids := range exporters {
		if conf.IsSet("connectors::"+connector) && !conf.IsSet(includeValuesKey(connector)) && !slices.ContainsFunc(ids, elsewhere) {
			settings[includeValuesKey(connector)] = true
		}
	}
	return conf.Merge(confmap.NewFromStringMap(settings))
}

// contractsSharer gives a history processor the contracts file of the handoff processor before it, for its mutes.
type contractsSharer struct{}

func (contractsSharer) Convert(_ context.Context, conf *confmap.Conf) error {
	settings := map[string]any{}
	for _, p := range pipelines(conf) {
		for _, handoff := range ofType(p["processors"], "handoff") {
			file := text(conf, "processors::"+handoff+"::contracts")
			for _, history := range ofType(p["processors"], "history") {
				if key := "processors::" + history; file != "" && conf.IsSet(key) && text(conf, key+"::contracts") == "" {
					settings[key+"::contracts"] = file
				}
			}
		}
	}
	return conf.Merge(confmap.NewFromStringMap(settings))
}

// policySharer gives each guard the contracts file and the stores of the handoff processor, so that there is one policy.
type policySharer struct{}

func (policySharer) Convert(_ context.Context, conf *confmap.Conf) error {
	extensions, _ := conf.Get("extensions").(map[string]any)
	settings := map[string]any{}
	for _, id := range ofType(slices.Sorted(maps.Keys(extensions)), "guard") {
		for _, handoff := range slices.Backward(usedComponents(conf, "processors", "handoff")) {
			for _, option := range []string{"::contracts", "::memory"} {
				if shared := conf.Get("processors::" + handoff + option); shared != nil && conf.Get("extensions::"+id+option) == nil {
					settings["extensions::"+id+option] = shared
				}
			}
		}
	}
	return conf.Merge(confmap.NewFromStringMap(settings))
}
