package incident

import "math"

// Surprise is -ln p, where p is the chance that the first set would hold so many of all the faults if both
// had one rate. It is 0 when the first set is no worse than the other.
func Surprise(faults, runs, otherFaults, otherRuns int) float64 {
	if faults*otherRuns <= otherFaults*runs {
		return 0
	}
	all := faults + otherFaults
	healthy := runs + otherRuns - all
	first := lnChoose(all, faults) + lnChoose(healthy, runs-faults) - lnChoose(runs+otherRuns, runs)
	// The tail is summed relative to its first term, which may be too small for a float.
	tail := 1.0
	for k, term := faults, 1.0; k < min(runs, all) && term > 1e-9; k++ {
		term *= float64(all-k) * float64(runs-k) / (float64(k+1) * float64(healthy-runs+k+1))
		tail += term
	}
	return -first - math.Log(tail)
}

func lnChoose(n, k int) float64 {
	lnFactorial := func(n int) float64 {
		ln, _ := math.Lgamma(float64(n + 1))
		return ln
	}
	return lnFactorial(n) - lnFactorial(k) - lnFactorial(n-k)
}
