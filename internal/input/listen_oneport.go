package input

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"sync"

	"go.opentelemetry.io/collector/component"
)

const anyLoopbackPort = "127.0.0.1:0"

// OnePort is OTLP over both gRPC and HTTP at one free loopback address. An application has a single
// endpoint variable, and its code, not its environment, often decides which protocol it speaks.
func OnePort(ctx context.Context, sink Sink, telemetry component.TelemetrySettings) (address string, stop func() error, err error) {
	var listeners [3]net.Listener
	for i := range listeners {
		if listeners[i], err = net.Listen("tcp", anyLoopbackPort); err != nil {
			for _, l := range listeners[:i] {
				l.Close()
			}
			return "", nil, err
		}
	}
	// The receiver cannot say which ports it was given, so it gets two that were free a moment ago.
	front, grpc, http := listeners[0], listeners[1].Addr().String(), listeners[2].Addr().String()
	listeners[1].Close()
	listeners[2].Close()
	stopReceiver, err := Listen(ctx, sink, grpc, http, telemetry)
	if err != nil {
		return "", nil, errors.Join(err, front.Close())
	}

	open, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	var relays sync.WaitGroup
	relays.Go(func() {
		for {
			client, err := front.Accept()
			if err != nil {
				return
			}
			relays.Go(func() { relay(open, client, grpc, http) })
		}
	})
	return front.Addr().String(), func() error {
		err := errors.Join(front.Close(), stopReceiver())
		hangUp()
		relays.Wait()
		return err
	}, nil
}

// relay tells gRPC by the first bytes of HTTP/2.
func relay(ctx context.Context, client net.Conn, grpc, http string) {
	defer client.Close()
	defer context.AfterFunc(ctx, func() { client.Close() })()
	const preface = "PRI "
	request, target := bufio.NewReader(client), http
	if start, err := request.Peek(len(preface)); err != nil {
		return
	} else if string(start) == preface {
		target = grpc
	}
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	// A broken copy shows to the sender as a failed export.
	var reply sync.WaitGroup
	reply.Go(func() {
		_, _ = io.Copy(client, server)
		client.Close()
	})
	_, _ = io.Copy(server, request)
	server.Close()
	reply.Wait()
}
