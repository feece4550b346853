package main

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"text/tabwriter"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/runs"
	"github.com/batondiff/batondiff/tools/story"
)

type report struct {
	all, planted              story.Tally
	folders, languages, forms tallies
}

type tallies map[string]story.Tally

func newReport() *report { return &report{folders: tallies{}, languages: tallies{}, forms: tallies{}} }

func (r *report) add(run runs.Run, score story.Score) {
	r.all.Add(score)
	r.folders.add(run.Set, score)
	if run.Language != "" {
		r.languages.add(run.Language, score)
	}
}

func (r *report) addPlanted(form string, score story.Score) {
	r.planted.Add(score)
	r.forms.add(form, score)
}

func (t tallies) add(key string, score story.Score) {
	tally := t[key]
	tally.Add(score)
	t[key] = tally
}

func (r *report) print(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	printKinds(w, "kind", r.all)
	r.languages.print(w, "language")
	fmt.Fprintln(w)
	r.folders.print(w, "folder")
	printTally(w, "all", r.all)
	if r.planted.Stories > 0 {
		fmt.Fprintln(w)
		printKinds(w, "planted kind", r.planted)
		r.forms.print(w, "planted form")
		printTally(w, "all planted", r.planted)
	}
	return w.Flush()
}

func printKinds(w io.Writer, title string, t story.Tally) {
	fmt.Fprintf(w, "%s\tprecision\trecall\tblamed\n", title)
	for _, kind := range slices.Sorted(maps.Keys(t.Kinds)) {
		fmt.Fprintf(w, "%s\t%s\n", familyName(kind), columns(*t.Kinds[kind]))
	}
	fmt.Fprintln(w)
}

func (t tallies) print(w io.Writer, title string) {
	fmt.Fprintf(w, "%s\truns\tprecision\trecall\tblamed\thealthy flagged\n", title)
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

// share gives a proportion with its 95% Wilson interval.
func share(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	const z = 1.96
	p, n := float64(part)/float64(whole), float64(whole)
	centre, half := (p+z*z/(2*n))/(1+z*z/n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))/(1+z*z/n)
	return fmt.Sprintf("%.1f%% (%d/%d; %.1f to %.1f)", 100*p, part, whole, 100*max(0, centre-half), 100*(centre+half))
}

func printMistakes(w io.Writer, r runs.Run, score story.Score) {
	fmt.Fprintf(w, "%s/%s %s: %s\n", r.Set, r.Group, r.Name, r.Note)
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
