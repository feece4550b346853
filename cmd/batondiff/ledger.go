package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/report"
)

const dbHelp = "the ledger: a SQLite `file` or a postgres:// URL"

func newLedgerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ledger",
		Short: "Ask the ledger who touched what, and verify it",
		Long: "Ask the ledger who touched what, and verify it. BATONDIFF_LEDGER=FILE makes the collector keep one,\n" +
			"and `analyze --db FILE` fills one from saved traces. Values are looked up with the key in BATONDIFF_HASH_KEY,\nor else with that in FILE.key.",
		Args: noArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	addLedgerFlag(cmd)
	addFormatFlag(cmd)
	cmd.AddCommand(
		newTouchedCommand(), newWhyCommand(), newKnewCommand(), newImpactCommand(), newLedgerFindingsCommand(), newLedgerAgentsCommand(),
		newVerifyCommand(), newHeadCommand(), newEraseCommand(), newReindexCommand(),
	)
	return cmd
}

func addLedgerFlag(cmd *cobra.Command) {
	cmd.PersistentFlags().String("db", "", dbHelp+" (default $BATONDIFF_LEDGER)")
}

// ledgerTarget is the ledger that --db or the environment names.
func ledgerTarget(cmd *cobra.Command) (string, error) {
	flag, _ := cmd.Flags().GetString("db")
	target := cmp.Or(flag, strings.TrimSpace(os.Getenv("BATONDIFF_LEDGER")))
	if target == "" {
		return "", badInput(errors.New("name the ledger with --db or BATONDIFF_LEDGER"))
	}
	return target, nil
}

func openLedger(cmd *cobra.Command, mode ledger.Mode) (*ledger.Ledger, error) {
	target, err := ledgerTarget(cmd)
	if err != nil {
		return nil, err
	}
	key, err := givenHashKey(cmd.Context())
	if err != nil {
		return nil, err
	}
	// Early records of `analyze --db` were hashed with the variable as it stands.
	l, err := ledger.Open(cmd.Context(), target, ledger.Options{Mode: mode, Keys: []string{key, os.Getenv(hashKeyVariable)}, AcceptCopy: true})
	return l, badInput(err)
}

// addFillFlag lets a file command store what it finds. BATONDIFF_LEDGER alone does not make it.
func addFillFlag(cmd *cobra.Command) {
	cmd.Flags().String("db", "", "also store the results in "+dbHelp)
}

// fillLedger stores the chains if --db was given.
func fillLedger(cmd *cobra.Command, chains []record.Chain) error {
	if !cmd.Flags().Changed("db") {
		return nil
	}
	l, err := openLedger(cmd, ledger.Create)
	if err != nil {
		return err
	}
	var records []record.Record
	for _, c := range chains {
		records = append(records, c.Records()...)
	}
	added, err := l.Append(cmd.Context(), records)
	fmt.Fprintf(cmd.ErrOrStderr(), "Added %s to the ledger.\n", report.Count(added, "record"))
	return errors.Join(err, l.Close())
}

// answer is a ledger command's result in both formats.
type answer struct {
	// data must be a JSON object with at least one key.
	data any
	text string
	// failure, if any, ends the command once the answer is written.
	failure error
}

// ledgerCommand completes cmd, whose Use names its arguments, with the opening of the ledger and the writing of the answer.
func ledgerCommand(cmd *cobra.Command, mode ledger.Mode, run func(l *ledger.Ledger, args []string) (answer, error)) *cobra.Command {
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) != len(strings.Fields(cmd.Use))-1 {
			return badInput(fmt.Errorf("usage: %s", cmd.UseLine()))
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		l, err := openLedger(cmd, mode)
		if err != nil {
			return err
		}
		defer l.Close()
		a, err := run(l, args)
		switch {
		case errors.Is(err, ledger.ErrNotFound), errors.Is(err, ledger.ErrWrongKey), errors.Is(err, ledger.ErrEmptyValue):
			return badInput(err)
		case err != nil:
			return err
		case cmd.Flag("format").Value.String() == formatJSON:
			err = writeWithSchema(cmd.OutOrStdout(), a.data)
		default:
			_, err = io.WriteString(cmd.OutOrStdout(), a.text)
		}
		return cmp.Or(err, a.failure)
	}
	return cmd
}
