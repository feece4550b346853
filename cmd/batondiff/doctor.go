package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/input"
	"github.com/batondiff/batondiff/internal/report/doctor"
)

func newDoctorCommand() *cobra.Command {
	var listener doctorListener
	cmd := &cobra.Command{
		Use:   "doctor [FILE...]",
		Short: "Say what batondiff can see, and which settings would show it more",
		Long: "List the services, SDKs and agents in some traffic, the share of handoffs that can be checked, and the setting\n" +
			"that cures each blind spot. Without files, listen for OTLP in the collector's place; nothing is forwarded.\n\n" + filesHelp,
		RunE: func(cmd *cobra.Command, paths []string) error {
			a, err := newAnalyzer(cmd)
			if err != nil {
				return err
			}
			examination := doctor.New(a.opts)
			if len(paths) == 0 {
				err = listener.run(cmd, examination)
			} else {
				err = readFiles(cmd, paths, func(b input.Batch) error {
					examination.Traces(b.Traces)
					examination.Logs(b.Logs)
					return nil
				})
			}
			if err != nil {
				return err
			}
			diagnosis := examination.Finish()
			if len(diagnosis.Services) == 0 && len(paths) == 0 {
				return fmt.Errorf("nothing arrived: run your agents with OTEL_EXPORTER_OTLP_ENDPOINT=http://%s (for gRPC, http://%s), "+
					"and let them flush their spans before they exit", listener.http, listener.grpc)
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), diagnosis)
			return err
		},
	}
	addConfigFlag(cmd)
	host := listenHost(os.Getenv)
	cmd.Flags().DurationVar(&listener.duration, "for", time.Minute, "how long to listen")
	cmd.Flags().StringVar(&listener.grpc, "grpc", net.JoinHostPort(host, grpcPort), "the `address` for OTLP over gRPC")
	cmd.Flags().StringVar(&listener.http, "http", net.JoinHostPort(host, httpPort), "the `address` for OTLP over HTTP")
	return cmd
}

type doctorListener struct {
	duration   time.Duration
	grpc, http string
}

func (l doctorListener) run(cmd *cobra.Command, examination *doctor.Examination) error {
	ctx, stopSignals := untilInterrupted(cmd)
	defer stopSignals()
	stop, err := input.Listen(ctx, examination, l.grpc, l.http, commandTelemetry(cmd))
	if err != nil {
		return fmt.Errorf("%w; stop the collector for a moment, or choose other addresses with --grpc and --http", err)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Listening on %s (gRPC) and %s (HTTP) for %v. Run your agents now; Ctrl-C ends the wait.\n", l.grpc, l.http, l.duration)
	ctx, cancel := context.WithTimeout(ctx, l.duration)
	defer cancel()
	<-ctx.Done()
	return stop()
}
