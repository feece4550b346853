package handoffprocessor

import (
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// maxAdvice bounds the log, and the memory of it, when service names are generated.
const maxAdvice = 1000

// adviser logs each blind spot of a service once, so that the collector is never silently blind.
type adviser struct {
	logger *zap.Logger
	given  map[blindSpot]bool
}

type blindSpot struct{ service, why string }

func (a *adviser) advise(service string, blind step.Blind) {
	spot := blindSpot{service, blind.Why}
	if a.given[spot] || len(a.given) >= maxAdvice {
		return
	}
	a.given[spot] = true
	a.logger.Warn("Some handoffs cannot be checked", zap.String("service", service), zap.String("why", blind.Why), zap.String("fix", blind.Fix))
}
