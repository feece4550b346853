package guard

import (
	"cmp"

	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/sharedmem"
)

// access is one read, write or deletion of one entity, in hashes.
type access struct {
	operation record.Operation
	entity    string
	// whole marks a read that also shows which fields are not there.
	whole bool
	cells []cell
}

// cell is one field, or without a slot the whole of what is deleted.
type cell struct {
	entity, slot, value string
	name                record.Value
}

// accessOf takes a note's record for its entity. A note that is only appended undoes nothing, and has no cell.
func accessOf(u sharedmem.Use, a record.Access) access {
	out := access{operation: a.Operation, entity: a.Entity.Hash, whole: u.Whole() || len(a.Cells) == 0}
	for _, c := range a.Cells {
		if c.Slot == "" || c.Stated {
			continue
		}
		value := a.Values[c.Value]
		field := cell{a.Entity.Hash, c.Slot, cmp.Or(c.Meaning, value.Hash), value}
		if u.Fields[c.Value].Note {
			field.entity = a.Record
		}
		if a.Operation == record.Delete {
			field.value = ""
		}
		out.cells = append(out.cells, field)
	}
	if all := cmp.Or(a.Record, a.Entity.Hash); len(a.Cells) == 0 && a.Operation == record.Delete && all != "" {
		out.cells = []cell{{entity: all}}
	}
	return out
}

// written returns the cells that some accesses change.
func written(accesses []access) (cells []cell) {
	for _, a := range accesses {
		if a.operation != record.Read {
			cells = append(cells, a.cells...)
		}
	}
	return cells
}
