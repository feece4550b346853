package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"
	"text/template"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/endpoint"
	"github.com/batondiff/batondiff/internal/ledger"
)

const defaultConfigHelp = `Without --config, batondiff takes OTLP on localhost ports 4317 (gRPC) and 4318 (HTTP), prints its incidents
and shows them at http://localhost:4319. --set changes single values of that configuration, and so do these variables:

  BATONDIFF_FORWARD          an OTLP endpoint that gets everything, such as jaeger:4317 or http://tempo:4318
  BATONDIFF_FORWARD_HEADERS  headers for that endpoint, as name=value,name=value
  BATONDIFF_CONTRACTS        a file of agents, contracts and mutes
  BATONDIFF_WEBHOOK          a URL, or a Slack incoming webhook, that is told when an incident opens or ends
  BATONDIFF_WEBHOOK_SECRET   the key that signs those messages, from: openssl rand -base64 32
  BATONDIFF_METRICS          an address on which to serve metrics to Prometheus, such as localhost:8889
  BATONDIFF_TRACE_URL        the address of a trace in your backend, such as http://localhost:16686/trace/{trace_id}
  BATONDIFF_GRAFANA_URL      the address of a Grafana with batondiff's dashboards, for links from the page
  BATONDIFF_LEDGER           a SQLite file or postgres:// URL in which to keep every chain
  BATONDIFF_STATE            the folder for incidents, baselines and undelivered telemetry, or none; by default in your state folder
  BATONDIFF_UI               another address for the page
  BATONDIFF_UI_TOKEN         a password for the page, which is then served on BATONDIFF_HOST
  BATONDIFF_GUARD            an address on which to answer agents that ask before they act, such as localhost:4320
  BATONDIFF_GUARD_TOKEN      the token that they must give, which an address beyond localhost needs
  BATONDIFF_HOST             the address to listen on, such as 0.0.0.0 in a container
  BATONDIFF_HASH_KEY         a secret for the hashes of your values; made by itself, except for PostgreSQL and gateways`

const uiPort = "4319"

//go:embed default.yaml.tmpl
var defaultConfigTemplate string

// defaults fills in the template of the default configuration.
type defaults struct {
	GRPC, HTTP string
	Forward    *forward
	Ledger     string
	// State is the setting of the state folder, and TakeOver an earlier one.
	State, TakeOver string
	// UI is the page's address. Without a token it stays on localhost.
	UI       string
	HasToken bool
	// Guard is empty unless it was asked for, and stays on localhost in the same way.
	Guard         string
	GuardHasToken bool

	Contracts, Metrics, TraceURL, GrafanaURL string
	Webhook, WebhookSecret                   string
}

// Slack reports whether the webhook is one of Slack's, which takes a message of its own form.
func (d defaults) Slack() bool {
	u, err := url.Parse(d.Webhook)
	return err == nil && strings.EqualFold(u.Hostname(), "hooks.slack.com") && strings.HasPrefix(u.Path, "/services/")
}

// LedgerKey is the option that takes the ledger's location.
func (d defaults) LedgerKey() string {
	if ledger.IsDSN(d.Ledger) {
		return "dsn"
	}
	return "path"
}

// Exporter is the id of the exporter that gets the user's telemetry.
func (d defaults) Exporter() string {
	if d.Forward == nil {
		return "nop"
	}
	return d.Forward.Exporter
}

// useDefaultConfig supplies --config where the user gave none. The Collector's own default,
// ResolverSettings.URIs, is discarded by a lone --set (v0.165.0).
func useDefaultConfig(cmd *cobra.Command, _ []string) error {
	config := cmd.Flags().Lookup("config")
	if config == nil || config.Changed || cmd.Flags().Lookup("set") == nil {
		return nil
	}
	d, err := readDefaults(os.Getenv)
	if err != nil {
		return badInput(err)
	}
	// The prometheus exporter would stop the collector, and with it the user's telemetry.
	if d.Metrics != "" && !cmd.HasParent() {
		if listener, err := net.Listen("tcp", d.Metrics); err != nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "Warning: metrics are not served; everything else goes on: %v\n", err)
			d.Metrics = ""
		} else {
			listener.Close()
		}
	}
	return config.Value.Set("yaml:" + d.yaml())
}

