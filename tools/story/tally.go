package story

import "github.com/batondiff/batondiff/internal/record"

// Tally adds up the scores of many stories. The zero value is ready to use.
type Tally struct {
	Stories, Healthy, HealthyFlagged int
	Counts
	// Kinds is keyed by Family.
	Kinds map[record.Kind]*Counts
}

// Counts holds the terms of recall (Caught of Faults) and of precision (Right of Alerts).
type Counts struct {
	Faults, Caught, Blamed int
	Alerts, Right          int
}

// Add counts one story's score.
func (t *Tally) Add(score Score) {
	t.Stories++
	if len(score.Faults) == 0 {
		t.Healthy++
		t.HealthyFlagged += one(len(score.Unexpected) > 0)
	}
	for _, outcome := range score.Faults {
		t.count(outcome.Kind, Counts{Faults: 1, Caught: one(outcome.Caught), Blamed: one(outcome.Blamed)})
	}
	for _, finding := range score.Right {
		t.count(finding.Kind, Counts{Alerts: 1, Right: 1})
	}
	for _, finding := range score.Unexpected {
		t.count(finding.Kind, Counts{Alerts: 1})
	}
}

func (t *Tally) count(kind record.Kind, more Counts) {
	if t.Kinds == nil {
		t.Kinds = map[record.Kind]*Counts{}
	}
	kind = Family(kind)
	if t.Kinds[kind] == nil {
		t.Kinds[kind] = &Counts{}
	}
	for _, c := range []*Counts{&t.Counts, t.Kinds[kind]} {
		c.Faults += more.Faults
		c.Caught += more.Caught
		c.Blamed += more.Blamed
		c.Alerts += more.Alerts
		c.Right += more.Right
	}
}

func one(set bool) int {
	if set {
		return 1
	}
	return 0
}
