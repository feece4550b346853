package engine

import "slices"

// survey builds the chains of runs, and returns those that are still held, each once.
func (e *Engine) survey(runs []*run) []*run {
	seen := map[*run]bool{}
	runs = slices.DeleteFunc(runs, func(r *run) bool {
		skip := r.gone() || seen[r]
		seen[r] = true
		return skip
	})
	parallel(len(runs), func(i int) {
		if r := runs[i]; !r.surveyed && r.loss != internalError {
			r.surveyed = true
			if stack := guarded(func() { r.built = r.build() }); stack != nil {
				r.crashed(stack)
			}
		}
	})
	return runs
}
