package main

import (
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

// gatewayConnectors lists the findings connectors that feed a history tier. Such a collector has no history
// processor, has a hash_key to share, and sends the connector's spans to a peer that gets none of the user's.
func gatewayConnectors(conf *confmap.Conf) (ids []string) {
	sharesKey := func(id string) bool { return conf.IsSet("processors::" + id + "::hash_key") }
	if len(usedComponents(conf, "processors", "history")) > 0 || !slices.ContainsFunc(usedComponents(conf, "processors", "handoff"), sharesKey) {
		return nil
	}
	var backends []string
	for _, p := range pipelines(conf) {
		if len(ofType(p["receivers"], "findings")) < len(p["receivers"]) {
			backends = append(backends, p["exporters"]...)
		}
	}
	for id, p := range pipelines(conf) {
		peers := ofType(p["exporters"], "otlp_grpc", "otlp_http", "otlp", "otlphttp", "kafka")
		if strings.HasPrefix(id, "traces") && len(peers) > 0 && !slices.ContainsFunc(peers, func(peer string) bool { return slices.Contains(backends, peer) }) {
			ids = append(ids, ofType(p["receivers"], "findings")...)
		}
	}
	return ids
}
