package record

import (
	"slices"
	"sync"

	"go.uber.org/zap"
)

// AbridgedWarning tells the user, once, that a component which needs whole records got abridged ones.
type AbridgedWarning struct{ once sync.Once }

// Check warns if any of the records is abridged. The effect says what the component then cannot do.
func (w *AbridgedWarning) Check(logger *zap.Logger, effect string, records []Record) {
	if slices.ContainsFunc(records, func(r Record) bool { return r.Abridged }) {
		w.once.Do(func() {
			logger.Warn("Added spans came with abridged records. "+effect, zap.String("cure",
				"Send them from the other collector through a findings connector with traces.include_values, and let no processor edit "+recordKey))
		})
	}
}
