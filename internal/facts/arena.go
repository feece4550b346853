package facts

import (
	"slices"
	"sync"
)

// Arena holds texts that are given up together, so that the next ones can use their memory.
// A read text is several times its own size, and would be most of the garbage collector's work.
// It is not safe for concurrent use.
type Arena struct {
	docs       slab[Doc]
	statements slab[Statement]
	tokens     slab[Token]
	values     slab[Value]
	slots      slab[slot]
	reader     reader
}

var arenas = sync.Pool{New: func() any { return new(Arena) }}

// NewArena returns an empty arena. Releasing it is optional.
func NewArena() *Arena { return arenas.Get().(*Arena) }

// Release ends the life of the arena and of its Docs, their statements, tokens and values.
// Strings taken from them stay good.
func (a *Arena) Release() {
	a.reader = reader{padded: a.reader.padded}
	a.docs.reset()
	a.statements.reset()
	a.tokens.reset()
	a.values.reset()
	a.slots.reset()
	arenas.Put(a)
}

// slab hands out zeroed pieces of one array, and new memory once that is used up.
type slab[T any] struct {
	array []T
	// asked counts the elements handed out since the last reset, from the array or not.
	asked int
}

// maxSlab keeps one huge chain from leaving a huge arena behind.
const maxSlab = 1 << 15

func (s *slab[T]) take(n int) []T {
	from := s.asked
	if s.asked += n; s.asked > len(s.array) {
		return make([]T, n)
	}
	return s.array[from:s.asked:s.asked]
}

// spare returns room to be appended to and then kept: the rest of the array, if the likely number fits.
func (s *slab[T]) spare(likely int) []T {
	if rest := s.array[min(s.asked, len(s.array)):]; len(rest) >= likely {
		return rest[:0]
	}
	return make([]T, 0, likely)
}

// keep takes what was appended to spare.
func (s *slab[T]) keep(list []T) []T {
	s.asked += len(list)
	return slices.Clip(list)
}

// reset grows the array to what was asked of it, with room to spare.
func (s *slab[T]) reset() {
	if s.asked > len(s.array) && len(s.array) < maxSlab {
		s.array = make([]T, min(2*s.asked, maxSlab))
	} else {
		clear(s.array[:min(s.asked, len(s.array))])
	}
	s.asked = 0
}
