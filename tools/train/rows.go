package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/zeebo/xxh3"
	"golang.org/x/sync/errgroup"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/tools/plant"
	"github.com/batondiff/batondiff/tools/runs"
	"github.com/batondiff/batondiff/tools/story"
)

// The sorts of case.
const (
	healthy = "healthy"
	faulty  = "faulty"
	planted = "planted"
	// beside is the candidates of a faulty run that match none of its faults.
	beside = "beside"
	// ruled is a fault that a plain rule finds, and that teaches the scorer nothing.
	ruled = "ruled"
)

const folds = 5

// captured is the set of all runs that were scripted for an SDK or a bug report. Their folders are known by name.
const captured = "captured"

var capturedFolder = regexp.MustCompile(`(^|/)(sdks|traces|cases)(/|$)`)

// telling starts the name of such a feature in the saved rows.
const telling = "! "

// example is a healthy run, none of whose candidates is right, or a fault, one of whose candidates is.
type example struct {
	set, sort string
	// group is the application or the file of stories. Its runs tend to fail together.
	group string
	fold  int
	worth float64
	// traced is set for a run that a real SDK recorded.
	traced     bool
	candidates []checks.Candidate
	// subjects say what each candidate is about. Wrong ones that repeat a subject are judged, and not fitted on.
	subjects []string
	repeats  []checks.Candidate
}

// thin drops the wrong candidates whose subject has come up often in the set. One template's boilerplate would outweigh all else.
func (e *example) thin(seen map[string]int) {
	const often = 4
	var kept []checks.Candidate
	var subjects []string
	for i, c := range e.candidates {
		key := e.set + c.Model + e.subjects[i]
		if seen[key]++; seen[key] <= often || e.sort != healthy && e.sort != beside {
			kept, subjects = append(kept, c), append(subjects, e.subjects[i])
		} else {
			e.repeats = append(e.repeats, c)
		}
	}
	e.candidates, e.subjects = kept, subjects
}

// examplesOf reads labelled folders, and plants faults in their healthy runs.
func examplesOf(folders []string) (all []example, err error) {
	caveats, err := runs.LoadFacts(heldOutFacts)
	if err != nil {
		return nil, err
	}
	sealed, err := os.ReadFile(sealedRuns)
	if err != nil {
		return nil, err
	}
	// A set of many like runs would give many like faults.
	const plantedInSet, plantedInFile = 30, 4
	plantings, subjects, seen := map[string]int{}, map[string]int{}, map[string]int{}
	for _, folder := range folders {
		loaded, err := runs.Load(folder)
		if err != nil {
			return nil, err
		}
		loaded = slices.DeleteFunc(loaded, func(run runs.Run) bool { return bytes.Contains(sealed, []byte("\n"+run.Set+"/"+run.Name+"\n")) })
		plantIn := make([]bool, len(loaded))
		for i, run := range loaded {
			inGroup := plantings[run.Set+"/"+run.Group]
			if len(run.Faults) == 0 && (run.Language != "" && inGroup < plantedInFile || inGroup < 2 && plantings[run.Set] < plantedInSet) {
				plantIn[i] = true
				plantings[run.Set]++
				plantings[run.Set+"/"+run.Group]++
			}
		}
		found := make([][]example, len(loaded))
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for i, run := range loaded {
			workers.Go(func() error {
				if found[i] = label(run, faulty); plantIn[i] {
					for _, p := range plant.Faults(run, caveats) {
						found[i] = append(found[i], label(p, planted)[1:]...)
					}
				}
				return nil
			})
		}
		_ = workers.Wait() // none fails
		for i, examples := range found {
			for _, e := range examples {
				// One story in many encodings, or one task with many models, counts a few times at most.
				if key := fmt.Sprint(loaded[i].Group, e.sort, e.candidates); seen[key] < 3 || loaded[i].Language != "" {
					if e.thin(subjects); e.sort != planted && capturedFolder.MatchString(folder) {
						e.set = captured
					}
					seen[key], all = seen[key]+1, append(all, e)
				}
			}
		}
	}
	return all, nil
}

