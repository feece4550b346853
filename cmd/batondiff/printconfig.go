package main

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"go.opentelemetry.io/collector/confmap"
	"go.yaml.in/yaml/v3"
)

const (
	writtenMode = "written"
	redacted    = "[REDACTED]"
)

// secretVariables are those whose values the built-in configuration holds as they are.
var secretVariables = []string{"BATONDIFF_LEDGER", "BATONDIFF_WEBHOOK", "BATONDIFF_WEBHOOK_SECRET"}

// recorded is a flag that also lists what it was set to.
type recorded struct {
	pflag.Value
	values []string
}

func (r *recorded) Set(value string) error {
	r.values = append(r.values, value)
	return r.Value.Set(value)
}

// printAsWritten gives the Collector's print-config a default mode whose output can be read back. That of its
// own modes cannot: an option that is off comes out as null, which turns it on (v0.165.0).
func printAsWritten(cmd *cobra.Command) {
	cmd.Short = "Print the configuration, as a start for a file of your own"
	cmd.Long = cmd.Short + `.

By default it is the options that are set, with references to variables as they are and other secrets as ` + redacted + `.
--mode redacted and --mode unredacted give every option with its value, which is not meant to be read back.`
	mode, configs, sets := cmd.Flag("mode"), &recorded{Value: cmd.Flag("config").Value}, &recorded{Value: cmd.Flag("set").Value}
	cmd.Flag("config").Value, cmd.Flag("set").Value = configs, sets
	mode.DefValue, mode.Usage = writtenMode, "written, redacted or unredacted"
	stock := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if mode.Changed && !strings.EqualFold(mode.Value.String(), writtenMode) {
			return stock(cmd, args)
		}
		// The stock command validates, and knows which options are secrets.
		out, shown := cmd.OutOrStdout(), new(bytes.Buffer)
		cmd.SetOut(shown)
		defer cmd.SetOut(out)
		var mask any
		if err := mode.Value.Set("redacted"); err != nil {
			return err
		} else if err := stock(cmd, args); err != nil {
			return err
		} else if err := yaml.Unmarshal(shown.Bytes(), &mask); err != nil {
			return err
		}
		uris := configs.values
		for _, set := range sets.values {
			key, value, _ := strings.Cut(set, "=")
			uris = append(uris, "yaml:"+strings.TrimSpace(strings.ReplaceAll(key, ".", "::"))+": "+strings.TrimSpace(value))
		}
		resolver, err := confmap.NewResolver(resolverSettings(uris...))
		if err != nil {
			return err
		}
		defer resolver.Shutdown(cmd.Context()) //nolint:errcheck // Nothing is being watched.
		if _, err := resolver.Resolve(cmd.Context()); err != nil {
			return err
		}
		return writeConfig(out, cmd.Flag("format").Value.String(), withoutSecrets(resolver.UnexpandedConf().ToStringMap(), mask))
	}
}

func writeConfig(out io.Writer, format string, config any) error {
	if strings.EqualFold(format, formatJSON) {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(config)
	}
	encoder := yaml.NewEncoder(out)
	encoder.SetIndent(2)
	return encoder.Encode(config)
}

// withoutSecrets hides what the mask, the same configuration as the Collector redacts it, has hidden.
func withoutSecrets(written, mask any) any {
	switch value := written.(type) {
	case map[string]any:
		masks, sameShape := mask.(map[string]any)
		for key := range value {
			if sameShape {
				value[key] = withoutSecrets(value[key], masks[key])
			} else {
				value[key] = withoutSecrets(value[key], mask) // Headers are written as a map and shown as a list.
			}
		}
	case []any:
		masks, _ := mask.([]any)
		for i := range value {
			if len(masks) == len(value) {
				mask = masks[i]
			}
			value[i] = withoutSecrets(value[i], mask)
		}
	case string:
		for _, name := range secretVariables {
			set := strings.TrimSpace(os.Getenv(name))
			if set != "" && value == strings.ReplaceAll(set, "$", "$$") {
				return "${env:" + name + "}"
			}
		}
		if hidesSecret(mask) && !onlyReference.MatchString(value) {
			return redacted
		}
	}
	return written
}

// onlyReference matches a value that is in a variable or a file, and has no default here.
var onlyReference = regexp.MustCompile(`^(\pL+ )?\$\{(\w+:)?[^:}]+(:-)?\}$`)

func hidesSecret(mask any) bool {
	switch mask := mask.(type) {
	case map[string]any:
		return slices.ContainsFunc(slices.Collect(maps.Values(mask)), hidesSecret)
	case []any:
		return slices.ContainsFunc(mask, hidesSecret)
	}
	return mask == redacted
}