func readDefaults(getenv func(string) string) (d defaults, err error) {
	setting := func(name string) string { return strings.TrimSpace(getenv(name)) }
	host := listenHost(getenv)
	d = defaults{
		GRPC: net.JoinHostPort(host, grpcPort), HTTP: net.JoinHostPort(host, httpPort), Ledger: setting("BATONDIFF_LEDGER"),
		Contracts: setting("BATONDIFF_CONTRACTS"), TraceURL: setting("BATONDIFF_TRACE_URL"), GrafanaURL: setting("BATONDIFF_GRAFANA_URL"),
		HasToken: setting("BATONDIFF_UI_TOKEN") != "",
		Webhook:  setting("BATONDIFF_WEBHOOK"), WebhookSecret: setting("BATONDIFF_WEBHOOK_SECRET"),
	}
	d.State, d.TakeOver = stateSettings(setting("BATONDIFF_STATE"), d.Ledger)
	if d.Webhook != "" && !endpoint.IsAddress(d.Webhook) {
		return d, errors.New("BATONDIFF_WEBHOOK: want an http:// or https:// address")
	}
	if d.Metrics, err = listenAddress(setting("BATONDIFF_METRICS"), host); err != nil {
		return d, fmt.Errorf("BATONDIFF_METRICS: %w", err)
	}
	guardHost := "localhost"
	if d.GuardHasToken = setting("BATONDIFF_GUARD_TOKEN") != ""; d.GuardHasToken {
		guardHost = host
	}
	if d.Guard, err = listenAddress(setting("BATONDIFF_GUARD"), guardHost); err != nil {
		return d, fmt.Errorf("BATONDIFF_GUARD: %w", err)
	}
	if !d.HasToken {
		host = "localhost"
	}
	if d.UI, err = listenAddress(cmp.Or(setting("BATONDIFF_UI"), uiPort), host); err != nil {
		return d, fmt.Errorf("BATONDIFF_UI: %w", err)
	}
	if endpoint := setting("BATONDIFF_FORWARD"); endpoint != "" {
		if d.Forward, err = parseForward(endpoint); err != nil {
			return d, fmt.Errorf("BATONDIFF_FORWARD: %w", err)
		}
		if d.Forward.Headers, err = parseHeaders(setting("BATONDIFF_FORWARD_HEADERS")); err != nil {
			return d, fmt.Errorf("BATONDIFF_FORWARD_HEADERS: %w", err)
		}
	}
	return d, nil
}

func (d defaults) yaml() string {
	var yaml strings.Builder
	parsed := template.Must(template.New("").Funcs(template.FuncMap{"quote": quoteConfigValue}).Parse(defaultConfigTemplate))
	if err := parsed.Execute(&yaml, d); err != nil {
		panic(err) // The template is ours, and a Builder takes everything.
	}
	return yaml.String()
}

// listenAddress reads a host and a port, with or without http:// before it, or a port alone.
func listenAddress(text, defaultHost string) (string, error) {
	if text == "" {
		return "", nil
	}
	if text = strings.TrimSuffix(strings.TrimPrefix(text, "http://"), "/"); !strings.Contains(text, ":") {
		text = ":" + text
	}
	host, port, err := net.SplitHostPort(text)
	if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
		return "", errors.New("want host:port or a port, such as localhost:8889")
	}
	return net.JoinHostPort(cmp.Or(host, defaultHost), port), nil
}

func listenHost(getenv func(string) string) string {
	return cmp.Or(strings.Trim(strings.TrimSpace(getenv("BATONDIFF_HOST")), "[]"), "localhost")
}

// quoteConfigValue keeps a value from being read as YAML or as a ${reference}.
func quoteConfigValue(value string) string {
	return strconv.Quote(strings.ReplaceAll(value, "$", "$$"))
}
