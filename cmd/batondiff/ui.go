package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/endpoint"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/page"
)

func newUICommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ui",
		Short: "Serve the page over a ledger, read-only",
		Long: "Serve the page over a ledger, read-only. The search uses the key in BATONDIFF_HASH_KEY, or else that beside the ledger.\n" +
			"Any address but localhost needs a token in BATONDIFF_UI_TOKEN, which the browser asks for as the password.\n" +
			"BATONDIFF_TRACE_URL and BATONDIFF_GRAFANA_URL give it links to your own tools.",
		Args: noArgs,
	}
	addLedgerFlag(cmd)
	address := cmd.Flags().String("endpoint", page.DefaultEndpoint, "the `host:port` to listen on; port 0 is any free one")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		token := strings.TrimSpace(os.Getenv("BATONDIFF_UI_TOKEN"))
		backends := page.Backends{TraceURL: strings.TrimSpace(os.Getenv("BATONDIFF_TRACE_URL")), GrafanaURL: strings.TrimSpace(os.Getenv("BATONDIFF_GRAFANA_URL"))}
		if err := errors.Join(endpoint.Check(*address, token), backends.Validate()); err != nil {
			return badInput(fmt.Errorf("%w; see --help", err))
		}
		l, err := openLedger(cmd, ledger.ReadOnly)
		if err != nil {
			return err
		}
		defer l.Close()
		listener, err := net.Listen("tcp", *address)
		if err != nil {
			return fmt.Errorf("%w; choose another --endpoint", err)
		}
		opened := func(context.Context) (*ledger.Ledger, error) { return l, nil }
		handler := page.NewHandler(page.Options{Ledger: opened, Token: token, Backends: backends})
		defer handler.Close()
		server := &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		context.AfterFunc(ctx, func() { server.Close() })
		fmt.Fprintf(cmd.OutOrStdout(), "The page is at http://%s (Ctrl-C stops it)\n", listener.Addr())
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	}
	return cmd
}
