package uiextension

import (
	"context"
	"fmt"
	"io"
	"net"

	"go.opentelemetry.io/collector/extension/extensioncapabilities"
)

var (
	_ extensioncapabilities.ConfigSnapshotWatcher = (*greeter)(nil)
	_ extensioncapabilities.PipelineWatcher       = (*greeter)(nil)
)

// greeter is the extension when it also tells a person at the terminal where things are.
type greeter struct {
	*uiExtension
	out        io.Writer
	http, grpc string
}

func (g *greeter) NotifyConfigSnapshot(_ context.Context, snapshot extensioncapabilities.ConfigSnapshot) error {
	conf := snapshot.Effective()
	g.http, _ = conf.Get("receivers::otlp::protocols::http::endpoint").(string)
	g.grpc, _ = conf.Get("receivers::otlp::protocols::grpc::endpoint").(string)
	return nil
}

// Ready comes when the receivers listen. A terminal that is gone must not stop the collector.
func (g *greeter) Ready() error {
	sdk := "OTEL_EXPORTER_OTLP_ENDPOINT=http://" + reachable(g.http)
	if g.http == "" {
		sdk = "OTEL_EXPORTER_OTLP_PROTOCOL=grpc OTEL_EXPORTER_OTLP_ENDPOINT=http://" + reachable(g.grpc)
	} else if g.grpc != "" {
		sdk += "  (gRPC: " + reachable(g.grpc) + ")"
	}
	page := "Incidents show here and at " + g.address
	switch {
	case g.address == "":
		page = "Incidents show here. The page cannot listen on " + g.config.Server.NetAddr.Endpoint + ": name another address in BATONDIFF_UI"
	case g.config.Token == "" && reachable(g.http) != g.http:
		page += "  (from this machine or container only, until you set BATONDIFF_UI_TOKEN)"
	}
	_, _ = fmt.Fprintf(g.out, "batondiff is listening. Point your SDK at it:\n  %s\n%s\n", sdk, page)
	return nil
}

func (*greeter) NotReady() error { return nil }

// reachable puts localhost for an address that stands for all of a machine's.
func reachable(address string) string {
	if host, port, err := net.SplitHostPort(address); err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		return net.JoinHostPort("localhost", port)
	}
	return address
}
