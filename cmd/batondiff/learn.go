package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/gate"
	"github.com/batondiff/batondiff/internal/report"
)

func newLearnCommand() *cobra.Command {
	var schema bool
	cmd := &cobra.Command{
		Use:   "learn [FILE...] [-- COMMAND...]",
		Short: "Draft contracts and a registry from good runs",
		Long:  "Print a contracts file that the runs pass, with the support for each line in a comment.\n\n" + runsHelp,
		RunE: func(cmd *cobra.Command, args []string) error {
			text, err := contract.Schema, error(nil)
			if !schema {
				text, err = draftContracts(cmd, args)
			}
			if err == nil {
				_, err = fmt.Fprint(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
	addConfigFlag(cmd)
	addSaveFlag(cmd)
	cmd.Flags().BoolVar(&schema, "schema", false, "print the file's JSON Schema, for editors, instead")
	return cmd
}

func draftContracts(cmd *cobra.Command, args []string) (string, error) {
	if err := needFiles(cmd, args); err != nil {
		return "", err
	}
	a, err := newAnalyzer(cmd)
	if err != nil {
		return "", err
	}
	runs, err := gatherRuns(cmd, args)
	if err != nil {
		return "", err
	}
	defer runs.discard()
	if runs.failure != nil {
		return "", fmt.Errorf("%w, so its runs are not good ones to learn from", runs.failure)
	}
	profile, err := study(a, runs)
	if err != nil {
		return "", err
	}
	if n := len(gate.Faults(profile.Chains)); n > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Warning: the runs are flagged for %s, which the draft mutes. Read its last section.\n", report.Count(n, "fault"))
	}
	if n := len(profile.Unchecked()); n > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Warning: the runs have %s. The draft says why, under allow_unchecked.\n", report.Count(n, "blind spot"))
	}
	return profile.Draft(time.Now()), nil
}

// study profiles good runs as they are, without contracts.
func study(a analyzer, good *runs) (*gate.Profile, error) {
	if err := good.keepStreams(a.cmd); err != nil {
		return nil, badInput(err)
	}
	a.opts.Analysis.Contracts = nil
	profile, err := gate.Study(good.replay(a))
	if err == nil && len(profile.Chains) == 0 {
		err = badInput(errors.New("no agents found; `batondiff doctor` says what the traces hold"))
	}
	return profile, err
}
