package join

import (
	"cmp"
	"slices"

	"github.com/batondiff/batondiff/internal/chain"
)

// common is how many traces share a key before it is boilerplate, and finds none of them.
const common = 32

// Index holds the clues of the traces that are in memory. The zero value is ready to use.
type Index struct {
	// Nearly every key belongs to one trace, which then needs no slice.
	single map[uint64]*Clues
	shared map[uint64][]*Clues
}

// Replace puts a trace's present clues in place of its old ones. Either may be nil.
func (ix *Index) Replace(old, present *Clues) {
	if old != nil {
		for _, key := range old.keys {
			ix.remove(key, old)
		}
	}
	if present == nil {
		return
	}
	if old != nil {
		present.taken = old.taken
	}
	if ix.single == nil {
		ix.single, ix.shared = map[uint64]*Clues{}, map[uint64][]*Clues{}
	}
	for _, key := range present.keys {
		ix.add(key, present)
	}
}

func (ix *Index) add(key uint64, c *Clues) {
	if holders, ok := ix.shared[key]; ok {
		if len(holders) == common {
			holders = slices.Delete(holders, 0, 1)
		}
		ix.shared[key] = append(holders, c)
	} else if other := ix.single[key]; other != nil {
		delete(ix.single, key)
		ix.shared[key] = []*Clues{other, c}
	} else {
		ix.single[key] = c
	}
}

func (ix *Index) remove(key uint64, c *Clues) {
	holders, ok := ix.shared[key]
	if !ok {
		if ix.single[key] == c {
			delete(ix.single, key)
		}
		return
	}
	if holders = slices.DeleteFunc(holders, func(other *Clues) bool { return other == c }); len(holders) > 0 {
		ix.shared[key] = holders
	} else {
		delete(ix.shared, key)
	}
}

// neighbours returns the other traces that share a rare key with c, earliest first.
func (ix *Index) neighbours(c *Clues) []*Clues {
	var found []*Clues
	for _, key := range c.keys {
		if holders := ix.shared[key]; len(holders) < common {
			for _, other := range holders {
				if other != c && other.tenant == c.tenant {
					found = append(found, other)
				}
			}
		}
	}
	return inOrder(found)
}

// Joins returns the joins that these clues, all in the index, make with any others in it.
func (ix *Index) Joins(fresh []*Clues) []chain.Join {
	var receivers []*Clues
	for _, c := range fresh {
		for _, other := range ix.neighbours(c) {
			if couldJoin(other, c) {
				receivers = append(receivers, c)
			}
			if couldJoin(c, other) {
				receivers = append(receivers, other)
			}
		}
	}
	var joins []chain.Join
	for _, r := range inOrder(receivers) {
		joins = append(joins, sendersOf(r, ix.neighbours(r))...)
	}
	return joins
}

func inOrder(clues []*Clues) []*Clues {
	slices.SortFunc(clues, func(a, b *Clues) int {
		return cmp.Or(a.start.Compare(b.start), slices.Compare(a.trace[:], b.trace[:]))
	})
	return slices.Compact(clues)
}
