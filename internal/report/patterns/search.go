package patterns

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	// falseAlarms bounds how often one trait, or one pair, out of all that were tried passes by chance.
	falseAlarms = 0.005
	// A pattern has at least leastBad bad chains, which it makes leastLift times as likely.
	leastBad  = 3
	leastLift = 2
	// Pairs are made of this many traits, those that the most bad chains have.
	maxPaired = 200
	// A trait goes with a pattern when this share of its bad chains has it.
	mostOf = 0.75
)

// column is a trait and the chains that have it.
type column struct {
	Trait
	has set
}

// search takes the best explanation of the bad chains, sets its chains aside, and starts again.
type search struct {
	chains  []record.Chain
	columns []column
	// worked holds the chains in which each agent had a turn.
	worked    map[string]set
	bad, left set
}

// group is the chains that some traits select among those that were left.
type group struct {
	traits   []Trait
	members  set
	surprise float64
}

func newSearch(chains []record.Chain) *search {
	n := len(chains)
	s := &search{chains: chains, worked: map[string]set{}, bad: newSet(n), left: newSet(n)}
	holders := map[Trait][]int{}
	for i := range chains {
		c := &chains[i]
		if s.left.add(i); isBad(c) {
			s.bad.add(i)
		}
		for _, t := range traitsOf(c) {
			if list := holders[t]; len(list) == 0 || list[len(list)-1] != i {
				holders[t] = append(list, i)
			}
		}
	}
	for _, t := range slices.SortedFunc(maps.Keys(holders), compareTraits) {
		if len(holders[t]) >= leastBad {
			s.columns = append(s.columns, column{t, newSet(n)})
			for _, i := range holders[t] {
				s.columns[len(s.columns)-1].has.add(i)
			}
		}
	}
	s.dropConstants()
	return s
}

// dropConstants removes the prompt version or model that an agent nearly always has. It says only that the agent ran.
func (s *search) dropConstants() {
	for _, c := range s.columns {
		if c.ofAgent() || c.Kind == Field {
			s.worked[c.Agent] = newSet(len(s.chains))
		}
	}
	for i := range s.chains {
		for _, t := range s.chains[i].Turns {
			if worked := s.worked[t.Agent]; worked != nil {
				worked.add(i)
			}
		}
	}
	s.columns = slices.DeleteFunc(s.columns, func(c column) bool { return c.ofAgent() && s.worked[c.Agent].size()-c.has.size() < leastBad })
}

func (t Trait) ofAgent() bool { return t.Kind == Prompt || t.Kind == Model }

func (s *search) share(chains set) Share {
	return Share{Bad: chains.shared(s.bad), Chains: chains.size()}
}

// bar is the surprise that one trait must reach, given how many were tried (Bonferroni).
func (s *search) bar() float64 { return math.Log(float64(max(len(s.columns), 1)) / falseAlarms) }

// next returns the group that best sets bad chains apart from healthy ones, if any does so beyond chance.
func (s *search) next() (best group, found bool) {
	whole, bar := s.share(s.left), s.bar()
	consider := func(members set, part Share, least float64, traits ...Trait) {
		// A tie goes to what came first: a single trait, and a cause.
		if n := surprise(part, whole); n >= least && n > best.surprise+1e-9 && part.rate() >= leastLift*whole.minus(part).rate() {
			best, found = group{traits, members, n}, true
		}
	}
	type candidate struct {
		column
		Share
	}
	var candidates []candidate
	for _, c := range s.columns {
		c.has = c.has.and(s.left)
		part := s.share(c.has)
		// A version or model must do worse than the same agent's others.
		if part.Bad < leastBad || c.ofAgent() && surprise(part, s.share(s.worked[c.Agent].and(s.left))) < -math.Log(falseAlarms) {
			continue
		}
		consider(c.has, part, bar, c.Trait)
		candidates = append(candidates, candidate{c, part})
	}

	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.Bad, a.Bad) })
	candidates = candidates[:min(len(candidates), maxPaired)]
	slices.SortFunc(candidates, func(a, b candidate) int { return compareTraits(a.Trait, b.Trait) })
	pairBar := bar + math.Log(float64(max(len(s.columns), 2))/2)
	for i, a := range candidates {
		badOfA := a.has.and(s.bad)
		for _, b := range candidates[i+1:] {
			part := Share{Bad: badOfA.shared(b.has), Chains: a.has.shared(b.has)}
			// Each of the two must matter where the other holds.
			if part.Bad >= leastBad && surprise(part, a.Share) >= bar && surprise(part, b.Share) >= bar {
				consider(a.has.and(b.has), part, pairBar, a.Trait, b.Trait)
			}
		}
	}
	return best, found
}

// explain adds the traits that go with a group's own. A dropped field selects bad chains better than
// the prompt version that drops it half of the time, but the version is what the reader can change.
func (s *search) explain(g group) []Trait {
	traits := slices.Clone(g.traits)
	add := func(kinds ...Kind) {
		for _, kind := range kinds {
			if _, named := find(traits, kind); !named {
				traits = append(traits, s.companions(g, kind)...)
			}
		}
	}
	add(Error, Prompt, Model, Finding)
	if _, found := find(traits, Finding); !found && slices.ContainsFunc(traits, Trait.ofAgent) {
		add(Field)
	}
	if !slices.ContainsFunc(traits, func(t Trait) bool { return slices.Index(kinds, t.Kind) < slices.Index(kinds, Request) }) {
		add(Request, Hop)
	}
	slices.SortStableFunc(traits, compareTraits)
	return traits
}

// companions returns the trait of a kind that best tells a group's bad chains from healthy ones, if one does.
func (s *search) companions(g group, kind Kind) (best []Trait) {
	bad, most := g.members.and(s.bad), s.bar()
	field := s.left.without(s.bad).or(bad)
	for _, c := range s.columns {
		if c.Kind != kind || float64(c.has.shared(bad)) < mostOf*float64(bad.size()) {
			continue
		}
		among := field
		if c.ofAgent() || c.Kind == Field {
			among = among.and(s.worked[c.Agent])
		}
		if n := surprise(s.share(c.has.and(among)), s.share(among)); n > most {
			best, most = []Trait{c.Trait}, n
		}
	}
	return best
}

func find(traits []Trait, kind Kind) (Trait, bool) {
	if i := slices.IndexFunc(traits, func(t Trait) bool { return t.Kind == kind }); i >= 0 {
		return traits[i], true
	}
	return Trait{}, false
}
