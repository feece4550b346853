package stateextension

import (
	"context"
	"errors"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/metric"
	"go.uber.org/zap"

	"github.com/batondiff/batondiff/internal/state"
)

// faults tells the user what is wrong with the folder.
type faults struct {
	folder   string
	logger   *zap.Logger
	standing metric.Int64UpDownCounter
}

// begin reports a fault, which stands until end is called.
func (f faults) begin(ctx context.Context, err error) (end func(context.Context)) {
	cause, message := "unwritable", "The state folder cannot be written. Telemetry is forwarded, but a restart would lose baselines and what is undelivered"
	cure := "Free space on its disk, or name a folder that this user may write to in BATONDIFF_STATE"
	switch {
	case errors.Is(err, state.ErrInUse):
		cause, message = "in_use", "The state folder is in use. Telemetry is forwarded, but this collector has no baselines and keeps nothing"
		cure = "Stop the other collector before starting this one, or give each a folder of its own in BATONDIFF_STATE"
	case errors.Is(err, state.ErrDamaged):
		cause, message = "damaged", "A file of the state folder is damaged. Telemetry is forwarded, but what the file held is not used"
		cure = "Restore the file from a backup while the collector is stopped, or delete the copy that is set aside"
	}
	f.logger.Warn(message, zap.String("folder", f.folder), zap.String("cure", cure), zap.Error(err))
	labels := metric.WithAttributes(attribute.String("cause", cause), attribute.String("folder", f.folder), attribute.String("cure", cure))
	f.standing.Add(ctx, 1, labels)
	return func(ctx context.Context) {
		f.logger.Info("The state folder is written again", zap.String("folder", f.folder))
		f.standing.Add(ctx, -1, labels)
	}
}
