package main

import (
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/facts/prompt"
	"github.com/batondiff/batondiff/internal/judge"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report/patterns"
)

func newPatternsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "patterns [FILE...]",
		Short: "Show what flagged and low-scoring chains share, and what to change",
		Long: "Show what sets flagged and low-scoring chains apart from healthy ones, in files or else in the ledger.\n" +
			"It needs no model. A judge also scores the chains in files, and drafts edits to prompts.\n\n" + filesHelp,
	}
	addConfigFlag(cmd)
	addContractsFlag(cmd)
	addJudgeFlags(cmd)
	addLedgerFlag(cmd)
	format, limit := addFormatFlag(cmd), addLimitFlag(cmd, 10_000, "of the ledger's chains, the newest")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(paths) > 0 && (cmd.Flags().Changed("db") || cmd.Flags().Changed("limit")) {
			return badInput(errors.New("--db and --limit are for the ledger: leave out either them or the files"))
		}
		report, err := findPatterns(cmd, paths, int(*limit))
		switch {
		case err != nil:
			return err
		case format.name == formatJSON:
			return writeWithSchema(cmd.OutOrStdout(), report)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), report.Text())
		return err
	}
	return cmd
}

func findPatterns(cmd *cobra.Command, paths []string, limit int) (patterns.Report, error) {
	s, err := readSettings(cmd)
	if err != nil {
		return patterns.Report{}, err
	}
	j, err := s.startJudge()
	if err != nil {
		return patterns.Report{}, err
	}
	defer j.stop()
	var chains []record.Chain
	prompts := &promptTexts{texts: map[[2]string]string{}}
	if len(paths) == 0 {
		chains, err = storedChains(cmd, limit)
	} else {
		chains, err = prompts.analyze(s, paths, j.Judge)
	}
	if err != nil {
		return patterns.Report{}, err
	}
	report := patterns.Find(chains)
	for i, p := range report.Patterns {
		if j.Judge == nil || p.PromptOf == "" {
			continue
		}
		// The judge counts and reports a failure, and the pattern stands without a draft.
		if edit, err := j.Draft(cmd.Context(), prompts.texts[[2]string{p.PromptOf, p.PromptVersion}], p.Title+". "+p.Recommendation, p.Complaints); err == nil {
			report.Patterns[i].Draft = new(patterns.Draft(edit))
		}
	}
	return report, nil
}

func storedChains(cmd *cobra.Command, limit int) ([]record.Chain, error) {
	l, err := openLedger(cmd, ledger.ReadOnly)
	if err != nil {
		return nil, fmt.Errorf("no file is named, so the ledger is read: %w", err)
	}
	defer l.Close()
	return l.Newest(cmd.Context(), limit)
}

// promptTexts holds instructions by agent and version, which records do not carry.
type promptTexts struct {
	mu    sync.Mutex
	texts map[[2]string]string
}

const maxPromptTexts = 1000

// analyze reads files, and for a judge keeps the prompts that it may be asked to edit.
func (p *promptTexts) analyze(s settings, paths []string, j *judge.Judge) ([]record.Chain, error) {
	a, err := s.analyzer()
	if err != nil {
		return nil, err
	}
	if j != nil {
		a.opts.Judge, a.opts.Analysis.Observe = j, p.keep
	}
	return a.analyze(paths)
}

func (p *promptTexts) keep(pass *checks.Pass) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, t := range pass.Turns {
		if t.Instructions != "" && len(p.texts) < maxPromptTexts {
			p.texts[[2]string{t.Agent, prompt.Version(t.PromptVersion, t.Instructions)}] = t.Instructions
		}
	}
}
