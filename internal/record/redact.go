package record

// HiddenName stands for a name that was taken from the user's content.
const HiddenName = "(hidden)"

// Redacted returns a copy without the user's values and without names taken from content.
// Keyed hashes stay.
func (r Record) Redacted() Record {
	switch {
	case r.Summary != nil:
		s := *r.Summary
		s.Turns = mapped(s.Turns, Turn.redacted)
		s.Contracts = mapped(s.Contracts, ContractUse.redacted)
		s.Scores, s.Topics, s.Prompts = mapped(s.Scores, Score.redacted), nil, nil
		s.Session = s.Session.redacted()
		if s.RootCause != nil && s.RootCause.Quoted {
			s.RootCause = new(*s.RootCause)
			s.RootCause.NextStep = ""
		}
		r.Summary = &s
	case r.Handoff != nil:
		h := *r.Handoff
		h.Fields = mapped(h.Fields, Field.redacted)
		r.Handoff = &h
	case r.Finding != nil:
		r.Finding = new(r.Finding.Redacted())
	}
	return r
}

// Redacted returns a copy without the user's values and without a name taken from content.
func (f Finding) Redacted() Finding {
	f.Before, f.After, f.Edit = "", "", f.Edit.withoutDiff()
	if f.Quoted && f.Field != "" {
		f.rename(HiddenName)
	}
	return f
}

func (u ContractUse) redacted() ContractUse {
	u.Found = ""
	return u
}

func (f Field) redacted() Field {
	f.Before, f.After, f.Owner, f.Path = "", "", "", ""
	if f.Quoted {
		f.Name = HiddenName
	}
	return f
}

// Nameless is Redacted without the name of any field, since a key of a JSON map may be a user's value.
func (r Record) Nameless() Record {
	r = r.Redacted()
	switch {
	case r.Handoff != nil:
		for i, f := range r.Handoff.Fields {
			f.Name = HiddenName
			r.Handoff.Fields[i] = f.outcome()
		}
	case r.Finding != nil && r.Finding.Field != HiddenName:
		r.Finding.rename(HiddenName)
	}
	return r
}

// outcome is a row's name and what became of it. It lists what stays, so that nothing a row gains later slips through.
func (f Field) outcome() Field {
	return Field{Name: f.Name, Quoted: f.Quoted, Fate: f.Fate, Match: f.Match, InTransit: f.InTransit, Flagged: f.Flagged}
}

// WithoutHashes returns copies that hold no keyed hash.
func WithoutHashes(chains []Chain) []Chain {
	return mapped(chains, func(c Chain) Chain {
		c.KeyID, c.Session.Hash = "", ""
		c.Handoffs = mapped(c.Handoffs, func(h Handoff) Handoff {
			h.Fields = mapped(h.Fields, func(f Field) Field { f.Hash = ""; return f })
			return h
		})
		c.Turns = mapped(c.Turns, func(t Turn) Turn {
			t = t.withValues(func(v Value) Value { v.Hash = ""; return v })
			for i := range t.Tools {
				t.Tools[i].Gave, t.Tools[i].Got = nil, nil
			}
			for i := range t.Accesses {
				a := &t.Accesses[i]
				a.Record, a.Cells, a.Pieces, a.Once = "", nil, nil, ""
			}
			return t
		})
		return c
	})
}

func (t Turn) redacted() Turn { return t.withValues(Value.redacted) }

// withValues returns a copy in which every value is changed.
func (t Turn) withValues(change func(Value) Value) Turn {
	t.Given, t.Said = mapped(t.Given, change), mapped(t.Said, change)
	t.Tools = mapped(t.Tools, func(c ToolCall) ToolCall {
		c.Arguments, c.Error = mapped(c.Arguments, change), change(c.Error)
		return c
	})
	t.Accesses = mapped(t.Accesses, func(a Access) Access {
		a.Entity, a.Values = change(a.Entity), mapped(a.Values, change)
		return a
	})
	return t
}

func (v Value) redacted() Value {
	v.Excerpt = ""
	if v.Quoted {
		v.Name = HiddenName
	}
	return v
}

func mapped[T any](items []T, change func(T) T) []T {
	if items == nil {
		return nil
	}
	out := make([]T, len(items))
	for i, item := range items {
		out[i] = change(item)
	}
	return out
}
