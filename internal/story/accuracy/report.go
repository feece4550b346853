package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/story"
)

type report struct {
	all                story.Tally
	folders, languages tallies
}

type tallies map[string]story.Tally

func newReport() *report { return &report{folders: tallies{}, languages: tallies{}} }

func (r *report) add(folder, language string, score story.Score) {
	r.all.Add(score)
	r.folders.add(folder, score)
	r.languages.add(language, score)
}

func (t tallies) add(key string, score story.Score) {
	tally := t[key]
	tally.Add(score)
	t[key] = tally
}

func (r *report) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	for _, folder := range slices.Sorted(maps.Keys(r.folders)) {
		fmt.Fprintf(w, "kind, in %s\tprecision\trecall\tblamed\n", folder)
		kinds := r.folders[folder].Kinds
		for _, kind := range slices.Sorted(maps.Keys(kinds)) {
			fmt.Fprintf(w, "%s\t%s\n", familyName(kind), columns(*kinds[kind]))
		}
		fmt.Fprintln(w)
	}
	r.languages.print(w, "language")
	fmt.Fprintln(w)
	r.folders.print(w, "folder")
	printTally(w, "all", r.all)
	return w.Flush()
}

func (t tallies) print(w io.Writer, title string) {
	fmt.Fprintf(w, "%s\tstories\tprecision\trecall\tblamed\thealthy flagged\n", title)
	for _, key := range slices.Sorted(maps.Keys(t)) {
		printTally(w, key, t[key])
	}
}

func printTally(w io.Writer, name string, t story.Tally) {
	fmt.Fprintf(w, "%s\t%d\t%s\t%s\n", name, t.Stories, columns(t.Counts), share(t.HealthyFlagged, t.Healthy))
}

func familyName(kind record.Kind) string {
	for _, member := range []record.Kind{record.FabricatedValue, record.EmptyResponse} {
		if story.Family(member) == kind {
			return fmt.Sprintf("%s, %s", kind, member)
		}
	}
	return string(kind)
}

func columns(c story.Counts) string {
	return share(c.Right, c.Alerts) + "\t" + share(c.Caught, c.Faults) + "\t" + share(c.Blamed, c.Caught)
}

func share(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%% (%d/%d)", 100*float64(part)/float64(whole), part, whole)
}

func printMistakes(w io.Writer, s story.Story, score story.Score) {
	fmt.Fprintf(w, "%s:%d %s: %s\n", s.File, s.Line, s.Name, s.Note)
	for _, outcome := range score.Faults {
		switch {
		case !outcome.Caught:
			fmt.Fprintf(w, "  missed %s by %s, matching %q\n", outcome.Kind, outcome.Agent, outcome.Match)
		case !outcome.Blamed:
			fmt.Fprintf(w, "  misblamed %s by %s, matching %q\n", outcome.Kind, outcome.Agent, outcome.Match)
		}
	}
	for _, finding := range score.Right {
		printFinding(w, "found", finding)
	}
	for _, finding := range score.Unexpected {
		printFinding(w, "unexpected", finding)
	}
	fmt.Fprintln(w)
}

func printFinding(w io.Writer, verdict string, f record.Finding) {
	fmt.Fprintf(w, "  %s %s %s by %s: %s\n    reason %q, from %q to %q, field %q, before %q, after %q\n",
		verdict, f.Severity, f.Kind, f.Agent, f.Message, f.Reason, f.From, f.To, f.Field, f.Before, f.After)
}
