package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/jonboulle/clockwork"
	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/contract"
	"github.com/batondiff/batondiff/internal/gate"
)

const checkHelp = `Analyse runs as a gate for CI. The exit status is 1 when something is flagged, could not be checked, or is a
contract that no run exercised, and 2 for bad input.`

type checkFlags struct {
	gate.Options
	format   *formatFlag
	junit    string
	baseline []string
	verbose  bool
}

func newCheckCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check [FILE...] [-- COMMAND...]",
		Short: "Fail a build when its agents lose or break something",
		Long:  checkHelp + "\n\n" + runsHelp,
		Args:  needFiles,
		RunE: func(cmd *cobra.Command, args []string) error {
			verdict, err := flags.judge(cmd, args)
			if err != nil {
				return err
			}
			if err := errors.Join(flags.write(verdict, cmd.OutOrStdout()), flags.writeJUnit(verdict)); err != nil {
				return badInput(err)
			}
			if !verdict.Passed {
				return errors.New("the check failed")
			}
			return nil
		},
	}
	addConfigFlag(cmd)
	addContractsFlag(cmd)
	addSaveFlag(cmd)
	addJudgeFlags(cmd)
	flags.format = addFormatFlag(cmd, "junit", "github")
	cmd.Flags().StringArrayVar(&flags.baseline, "baseline", nil, "a `file` or folder of good runs to compare with")
	cmd.Flags().StringVar(&flags.junit, "junit", "", "also write a JUnit report to this `file`")
	cmd.Flags().BoolVar(&flags.AllowUnchecked, "allow-unchecked", false, "do not fail for what could not be checked")
	cmd.Flags().BoolVar(&flags.AllowUnexercised, "allow-unexercised", false, "do not fail for a contract that no run exercised")
	cmd.Flags().BoolVar(&flags.verbose, "verbose", false, "in text, also list what passed")
	return cmd
}

// judge reads the contracts and the baseline first, so that a mistake in them costs no evaluation.
func (f checkFlags) judge(cmd *cobra.Command, args []string) (*gate.Verdict, error) {
	a, err := newAnalyzer(cmd)
	if err != nil {
		return nil, err
	}
	var baseline *gate.Profile
	if len(f.baseline) > 0 {
		if baseline, err = f.extendByBaseline(&a); err != nil {
			return nil, err
		}
	}
	j, err := a.startJudge()
	if err != nil {
		return nil, err
	}
	defer j.stop()
	a.opts.Judge = j.Judge
	runs, err := gatherRuns(cmd, args)
	if err != nil {
		return nil, err
	}
	defer runs.discard()

	var result gate.Comparison
	if baseline != nil {
		result, err = baseline.Compare(runs.replay(a))
	} else {
		result.Chains, err = runs.replay(a)(nil)
	}
	if err != nil {
		return nil, err
	}
	verdict := gate.Judge(a.forJSON(result.Chains), a.rules(), f.Options)
	if baseline != nil {
		verdict.AddComparison(result)
		verdict.CompareTools(baseline.Chains, a.rules())
	}
	if why := j.unanswered(); why != "" && !f.AllowUnchecked {
		verdict.Fail("the judge answers", why)
	}
	if runs.failure != nil {
		verdict.Fail("the command succeeds", runs.failure.Error())
	}
	return verdict, nil
}

// extendByBaseline adds to the contracts what every good run did.
func (f checkFlags) extendByBaseline(a *analyzer) (*gate.Profile, error) {
	good := &runs{paths: f.baseline}
	defer good.discard()
	baseline, err := study(*a, good)
	if err != nil {
		return nil, fmt.Errorf("--baseline: %w", err)
	}
	var declared contract.Rules
	if rules := a.rules(); rules != nil {
		declared = *rules
	}
	rules, err := contract.Compile(declared.Path, baseline.Extend(declared.File), clockwork.NewRealClock())
	a.opts.Analysis.Contracts = contract.Fixed(rules)
	return baseline, badInput(err)
}

func (f checkFlags) write(verdict *gate.Verdict, w io.Writer) error {
	switch f.format.name {
	case formatJSON:
		return verdict.JSON(w)
	case "junit":
		return verdict.JUnit(w)
	case "github":
		return verdict.GitHub(w)
	}
	return verdict.Text(w, f.verbose)
}

func (f checkFlags) writeJUnit(verdict *gate.Verdict) error {
	if f.junit == "" {
		return nil
	}
	var report bytes.Buffer
	if err := verdict.JUnit(&report); err != nil {
		return err
	}
	return os.WriteFile(f.junit, report.Bytes(), 0o666)
}
