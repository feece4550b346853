package judge

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.opentelemetry.io/collector/config/confighttp"
	"go.opentelemetry.io/collector/config/configopaque"
	"go.opentelemetry.io/collector/confmap"

	"github.com/batondiff/batondiff/internal/endpoint"
)

// Config is the judge section of the handoff processor.
type Config struct {
	// Client's endpoint is the base address of an OpenAI-compatible API, which mostly ends in /v1.
	Client confighttp.ClientConfig `mapstructure:",squash"`
	Model  string                  `mapstructure:"model"`
	APIKey configopaque.String     `mapstructure:"api_key"`
	// Parameters are added to the body of every request. A null removes a key.
	Parameters map[string]any `mapstructure:"parameters"`

	// SamplingPercentage is the share of chains that is judged, and Flagged adds every flagged one.
	SamplingPercentage float64 `mapstructure:"sampling_percentage"`
	Flagged            bool    `mapstructure:"flagged"`
	// Rubrics adds questions by name, or replaces a built-in one. An empty question removes it.
	Rubrics map[string]string `mapstructure:"rubrics"`
	// SecondOpinions is how many narrow questions about its diffs a chain may get.
	SecondOpinions int `mapstructure:"second_opinions"`

	// MaxInputTokens bounds the transcript of a chain, and MaxOutputTokens each reply.
	MaxInputTokens  int `mapstructure:"max_input_tokens"`
	MaxOutputTokens int `mapstructure:"max_output_tokens"`
	TokensPerHour   int `mapstructure:"tokens_per_hour"`
	// QueueSize is how many chains may wait, and Concurrency how many are judged at once.
	QueueSize   int `mapstructure:"queue_size"`
	Concurrency int `mapstructure:"concurrency"`
}

// DefaultConfig lacks only an endpoint and a model.
func DefaultConfig() Config {
	client := confighttp.NewDefaultClientConfig()
	client.Timeout = time.Minute
	return Config{
		Client: client, SamplingPercentage: 5, SecondOpinions: 2,
		MaxInputTokens: 2000, MaxOutputTokens: 1500, TokensPerHour: 1_000_000, QueueSize: 100, Concurrency: 2,
	}
}

// Unmarshal keeps the client's own Unmarshal from hiding misspelt keys.
func (c *Config) Unmarshal(conf *confmap.Conf) error { return conf.Unmarshal(c) }

const maxRubrics = 16

var rubricName = regexp.MustCompile(`^[\pL\pN_.-]{1,64}$`)

// Validate reports every option that is wrong. It does not repeat the endpoint, which may hold a secret.
func (c Config) Validate() error {
	var errs []error
	if !endpoint.IsAddress(c.Client.Endpoint) {
		errs = append(errs, errors.New("endpoint must be an http:// or https:// address, such as http://localhost:11434/v1"))
	}
	if strings.TrimSpace(c.Model) == "" {
		errs = append(errs, errors.New("model must name the model to ask"))
	}
	if !(c.SamplingPercentage >= 0 && c.SamplingPercentage <= 100) {
		errs = append(errs, fmt.Errorf("sampling_percentage is %v; it must be from 0 to 100", c.SamplingPercentage))
	}
	if c.Client.Timeout <= 0 {
		errs = append(errs, errors.New("timeout must be positive"))
	}
	for _, o := range []struct {
		name             string
		value, low, high int
	}{
		{"second_opinions", c.SecondOpinions, 0, 20},
		{"max_input_tokens", c.MaxInputTokens, 200, 100_000},
		{"max_output_tokens", c.MaxOutputTokens, 16, 100_000},
		{"tokens_per_hour", c.TokensPerHour, c.MaxInputTokens + c.MaxOutputTokens, 1<<31 - 1},
		{"queue_size", c.QueueSize, 1, 10_000},
		{"concurrency", c.Concurrency, 1, 64},
	} {
		if o.value < o.low || o.value > o.high {
			errs = append(errs, fmt.Errorf("%s is %d; it must be from %d to %d", o.name, o.value, o.low, o.high))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.Rubrics)) {
		if !rubricName.MatchString(name) {
			errs = append(errs, fmt.Errorf("rubrics names %q; a name has up to 64 letters, digits, dots, dashes and underscores", name))
		}
	}
	if n := len(c.rubrics()); n > maxRubrics {
		errs = append(errs, fmt.Errorf("there are %d rubrics; the most is %d", n, maxRubrics))
	}
	return errors.Join(errs...)
}
