package lexicon

// Unit is a unit of measure or a currency. Equal units are the same pointer.
type Unit struct {
	Dimension string
	size      float64
}

// The dimensions that need care of their own.
const (
	Money       = "money"
	Percent     = "percent"
	Duration    = "duration"
	temperature = "temperature"
)

// Convert expresses an amount in another unit. It reports false when there is no fixed rate.
func (u *Unit) Convert(amount float64, to *Unit) (float64, bool) {
	switch {
	case u == to:
		return amount, true
	case u == nil || to == nil || u.Dimension != to.Dimension || u.Dimension == Money:
		return 0, false
	case u.Dimension != temperature:
		return amount * u.size / to.size, true
	case u.size < to.size:
		return amount*to.size + 32, true
	}
	return (amount - 32) / u.size, true
}

// Is reports whether the unit, which may be nil, measures the dimension.
func (u *Unit) Is(dimension string) bool { return u != nil && u.Dimension == dimension }

// Siblings returns every unit of the same dimension.
func (u *Unit) Siblings() []*Unit { return lists().dimensions[u.Dimension] }
