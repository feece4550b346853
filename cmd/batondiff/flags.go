package main

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
)

const (
	formatText = "text"
	formatJSON = "json"
)

// formatFlag is one of a command's output formats, in any letter case.
type formatFlag struct {
	name    string
	choices []string
}

// addFormatFlag offers text, JSON and some more formats, to a command and its subcommands.
func addFormatFlag(cmd *cobra.Command, more ...string) *formatFlag {
	f := &formatFlag{name: formatText, choices: append([]string{formatText, formatJSON}, more...)}
	cmd.PersistentFlags().Var(f, "format", "output format: "+strings.Join(f.choices, ", "))
	return f
}

func (f *formatFlag) Type() string   { return "string" }
func (f *formatFlag) String() string { return f.name }

func (f *formatFlag) Set(name string) error {
	if name = strings.ToLower(name); !slices.Contains(f.choices, name) {
		return errors.New("choose from " + strings.Join(f.choices, ", "))
	}
	f.name = name
	return nil
}

// limitFlag is a positive number.
type limitFlag int

func addLimitFlag(cmd *cobra.Command, initial limitFlag, what string) *limitFlag {
	cmd.Flags().Var(&initial, "limit", "take at most this many "+what)
	return &initial
}

func (f *limitFlag) Type() string   { return "number" }
func (f *limitFlag) String() string { return strconv.Itoa(int(*f)) }

func (f *limitFlag) Set(text string) error {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || n < 1 {
		return errors.New("expected a number from 1 to 2147483647")
	}
	*f = limitFlag(n)
	return nil
}

// timeFlag is the last instant of the second, minute or day that was written, so that
// a time copied from an answer includes the event that it was copied from.
type timeFlag struct{ time.Time }

func addTimeFlag(cmd *cobra.Command, name string) *timeFlag {
	f := &timeFlag{}
	cmd.Flags().Var(f, name, "leave out what came after this, such as 2026-03-02 or \"2026-03-02 14:30\" (UTC unless it has an offset)")
	return f
}

func (f *timeFlag) Type() string   { return "time" }
func (f *timeFlag) String() string { return "" }

func (f *timeFlag) Set(text string) error {
	text = strings.TrimSuffix(strings.ToUpper(strings.TrimSpace(text)), " UTC")
	if text == "NOW" {
		return nil
	}
	text = strings.NewReplacer("T", " ", "/", "-", " +", "+", " -", "-").Replace(text)
	for layout, unit := range map[string]time.Duration{"2006-1-2 15:04:05": time.Second, "2006-1-2 15:04": time.Minute, "2006-1-2": 24 * time.Hour} {
		for _, zone := range []string{"", "Z07:00", "Z0700", "Z07"} {
			if t, err := time.Parse(layout+zone, text); err == nil {
				if f.Time = t; !strings.Contains(text, ".") {
					f.Time = t.Add(unit - 1)
				}
				return nil
			}
		}
	}
	return errors.New("write the year first, as in 2026-03-02, \"2026-03-02 14:30\" or 2026-03-02T14:30:00+01:00")
}
