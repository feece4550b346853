package webhookexporter

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer/consumererror"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/pdata/plog"
)

// newMessage wraps a finished body as a log record, which the exporter helper can queue, store
// and retry. Every attempt thus has the same id and body, even after a restart.
func newMessage(id string, body []byte) plog.Logs {
	logs := plog.NewLogs()
	message := logs.ResourceLogs().AppendEmpty().ScopeLogs().AppendEmpty().LogRecords().AppendEmpty()
	message.Attributes().PutStr(standardwebhooks.HeaderWebhookID, id)
	message.Body().SetStr(string(body))
	return logs
}

// sender signs and posts messages.
type sender struct {
	cfg       *Config
	telemetry component.TelemetrySettings
	clock     clockwork.Clock
	signer    *standardwebhooks.Webhook
	client    *http.Client
}

func (s *sender) start(ctx context.Context, host component.Host) (err error) {
	if s.signer, err = s.cfg.signer(); err != nil {
		return err
	}
	if s.client, err = s.cfg.Client.ToClient(ctx, host.GetExtensions(), s.telemetry); err != nil {
		return err
	}
	// Following a redirect would turn the POST into a GET, and report a lost message as sent.
	s.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return nil
}

func (s *sender) push(ctx context.Context, logs plog.Logs) error {
	for _, resource := range logs.ResourceLogs().All() {
		for _, scope := range resource.ScopeLogs().All() {
			for _, message := range scope.LogRecords().All() {
				id, _ := message.Attributes().Get(standardwebhooks.HeaderWebhookID)
				if err := s.post(ctx, id.Str(), message.Body().Str()); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s *sender) post(ctx context.Context, id, body string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.cfg.Client.Endpoint, strings.NewReader(body))
	if err != nil {
		return consumererror.NewPermanent(withoutAddress(err))
	}
	request.Header.Set("Content-Type", "application/json")
	if s.signer != nil {
		now := s.clock.Now()
		signature, err := s.signer.Sign(id, now, []byte(body))
		if err != nil {
			return consumererror.NewPermanent(err)
		}
		request.Header.Set(standardwebhooks.HeaderWebhookID, id)
		request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
		request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return withoutAddress(err)
	}
	defer response.Body.Close()
	// Read so that the connection can be used again, and never logged: it may echo the message.
	_, _ = io.CopyN(io.Discard, response.Body, 64<<10)
	return s.refusal(response)
}

// withoutAddress keeps the endpoint's path, which for Slack is the secret, out of the log.
func withoutAddress(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("calling the webhook: %w", err)
}

func (s *sender) refusal(response *http.Response) error {
	status := response.StatusCode
	if status/100 == 2 {
		return nil
	}
	err := fmt.Errorf("the webhook answered %d %s", status, http.StatusText(status))
	if status < 500 && status != http.StatusRequestTimeout && status != http.StatusTooManyRequests {
		return consumererror.NewPermanent(err)
	}
	after := response.Header.Get("Retry-After")
	if seconds, bad := strconv.ParseUint(after, 10, 31); bad == nil {
		return exporterhelper.NewThrottleRetry(err, time.Duration(seconds)*time.Second)
	}
	if date, bad := http.ParseTime(after); bad == nil {
		return exporterhelper.NewThrottleRetry(err, s.clock.Until(date))
	}
	return err
}
