package main

import (
	"encoding/json"
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/gate"
)

func newAgentsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "agents FILE...",
		Short: "List the agents in some traces, and what they cost",
		Long: "List each agent with its services, models, tools, callers, prompt versions and tokens. With --contracts, also\n" +
			"list what it costs, and where the traces differ from the registry.\n\n" + filesHelp,
		Args: needFiles,
	}
	addConfigFlag(cmd)
	addContractsFlag(cmd)
	format := addFormatFlag(cmd)
	perDay := cmd.Flags().Float64("requests-per-day", 0, "the volume for monthly costs, instead of the rate in the traces")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if cmd.Flags().Changed("requests-per-day") && !(*perDay > 0 && *perDay < math.MaxInt64) {
			return badInput(fmt.Errorf("--requests-per-day is %v; it must be a number above zero", *perDay))
		}
		a, err := newAnalyzer(cmd)
		if err != nil {
			return err
		}
		chains, err := a.analyze(paths)
		if err != nil {
			return err
		}
		seen := gate.TakeInventory(chains, a.rules(), *perDay)
		if format.name == formatText {
			_, err = fmt.Fprint(cmd.OutOrStdout(), seen)
			return err
		}
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetIndent("", "  ")
		return encoder.Encode(seen)
	}
	return cmd
}
