package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"

	"go.opentelemetry.io/collector/confmap"
)

const (
	grpcPort = "4317"
	httpPort = "4318"

	grpcForwarder = "otlp_grpc/batondiff_forward"
	httpForwarder = "otlp_http/batondiff_forward"
)

// forward is where the default configuration sends all telemetry.
type forward struct {
	Exporter string
	Endpoint string
	TLS      bool
	Headers  map[string]string
}

// MaxRequestBytes is a little under what a stock OTLP receiver takes.
func (f forward) MaxRequestBytes() int {
	if f.Exporter == grpcForwarder {
		return 4<<20 - 4<<10
	}
	return 20<<20 - 4<<10
}

// parseForward reads an endpoint as people write it for an SDK, where http://host:4317 means gRPC.
func parseForward(endpoint string) (*forward, error) {
	if !strings.Contains(endpoint, "://") {
		endpoint = "//" + endpoint
	}
	u, err := url.Parse(endpoint)
	if err != nil || u.Hostname() == "" {
		return nil, errors.New("want host:port or a URL, such as jaeger:4317 or http://tempo:4318")
	}
	if u.User != nil || u.RawQuery != "" {
		return nil, errors.New("put credentials and parameters in BATONDIFF_FORWARD_HEADERS, not in the URL")
	}
	hadPath := strings.Trim(u.Path, "/") != ""
	u.Path = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), "/v1/traces")
	tls := u.Scheme == "https" || u.Scheme == "grpcs" || u.Scheme == "" && u.Port() == "443"

	var grpc bool
	switch u.Scheme {
	case "grpc", "grpcs":
		grpc = true
	case "http", "https":
		grpc = !hadPath && strings.HasSuffix(u.Port(), grpcPort)
	case "":
		grpc = !hadPath && !strings.HasSuffix(u.Port(), httpPort)
	default:
		return nil, fmt.Errorf("unknown scheme %q: use http, https, grpc or grpcs", u.Scheme)
	}
	if grpc {
		return &forward{Exporter: grpcForwarder, Endpoint: net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), grpcPort)), TLS: tls}, nil
	}
	u.Scheme = "http"
	if tls {
		u.Scheme = "https"
	}
	return &forward{Exporter: httpForwarder, Endpoint: u.String(), TLS: tls}, nil
}

// parseHeaders reads the format of OTEL_EXPORTER_OTLP_HEADERS. Its errors quote nothing, as headers are secrets.
func parseHeaders(list string) (map[string]string, error) {
	headers := map[string]string{}
	for pair := range strings.SplitSeq(list, ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		name, encoded, ok := strings.Cut(pair, "=")
		name = strings.TrimSpace(name)
		value, err := url.PathUnescape(strings.TrimSpace(encoded))
		if !ok || name == "" || strings.ContainsAny(name, ": ") || err != nil {
			return nil, errors.New("want name=value,name=value, with %2C for a comma and %25 for a percent sign")
		}
		headers[name] = value
	}
	return headers, nil
}

// forwardLoopGuard refuses a BATONDIFF_FORWARD that names this collector, where each span would
// circle for ever. It is a converter because only those see the ports after --set.
type forwardLoopGuard struct{}

func (forwardLoopGuard) Convert(_ context.Context, conf *confmap.Conf) error {
	for _, exporter := range []string{grpcForwarder, httpForwarder} {
		target, _ := conf.Get("exporters::" + exporter + "::endpoint").(string)
		for _, protocol := range []string{"grpc", "http"} {
			listen, _ := conf.Get("receivers::otlp::protocols::" + protocol + "::endpoint").(string)
			if port := localPort(target); port != "" && port == localPort(listen) {
				return fmt.Errorf("BATONDIFF_FORWARD: batondiff itself listens on port %s; move the backend to another port, "+
					"or move batondiff with --set receivers.otlp.protocols.%s.endpoint=localhost:PORT", port, protocol)
			}
		}
	}
	return nil
}

// localPort returns the port of an endpoint on this machine, or "".
func localPort(endpoint string) string {
	if !strings.Contains(endpoint, "://") {
		endpoint = "//" + endpoint
	}
	u, err := url.Parse(endpoint)
	if err != nil {
		return ""
	}
	if ip := net.ParseIP(u.Hostname()); ip.IsLoopback() || ip.IsUnspecified() || strings.EqualFold(u.Hostname(), "localhost") {
		return u.Port()
	}
	return ""
}
