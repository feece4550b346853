package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestForwardEndpointsAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]forward{
		"jaeger":                          {Exporter: grpcForwarder, Endpoint: "jaeger:4317"},
		"jaeger:4317":                     {Exporter: grpcForwarder, Endpoint: "jaeger:4317"},
		"10.0.0.7:9000":                   {Exporter: grpcForwarder, Endpoint: "10.0.0.7:9000"},
		"[::1]:14317":                     {Exporter: grpcForwarder, Endpoint: "[::1]:14317"},
		"HTTP://jaeger:4317/":             {Exporter: grpcForwarder, Endpoint: "jaeger:4317"},
		"grpc://jaeger:4318":              {Exporter: grpcForwarder, Endpoint: "jaeger:4318"},
		"https://otlp.example.com:4317":   {Exporter: grpcForwarder, Endpoint: "otlp.example.com:4317", TLS: true},
		"otlp.example.com:443":            {Exporter: grpcForwarder, Endpoint: "otlp.example.com:443", TLS: true},
		"grpcs://otlp.example.com:9":      {Exporter: grpcForwarder, Endpoint: "otlp.example.com:9", TLS: true},
		"tempo:4318":                      {Exporter: httpForwarder, Endpoint: "http://tempo:4318"},
		"http://tempo:4318/":              {Exporter: httpForwarder, Endpoint: "http://tempo:4318"},
		"http://phoenix:6006/v1/traces":   {Exporter: httpForwarder, Endpoint: "http://phoenix:6006"},
		"phoenix:6006/v1/traces":          {Exporter: httpForwarder, Endpoint: "http://phoenix:6006"},
		"https://otlp.example.com":        {Exporter: httpForwarder, Endpoint: "https://otlp.example.com", TLS: true},
		"https://example.com/o/v1/traces": {Exporter: httpForwarder, Endpoint: "https://example.com/o", TLS: true},
	} {
		got, err := parseForward(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, *got, typed)
	}
	for _, typed := range []string{"ftp://host", "http://", ":4317", "host:port", "two words", "https://user:secret@host"} {
		_, err := parseForward(typed)
		require.Error(t, err, typed)
		assert.NotContains(t, err.Error(), "secret")
	}
}

func TestForwardHeaders(t *testing.T) {
	headers, err := parseHeaders("Authorization=Basic%20YQ==, x-team = a+b ,")
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"Authorization": "Basic YQ==", "x-team": "a+b"}, headers)

	_, err = parseHeaders("Authorization: Basic secret==")
	require.ErrorContains(t, err, "name=value")
	assert.NotContains(t, err.Error(), "secret")
}

func TestForwardingToItselfIsRefused(t *testing.T) {
	t.Setenv("BATONDIFF_FORWARD", "http://127.0.0.1:4317")
	refused := runCommand(t, "", "validate")
	assert.NotZero(t, refused.status)
	assert.Contains(t, refused.stderr, "batondiff itself listens on port 4317")

	moved := runCommand(t, "", "validate", "--set", "receivers.otlp.protocols.grpc.endpoint=localhost:14317")
	assert.Zero(t, moved.status, moved.stderr)
}
