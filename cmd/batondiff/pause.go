package main

import (
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/batondiff/batondiff/internal/guard"
	"github.com/batondiff/batondiff/internal/record"
)

const guardHelp = `It asks the running collector's guard: at --guard, else BATONDIFF_GUARD, else ` + guard.DefaultEndpoint + `,
with the token in BATONDIFF_GUARD_TOKEN if the guard has one.`

var guardServer = server{name: "guard", variable: "BATONDIFF_GUARD", endpoint: guard.DefaultEndpoint, root: "/v1/"}

func newPauseCommand() *cobra.Command {
	var pause guard.Pause
	cmd := &cobra.Command{
		Use:   "pause [AGENT]",
		Short: "Have the guard refuse every step of an agent",
		Long: "Have the guard refuse every step of an agent, until `batondiff resume`. A * in the name stands for any text.\n" +
			"Without a name it lists the paused agents. It stops only agents that ask the guard.\n\n" + guardHelp,
		Args: func(cmd *cobra.Command, args []string) error { return badInput(cobra.MaximumNArgs(1)(cmd, args)) },
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return askGuard(cmd, "paused", nil)
			}
			pause.Agent = args[0]
			return askGuard(cmd, "pause", pause)
		},
	}
	guardServer.addFlag(cmd)
	cmd.Flags().StringVar(&pause.Reason, "reason", "", "why; the agent's model is told")
	return cmd
}

func newResumeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "resume AGENT",
		Short: "End the pause of an agent",
		Long:  "End the pause of an agent.\n\n" + guardHelp,
		Args:  func(cmd *cobra.Command, args []string) error { return badInput(cobra.ExactArgs(1)(cmd, args)) },
		RunE: func(cmd *cobra.Command, args []string) error {
			return askGuard(cmd, "resume", guard.Pause{Agent: args[0]})
		},
	}
	guardServer.addFlag(cmd)
	return cmd
}

// askGuard prints the pauses that stand afterwards.
func askGuard(cmd *cobra.Command, path string, request any) error {
	var pauses guard.Pauses
	if err := guardServer.ask(cmd, path, request, &pauses); err != nil {
		return err
	}
	text := ""
	for _, p := range pauses.Paused {
		line := fmt.Sprintf("%s is paused since %s", p.Agent, p.Since.Format(time.DateTime+" MST"))
		if p.Reason != "" {
			line += ": " + p.Reason
		}
		text += record.Printable(line) + "\n"
	}
	if text == "" {
		text = "No agent is paused.\n"
	} else if pauses.Trial {
		text += "The guard is in trial, so it stops no one.\n"
	}
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return err
}
