package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/record"
)

func newExplainCommand() *cobra.Command {
	var kinds []string
	for _, kind := range checks.Kinds() {
		kinds = append(kinds, string(kind))
	}
	return &cobra.Command{
		Use:       "explain [KIND]",
		Short:     "Say what a kind of finding means, and what to do about it",
		ValidArgs: kinds,
		Args:      cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, words []string) error {
			if len(words) == 0 {
				_, err := io.WriteString(cmd.OutOrStdout(), listKinds())
				return err
			}
			// People paste an event's name, or type the kind as words.
			kind := strings.ToLower(strings.Join(strings.Fields(strings.Join(words, " ")), "_"))
			kind = strings.ReplaceAll(strings.TrimPrefix(kind, "batondiff."), "-", "_")
			doc, ok := checks.Doc(record.Kind(kind))
			if !ok {
				return badInput(fmt.Errorf("no kind of finding is called %q: choose from %s", kind, strings.Join(kinds, ", ")))
			}
			_, err := io.WriteString(cmd.OutOrStdout(), doc)
			return err
		},
	}
}

// listKinds gives each kind with the first sentence under its heading.
func listKinds() string {
	var b strings.Builder
	for _, kind := range checks.Kinds() {
		doc, _ := checks.Doc(kind)
		_, body, _ := strings.Cut(doc, "\n")
		sentence, _, _ := strings.Cut(strings.Join(strings.Fields(body), " "), ". ")
		fmt.Fprintf(&b, "%-22s %s.\n", kind, sentence)
	}
	return b.String()
}
