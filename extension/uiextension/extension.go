package uiextension

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"

	"go.opentelemetry.io/collector/component"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/page"
)

type uiExtension struct {
	config    *Config
	telemetry component.TelemetrySettings
	ledger    *ledger.Lazy

	handler *page.Handler
	server  *http.Server
	serving sync.WaitGroup
	// address is empty unless the page is served.
	address string
}

func newExtension(telemetry component.TelemetrySettings, cfg *Config) (*uiExtension, error) {
	target, err := ledger.Target(cfg.Path, string(cfg.DSN))
	opts := ledger.Options{Mode: ledger.ReadOnly, Keys: []string{string(cfg.HashKey)}}
	return &uiExtension{config: cfg, telemetry: telemetry, ledger: ledger.NewLazy(target, opts)}, err
}

// Start does without the page if it cannot listen, since the user's telemetry matters more.
func (e *uiExtension) Start(ctx context.Context, host component.Host) (err error) {
	opts := page.Options{Incidents: incident.Shared(host.GetExtensions()), Token: string(e.config.Token), Backends: e.config.Backends}
	if e.config.Path != noLedger {
		opts.Ledger = e.ledger.Get
	} else if opts.Incidents == nil {
		return errors.New("a page without a ledger needs the incidents extension")
	}
	e.handler = page.NewHandler(opts)
	if e.server, err = e.config.Server.ToServer(ctx, host.GetExtensions(), e.telemetry, e.handler); err != nil {
		return err
	}
	listener, err := e.config.Server.ToListener(ctx)
	if err != nil {
		e.telemetry.Logger.Error("The page is not served; everything else goes on", zap.Error(err))
		return nil
	}
	scheme := "http://"
	if e.config.Server.TLS.HasValue() {
		scheme = "https://"
	}
	name, _, _ := net.SplitHostPort(e.config.Server.NetAddr.Endpoint) // Validate has read it.
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	e.address = scheme + reachable(net.JoinHostPort(name, port))
	e.telemetry.Logger.Info("Serving the page", zap.String("address", scheme+listener.Addr().String()))
	e.serving.Go(func() {
		if err := e.server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			e.telemetry.Logger.Error("The page is no longer served", zap.Error(err))
		}
	})
	return nil
}

// Shutdown cuts off requests. A mute that was answered has been stored.
func (e *uiExtension) Shutdown(context.Context) error {
	var err error
	if e.server != nil {
		err = e.server.Close()
	}
	e.serving.Wait()
	if e.handler != nil {
		e.handler.Close()
	}
	return errors.Join(err, e.ledger.Close())
}
