package main

import (
	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/page"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

func newAnalyzeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "analyze FILE...",
		Aliases: []string{"analyse"},
		Short:   "Analyse saved traces and logs",
		Long:    "Analyse saved traces and logs, all files as one stream in time order. Findings do not change the exit status.\n\n" + filesHelp,
		Args:    needFiles,
	}
	addConfigFlag(cmd)
	addContractsFlag(cmd)
	addFillFlag(cmd)
	addJudgeFlags(cmd)
	format := addFormatFlag(cmd, "html")
	var text report.TextOptions
	cmd.Flags().BoolVar(&text.Info, "info", false, "in text, also show info and muted findings, and chains with nothing flagged")
	cmd.Flags().BoolVar(&text.Diff, "diff", false, "in text, also show every handoff with the fields kept, dropped, changed and added")
	cmd.Flags().BoolVar(&text.EveryRun, "every-run", false, "in text, also show each flagged chain where there are so many that incidents stand for them")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		a, err := newAnalyzer(cmd)
		if err != nil {
			return err
		}
		chains, err := a.analyzeAndJudge(paths)
		if err != nil {
			return err
		}
		if err := fillLedger(cmd, chains); err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		switch format.name {
		case formatJSON:
			return report.JSON(out, a.forJSON(chains))
		case "html":
			return page.Write(out, chains, incident.Of(chains))
		}
		text.Color = report.WantsColor(out)
		return report.Text(out, chains, text)
	}
	return cmd
}

func (a analyzer) analyzeAndJudge(paths []string) ([]record.Chain, error) {
	j, err := a.startJudge()
	if err != nil {
		return nil, err
	}
	defer j.stop()
	a.opts.Judge = j.Judge
	return a.analyze(paths)
}
