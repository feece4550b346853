package main

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/inventory"
)

func newAgentsCommand() *cobra.Command {
	var (
		format         string
		requestsPerDay float64
	)
	cmd := &cobra.Command{
		Use:   "agents FILE...",
		Short: "List the agents in some traces, and what they cost",
		Long: "List each agent with its services, models, tools, callers, prompt versions and tokens. With --contracts, also\n" +
			"list what it costs, and where the traces differ from the registry.\n\n" + filesHelp,
		Args: needFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if format = strings.ToLower(format); format != "text" && format != "json" {
				return badInput(fmt.Errorf("unknown format %q: choose from json, text", format))
			}
			if cmd.Flags().Changed("requests-per-day") && !(requestsPerDay > 0 && requestsPerDay < math.MaxInt64) {
				return badInput(fmt.Errorf("--requests-per-day is %v; it must be a number above zero", requestsPerDay))
			}
			opts, err := handoffOptions(cmd)
			if err != nil {
				return err
			}
			chains, err := replayFiles(cmd, paths, opts)
			if err != nil {
				return err
			}
			seen := inventory.Take(chains, opts.Analysis.Contracts.Rules(), requestsPerDay)
			if format == "text" {
				_, err = fmt.Fprint(cmd.OutOrStdout(), seen)
				return err
			}
			encoder := json.NewEncoder(cmd.OutOrStdout())
			encoder.SetIndent("", "  ")
			return encoder.Encode(seen)
		},
	}
	addConfigFlag(cmd)
	addContractsFlag(cmd)
	cmd.Flags().StringVar(&format, "format", "text", "output format: json, text")
	cmd.Flags().Float64Var(&requestsPerDay, "requests-per-day", 0, "the volume for monthly costs, instead of the rate in the traces")
	return cmd
}
