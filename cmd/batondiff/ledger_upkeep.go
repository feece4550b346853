package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertext"
)

func newVerifyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "verify", Short: "Exit 1, naming the first record that was altered, removed or reordered"}
	head := cmd.Flags().String("head", "", "what \"ledger head\" printed earlier, to detect a cut tail or a rewritten chain")
	return ledgerCommand(cmd, ledger.ReadOnly, func(l *ledger.Ledger, _ []string) (a answer, err error) {
		var kept ledger.Head
		// An empty --head, as from a missing file, must not pass for a check.
		if cmd.Flags().Changed("head") {
			if kept, err = ledger.ParseHead(*head); err != nil {
				return a, badInput(err)
			}
		}
		v, err := l.Verify(cmd.Context(), kept)
		a = answer{data: v, text: ledgertext.Verified(v)}
		if v.Fault != nil {
			a.failure = errors.New("the ledger does not verify")
		}
		return a, err
	})
}

func newHeadCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "head", Short: "Print the newest record's number and hash, to keep elsewhere for verify --head"}
	return ledgerCommand(cmd, ledger.ReadOnly, func(l *ledger.Ledger, _ []string) (answer, error) {
		head, err := l.Head(cmd.Context())
		return answer{data: map[string]ledger.Head{"head": head}, text: head.String() + "\n"}, err
	})
}

func newEraseCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "erase VALUE", Short: "Erase for good the values of every chain that holds a customer or record",
		Long: "Erase for good the values of every chain that holds a customer or record. Who did what and when remains,\nand the ledger still verifies.",
	}
	dryRun := cmd.Flags().Bool("dry-run", false, "only list the traces that would lose their values")
	return ledgerCommand(cmd, ledger.ReadWrite, func(l *ledger.Ledger, args []string) (answer, error) {
		erasure, err := l.Erase(cmd.Context(), args[0], *dryRun)
		return answer{data: erasure, text: ledgertext.Erased(erasure, *dryRun)}, err
	})
}

func newReindexCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "reindex", Short: "Rebuild the index from the records"}
	return ledgerCommand(cmd, ledger.ReadWrite, func(l *ledger.Ledger, _ []string) (answer, error) {
		return answer{data: map[string]bool{"reindexed": true}, text: "Rebuilt the index.\n"}, l.Reindex(cmd.Context())
	})
}
