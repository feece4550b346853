package main

import (
	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertext"
)

func newTouchedCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "touched VALUE", Short: "Which agents read, wrote, passed on or acted on a customer or record, and when"}
	limit, until := addLimitFlag(cmd, 100, "events, the newest"), addTimeFlag(cmd, "until")
	return ledgerCommand(cmd, ledger.ReadOnly, func(l *ledger.Ledger, args []string) (answer, error) {
		touches, err := l.Touched(cmd.Context(), args[0], until.Time, int(*limit))
		return answer{data: touches, text: ledgertext.Touched(args[0], touches)}, err
	})
}

func newWhyCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "why TRACE_ID", Short: "What each agent was given, decided and passed on, back through shared memory"}
	limit := addLimitFlag(cmd, 50, "chains, the nearest")
	return ledgerCommand(cmd, ledger.ReadOnly, func(l *ledger.Ledger, args []string) (answer, error) {
		why, err := l.Why(cmd.Context(), args[0], int(*limit))
		return answer{data: why, text: ledgertext.Why(why)}, err
	})
}

func newKnewCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "knew AGENT ENTITY", Short: "What an agent had read about an entity by a time, and who wrote that from what"}
	limit, at := addLimitFlag(cmd, 20, "reads, the newest"), addTimeFlag(cmd, "at")
	return ledgerCommand(cmd, ledger.ReadOnly, func(l *ledger.Ledger, args []string) (answer, error) {
		knew, err := l.Knew(cmd.Context(), args[0], args[1], at.Time, int(*limit))
		return answer{data: knew, text: ledgertext.Knew(args[0], args[1], at.Time, knew)}, err
	})
}

func newImpactCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "impact ID", Short: "Everything downstream of one write",
		Long: "Everything downstream of one write. ID is that of the write, as the other questions print it, of its span,\n" +
			"of a finding about it, or of a trace, which stands for all its writes.",
	}
	limit := addLimitFlag(cmd, 100, "reads, the nearest")
	return ledgerCommand(cmd, ledger.ReadOnly, func(l *ledger.Ledger, args []string) (answer, error) {
		impact, err := l.Impact(cmd.Context(), args[0], int(*limit))
		return answer{data: impact, text: ledgertext.Impact(impact)}, err
	})
}

func newLedgerFindingsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "findings", Short: "The flagged findings, grouped by fingerprint"}
	limit, info := addLimitFlag(cmd, 100, "groups, the most frequent"), cmd.Flags().Bool("info", false, "also show info and muted findings")
	return ledgerCommand(cmd, ledger.ReadOnly, func(l *ledger.Ledger, _ []string) (answer, error) {
		findings, err := l.Findings(cmd.Context(), *info, int(*limit))
		return answer{data: findings, text: ledgertext.Findings(findings)}, err
	})
}

func newLedgerAgentsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "agents", Short: "The agents, their owners, models, prompts and tools, and the hops between them"}
	return ledgerCommand(cmd, ledger.ReadOnly, func(l *ledger.Ledger, _ []string) (answer, error) {
		inventory, err := l.Agents(cmd.Context())
		return answer{data: inventory, text: ledgertext.Agents(inventory)}, err
	})
}
