package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
	"text/template"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/ledger"
)

const defaultConfigHelp = `Without --config, batondiff takes OTLP on localhost ports 4317 (gRPC) and 4318 (HTTP) and prints
its findings. --set changes single values of that configuration, and so do these variables:

  BATONDIFF_FORWARD          an OTLP endpoint that gets everything, such as jaeger:4317 or http://tempo:4318
  BATONDIFF_FORWARD_HEADERS  headers for that endpoint, as name=value,name=value
  BATONDIFF_LEDGER           a SQLite file or postgres:// URL in which to keep a ledger, shown at http://localhost:4319
  BATONDIFF_STATE            the folder for baselines and undelivered telemetry, or none; by default in your state folder
  BATONDIFF_UI_TOKEN         a password for that page, which is then served on BATONDIFF_HOST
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
	// SharedUI is the page's address when it has a token. Without one it stays on localhost.
	SharedUI string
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
	yaml, err := defaultConfig(os.Getenv)
	if err != nil {
		return badInput(err)
	}
	return config.Value.Set("yaml:" + yaml)
}

func defaultConfig(getenv func(string) string) (string, error) {
	setting := func(name string) string { return strings.TrimSpace(getenv(name)) }
	host := listenHost(getenv)
	d := defaults{GRPC: net.JoinHostPort(host, grpcPort), HTTP: net.JoinHostPort(host, httpPort), Ledger: setting("BATONDIFF_LEDGER")}
	d.State, d.TakeOver = stateSettings(setting("BATONDIFF_STATE"), d.Ledger)
	if setting("BATONDIFF_UI_TOKEN") != "" {
		d.SharedUI = net.JoinHostPort(host, uiPort)
	}
	if endpoint := setting("BATONDIFF_FORWARD"); endpoint != "" {
		var err error
		if d.Forward, err = parseForward(endpoint); err != nil {
			return "", fmt.Errorf("BATONDIFF_FORWARD: %w", err)
		}
		if d.Forward.Headers, err = parseHeaders(setting("BATONDIFF_FORWARD_HEADERS")); err != nil {
			return "", fmt.Errorf("BATONDIFF_FORWARD_HEADERS: %w", err)
		}
	}
	var yaml strings.Builder
	parsed := template.Must(template.New("").Funcs(template.FuncMap{"quote": quoteConfigValue}).Parse(defaultConfigTemplate))
	err := parsed.Execute(&yaml, d)
	return yaml.String(), err
}

func listenHost(getenv func(string) string) string {
	return cmp.Or(strings.Trim(strings.TrimSpace(getenv("BATONDIFF_HOST")), "[]"), "localhost")
}

// quoteConfigValue keeps a value from being read as YAML or as a ${reference}.
func quoteConfigValue(value string) string {
	return strconv.Quote(strings.ReplaceAll(value, "$", "$$"))
}
