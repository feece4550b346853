package facts

import (
	"slices"

	"github.com/batondiff/batondiff/internal/lexicon"
)

// Find returns a value equal to v, in any spelling or unit, or nil.
func (s *Set) Find(v *Value) *Value {
	for _, key := range v.keys() {
		if found := s.search(key, v.Equal); found != nil {
			return found
		}
	}
	if v.Kind != Number {
		return nil
	}
	others := append(make([]float64, 0, 12), v.Number*100, v.Number/100)
	if v.Unit != nil {
		for _, unit := range v.Unit.Siblings() {
			if converted, ok := v.Unit.Convert(v.Number, unit); ok {
				others = append(others, converted)
			}
		}
	}
	for _, number := range others {
		if found := s.search(readingKey(Number, number), v.Equal); found != nil {
			return found
		}
	}
	return nil
}

// FindNumber returns a value that reads as the number, whatever its unit, and passes the test.
func (s *Set) FindNumber(number float64, test func(*Value) bool) *Value {
	return s.search(readingKey(Number, number), func(v *Value) bool { return v.Kind == Number && same(v.Number, number) && test(v) })
}

// Has reports whether the set holds the value: as it is, in another spelling, or inside a longer code.
func (s *Set) Has(v *Value) bool {
	code := v.Kind == ID && len(v.Code) >= 3 || v.Kind == Number && len(v.Code) >= 5 && v.Text == v.Code
	return s.Find(v) != nil || code && s.Spells(v.Code)
}

func (s *Set) search(key lexicon.Stem, test func(*Value) bool) *Value {
	if key == 0 {
		return nil
	}
	if len(s.Docs) > fewDocs || s.mostValues > fewValues {
		s.indexValues()
		if i := slices.IndexFunc(s.values[key], test); i >= 0 {
			return s.values[key][i]
		}
		return nil
	}
	for _, d := range s.Docs {
		if d.indexValues(); !d.valueKeys.Has(key) {
			continue
		}
		for i := range d.Values {
			if v := &d.Values[i]; (v.keyed[0] == key || v.keyed[1] == key || v.keyed[2] == key) && test(v) {
				return v
			}
		}
	}
	return nil
}

func (d *Doc) indexValues() {
	if d.valueKeys.Len() == 0 && len(d.Values) > 0 {
		d.valueKeys.reserveIn(d.arena, 2*len(d.Values))
		for i := range d.Values {
			v := &d.Values[i]
			v.keyed = v.keys()
			for _, own := range v.keyed {
				if own != 0 {
					d.valueKeys.Add(own)
				}
			}
		}
	}
}

func (s *Set) indexValues() {
	for ; s.valuesOf < len(s.Docs); s.valuesOf++ {
		values := s.Docs[s.valuesOf].Values
		for i := range values {
			v := &values[i]
			for _, key := range v.keys() {
				if key != 0 && !slices.ContainsFunc(s.values[key], v.repeats) {
					s.values[key] = append(s.values[key], v)
				}
			}
		}
	}
}

func (v *Value) repeats(o *Value) bool {
	return v.Kind == o.Kind && v.Number == o.Number && v.Other == o.Other && v.Unit == o.Unit && v.Code == o.Code
}
