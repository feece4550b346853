package lexicon

import (
	"math"
	"slices"
	"strings"

	"golang.org/x/text/currency"
)

// Unit is a unit of measure, a currency or a time zone. A name such as "$" or "pounds" has several readings.
type Unit struct {
	// Dimension is that of its first reading.
	Dimension string
	readings  []reading
}

// reading is a size on a scale. Each currency is a scale of its own, and a zone's size is its offset in minutes.
type reading struct {
	scale string
	size  float64
}

// The dimensions that need care of their own.
const (
	Money       = "money"
	Percent     = "percent"
	Duration    = "duration"
	Zone        = "zone"
	temperature = "temperature"
)

const minutesInDay = 24 * 60

// Conversions expresses an amount in another unit, once for each way to read the two. Without a fixed rate there is none.
func (u *Unit) Conversions(amount float64, to *Unit) func(yield func(float64) bool) {
	return func(yield func(float64) bool) {
		if u == nil || to == nil {
			return
		}
		for _, a := range u.readings {
			for _, b := range to.readings {
				if a.scale == b.scale && !yield(a.convert(amount, b)) {
					return
				}
			}
		}
	}
}

func (a reading) convert(amount float64, b reading) float64 {
	switch {
	case a.size == b.size:
		return amount
	case a.scale == Zone:
		return math.Mod(amount-a.size+b.size+2*minutesInDay, minutesInDay)
	case a.scale != temperature:
		return amount * a.size / b.size
	case a.size < b.size:
		return amount*b.size + 32
	}
	return (amount - 32) / a.size
}

// Same reports whether two units can be one. Both may be nil.
func (u *Unit) Same(other *Unit) bool {
	return u == other || u != nil && other != nil && slices.ContainsFunc(u.readings, func(r reading) bool { return slices.Contains(other.readings, r) })
}

// Is reports whether the unit, which may be nil, measures the dimension.
func (u *Unit) Is(dimension string) bool { return u != nil && u.Dimension == dimension }

// Minor reports whether the unit is a hundredth of a currency.
func (u *Unit) Minor() bool { return u.Is(Money) && u.readings[0].size < 1 }

// Siblings returns a unit for each size on the same scale.
func (u *Unit) Siblings() []*Unit { return lists().scales[u.readings[0].scale] }

// ZoneAt returns a time zone with the given offsets from UTC, in minutes.
func ZoneAt(offsets ...float64) *Unit {
	zone := &Unit{Dimension: Zone}
	for _, offset := range offsets {
		zone.readings = append(zone.readings, reading{Zone, offset})
	}
	return zone
}

// ZoneNamed returns the zone that an abbreviation such as "CET" stands for, or nil.
func ZoneNamed(abbreviation string) *Unit { return lists().zones[abbreviation] }

func (l *wordLists) addUnits(file map[string]map[float64]string) {
	for query := currency.Query(); query.Next(); {
		code := query.Unit().String()
		l.currencies[code] = &Unit{Money, []reading{{code, 1}}}
	}
	for _, scale := range sortedKeys(file) {
		dimension := scale
		if l.currencies[scale] != nil {
			dimension = Money
		}
		for _, size := range sortedKeys(file[scale]) {
			l.scales[scale] = append(l.scales[scale], &Unit{dimension, []reading{{scale, size}}})
			for _, name := range entries(file[scale][size]) {
				names := l.units
				if scale == Zone {
					names, name = l.zones, strings.ToUpper(name)
				}
				if names[name] == nil {
					names[name] = &Unit{Dimension: dimension}
				}
				names[name].readings = append(names[name].readings, reading{scale, size})
				l.addHan(name)
			}
		}
	}
}