// label returns a run's candidates that match no fault, then those of each fault.
func label(run runs.Run, sort string) []example {
	fold := int(xxh3.HashString(run.Group) % folds)
	examples := []example{{set: run.Set, group: run.Group, traced: run.Language == "", sort: healthy, fold: fold}}
	for range run.Faults {
		examples = append(examples, example{set: run.Set, group: run.Group, traced: run.Language == "", sort: sort, fold: fold})
		examples[0].sort = beside
	}
	seen := map[string]bool{}
	for _, c := range run.Chains() {
		facts := analysis.Options{}.Read(c)
		for _, check := range analysis.Checks {
			check(facts, func(candidate checks.Candidate) {
				at, f := 0, candidate.Describe().Complete().Finding
				if candidate.Doubts != nil && candidate.Doubts(&candidate.Evidence) {
					return
				}
				if len(run.Faults) > 0 {
					at = 1 + slices.IndexFunc(run.Faults, func(fault story.Fault) bool { return fault.Matches(f) })
					// What follows from a fault is no false alarm, and a right finding that blames another teaches nothing.
					if at == 0 && story.Family(f.Kind) != story.Family(run.Faults[0].Kind) || at > 0 && !run.Faults[at-1].Blames(f) {
						return
					}
				}
				if candidate.Model == "" && !candidate.Excused && at > 0 {
					examples[at].sort = ruled
				}
				for i := range candidate.Evidence {
					candidate.Evidence[i].Value = math.Round(10*candidate.Evidence[i].Value) / 10
				}
				if key := fmt.Sprint(at, candidate.Model, candidate.Evidence); !seen[key] && candidate.Model != "" {
					seen[key], examples[at].candidates = true, append(examples[at].candidates, checks.Candidate{Model: candidate.Model, Evidence: candidate.Evidence})
					examples[at].subjects = append(examples[at].subjects, f.Agent+" "+f.Field+" "+strings.Map(withoutDigit, f.Before))
				}
			})
		}
	}
	return slices.DeleteFunc(examples, func(e example) bool { return e.sort == ruled })
}

func withoutDigit(r rune) rune {
	if unicode.IsDigit(r) {
		return -1
	}
	return r
}

// writeRows saves the features of published runs, whose text may not be kept here. A line "name" numbers
// a model or a feature. Every other is an example: its sort, set and fold, then for each candidate its
// model and its features, as number or number:value.
func writeRows(folders []string) error {
	examples, err := examplesOf(folders)
	if err != nil {
		return err
	}
	var lines [][]string
	numbers := map[string]string{}
	number := func(name string) string {
		if numbers[name] == "" {
			numbers[name], lines = strconv.Itoa(len(numbers)), append(lines, []string{"name", name})
		}
		return numbers[name]
	}
	for _, e := range examples {
		line := []string{e.sort, e.set, strconv.Itoa(e.fold)}
		for _, c := range e.candidates {
			parts := []string{number(c.Model)}
			for _, f := range c.Evidence {
				parts = append(parts, strings.TrimSuffix(fmt.Sprint(number(map[bool]string{true: telling}[f.Telling]+f.Words), ":", f.Value), ":1"))
			}
			line = append(line, strings.Join(parts, " "))
		}
		lines = append(lines, line)
	}
	var text strings.Builder
	w := csv.NewWriter(&text)
	w.Comma = '\t'
	if err := w.WriteAll(lines); err != nil {
		return err
	}
	return os.WriteFile(publishedRows, []byte(text.String()), 0o644)
}

func readRows() (examples []example, err error) {
	text, err := os.ReadFile(publishedRows)
	var names []string
	for line := range strings.Lines(string(text)) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		if cells[0] == "name" {
			names = append(names, cells[1])
			continue
		}
		e := example{sort: cells[0], set: cells[1], traced: true}
		e.fold, _ = strconv.Atoi(cells[2]) // writeRows wrote these numbers
		for _, cell := range cells[3:] {
			var c checks.Candidate
			for part := range strings.FieldsSeq(cell) {
				number, value := 0, 1.0
				_, _ = fmt.Sscanf(part, "%d:%g", &number, &value)
				if c.Model == "" {
					c.Model = names[number]
				} else {
					words, strong := strings.CutPrefix(names[number], telling)
					c.Evidence = append(c.Evidence, checks.Feature{Words: words, Value: value, Telling: strong})
				}
			}
			e.candidates = append(e.candidates, c)
		}
		examples = append(examples, e)
	}
	return examples, err
}
