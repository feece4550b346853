package webhookexporter

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/jonboulle/clockwork"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/consumer/consumererror"
	"go.opentelemetry.io/collector/exporter/exporterhelper"
	"go.opentelemetry.io/collector/pdata/plog"

	"github.com/batondiff/batondiff/internal/endpoint"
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
	s.client.CheckRedirect = endpoint.NoRedirects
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
		return consumererror.NewPermanent(callFailed(err))
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	if s.signer != nil {
		now := s.clock.Now()
		signature, err := s.signer.Sign(id, now, []byte(body))
		if err != nil {
			return consumererror.NewPermanent(err)
		}
		request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
		request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return callFailed(err)
	}
	defer response.Body.Close()
	// Read so that the connection can be used again, and never logged: it may echo the message.
	_, _ = io.CopyN(io.Discard, response.Body, 64<<10)
	return s.refusal(response)
}

func callFailed(err error) error {
	return fmt.Errorf("calling the webhook: %w", endpoint.WithoutAddress(err))
}

func (s *sender) refusal(response *http.Response) error {
	status := response.StatusCode
	if status/100 == 2 {
		return nil
	}
	err := fmt.Errorf("the webhook answered %d %s", status, http.StatusText(status))
	if !endpoint.Passing(status) {
		return consumererror.NewPermanent(err)
	}
	if delay := endpoint.RetryAfter(response, s.clock.Now()); delay > 0 {
		return exporterhelper.NewThrottleRetry(err, delay)
	}
	return err
}
