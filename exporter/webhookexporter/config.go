package webhookexporter

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"go.opentelemetry.io/collector/config/confighttp"
	"go.opentelemetry.io/collector/config/configopaque"
	"go.opentelemetry.io/collector/config/configoptional"
	"go.opentelemetry.io/collector/config/configretry"
	"go.opentelemetry.io/collector/exporter/exporterhelper"

	"github.com/batondiff/batondiff/internal/endpoint"
	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/record"
)

const (
	formatJSON         = "json"
	formatSlack        = "slack"
	traceIDPlaceholder = "{trace_id}"
)

// Config is the configuration of the webhook exporter.
type Config struct {
	Client confighttp.ClientConfig                                  `mapstructure:",squash"`
	Queue  configoptional.Optional[exporterhelper.QueueBatchConfig] `mapstructure:"sending_queue"`
	Retry  configretry.BackOffConfig                                `mapstructure:"retry_on_failure"`

	// Secret signs the messages. It is base64, with or without the prefix "whsec_".
	Secret configopaque.String `mapstructure:"secret"`
	// Unsigned allows JSON without a secret, so that a variable which was left unset does not.
	Unsigned bool `mapstructure:"unsigned"`
	// Format is "json" or "slack".
	Format string `mapstructure:"format"`
	// TraceURL is the address of a trace in the user's backend, with {trace_id} in place of its id.
	TraceURL string `mapstructure:"trace_url"`
	// PageURL is where those who get the messages reach batondiff's page.
	PageURL string `mapstructure:"page_url"`
	// IncludeValues adds excerpts of the user's values, and names taken from content.
	IncludeValues bool `mapstructure:"include_values"`

	// Events are those of an incident that are sent. None means all.
	Events []string `mapstructure:"events"`
	// GroupWait is how long an incident that has opened waits for more findings.
	GroupWait time.Duration `mapstructure:"group_wait"`
	// CoolDown turns reminders on, and is the least time from one message about an incident to a reminder.
	CoolDown *time.Duration `mapstructure:"cool_down"`

	// A finding is sent when it matches Include and not Exclude. An empty selector is ignored.
	Include Selector `mapstructure:"include"`
	Exclude Selector `mapstructure:"exclude"`

	_ struct{}
}

// Selector matches a finding that is in each of its lists that is not empty, in any letter case.
type Selector struct {
	Owners     []string `mapstructure:"owners"`
	Classes    []string `mapstructure:"classes"`
	Severities []string `mapstructure:"severities"`
	Kinds      []string `mapstructure:"kinds"`

	_ struct{}
}

// Validate reports every mistake. It repeats neither the endpoint nor the secret, as both give access.
func (c *Config) Validate() error {
	var errs []error
	if !endpoint.IsAddress(c.Client.Endpoint) {
		errs = append(errs, errors.New("endpoint must be an http:// or https:// address"))
	}
	if c.Format != formatJSON && c.Format != formatSlack {
		errs = append(errs, fmt.Errorf("format must be json or slack, not %q", c.Format))
	}
	if _, err := c.signer(); err != nil {
		errs = append(errs, errors.New(`secret must be base64, with or without "whsec_" before it; make one with: openssl rand -base64 32`))
	}
	if c.TraceURL != "" && (!strings.Contains(c.TraceURL, traceIDPlaceholder) || !endpoint.IsAddress(c.TraceURL)) {
		errs = append(errs, errors.New("trace_url must be an http:// or https:// address that holds "+traceIDPlaceholder))
	}
	if c.PageURL != "" && !endpoint.IsAddress(c.PageURL) {
		errs = append(errs, errors.New("page_url must be an http:// or https:// address"))
	}
	errs = append(errs, allKnown("events", c.Events, incident.EventTypes...))
	if c.GroupWait < 0 || c.CoolDown != nil && *c.CoolDown < 0 {
		errs = append(errs, errors.New("group_wait and cool_down must not be negative"))
	}
	return errors.Join(errs...)
}

// signer is nil where the address is the only secret.
func (c *Config) signer() (*standardwebhooks.Webhook, error) {
	if c.Secret == "" && (c.Format == formatSlack || c.Unsigned) {
		return nil, nil
	}
	return standardwebhooks.NewWebhook(strings.TrimSpace(string(c.Secret)))
}

func (c *Config) selects(f record.Finding) bool {
	return c.Include.matches(f) && (c.Exclude.empty() || !c.Exclude.matches(f))
}

// Validate refuses a name that no finding has, which would silence the webhook unnoticed.
func (s *Selector) Validate() error {
	return errors.Join(
		allKnown("classes", s.Classes, record.Quality, record.Infrastructure),
		allKnown("severities", s.Severities, record.Warning, record.Error),
		allKnown("kinds", s.Kinds, record.Kinds...),
	)
}

func allKnown[T ~string](key string, names []string, known ...T) error {
	for _, name := range names {
		if !slices.Contains(known, T(strings.ToLower(name))) {
			return fmt.Errorf("%s: %q is not one of %v", key, name, known)
		}
	}
	return nil
}

func (s *Selector) empty() bool {
	return len(s.Owners)+len(s.Classes)+len(s.Severities)+len(s.Kinds) == 0
}

func (s *Selector) matches(f record.Finding) bool {
	return admits(s.Owners, f.Owner) && admits(s.Classes, string(f.Class)) &&
		admits(s.Severities, string(f.Severity)) && admits(s.Kinds, string(f.Kind))
}

func admits(names []string, name string) bool {
	return len(names) == 0 || slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}
