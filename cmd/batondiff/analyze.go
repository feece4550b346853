package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/emit"
	"github.com/batondiff/batondiff/internal/page"
	"github.com/batondiff/batondiff/internal/record"
)

func newAnalyzeCommand() *cobra.Command {
	var (
		format string
		text   emit.TextOptions
	)
	formats := map[string]func(io.Writer, []record.Chain) error{
		"html": page.Write,
		"json": emit.JSON,
		"text": func(w io.Writer, chains []record.Chain) error {
			text.Color = emit.WantsColor(w)
			return emit.Text(w, chains, text)
		},
	}
	formatNames := strings.Join(slices.Sorted(maps.Keys(formats)), ", ")
	cmd := &cobra.Command{
		Use:     "analyze FILE...",
		Aliases: []string{"analyse"},
		Short:   "Analyse saved traces and logs",
		Long:    "Analyse saved traces and logs, all files as one stream in time order. Findings do not change the exit status.\n\n" + filesHelp,
		Args:    needFiles,
		RunE: func(cmd *cobra.Command, paths []string) error {
			write, ok := formats[strings.ToLower(format)]
			if !ok {
				return badInput(fmt.Errorf("unknown format %q: choose from %s", format, formatNames))
			}
			cfg, err := handoffConfig(cmd)
			if err != nil {
				return err
			}
			chains, err := analyzeFiles(cmd, paths, cfg)
			if err != nil {
				return err
			}
			if err := fillLedger(cmd, chains); err != nil {
				return err
			}
			return write(cmd.OutOrStdout(), chains)
		},
	}
	addConfigFlag(cmd)
	addContractsFlag(cmd)
	addFillFlag(cmd)
	addJudgeFlags(cmd)
	cmd.Flags().StringVar(&format, "format", "text", "output format: "+formatNames)
	cmd.Flags().BoolVar(&text.Info, "info", false, "in text, also show info and muted findings, and chains with nothing flagged")
	cmd.Flags().BoolVar(&text.Diff, "diff", false, "in text, also show every handoff with the fields kept, dropped, changed and added")
	return cmd
}
