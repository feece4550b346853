package page

import (
	"net/http"

	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/patterns"
	"github.com/batondiff/batondiff/internal/record"
)

// comparedChains is how many of the newest chains the patterns view reads.
const comparedChains = 2000

func loadPatterns(r *http.Request, l *ledger.Ledger) (view, error) {
	stored, err := l.Recent(r.Context(), ledger.Filter{}, comparedChains)
	chains := make([]record.Chain, len(stored))
	for i, c := range stored {
		chains[i] = c.Chain
	}
	return view{"patterns", map[string]any{"Report": patterns.Find(chains), "Cut": len(chains) >= comparedChains}}, err
}
