package sharedmem

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/facts"
	"github.com/batondiff/batondiff/internal/record"
)

var (
	// noteNames hold free text, and wrappers hold what is stored without naming it.
	noteNames = setOf("content contents text memory memories note notes fact facts observation observations entry entries information filetext newstr inserttext")
	wrappers  = setOf("value values fields data snapshot attributes properties changes updates record result results items entity item conversational payload")
	// bookkeeping is about a call or a record, and no field of an entity.
	bookkeeping = setOf(`id key namespace namespaces namespaceprefix path field attribute property entitytype idempotencykey action operation op command
		query filter filters limit offset topk ttl index infer metadata provenance hash version schemaversion ok success found event role source author
		agent writer writtenby updatedby reason timestamp eventtimestamp createdat updatedat modifiedat observedat computedat lastupdated
		lastobservationat observationcount relationships oldstr`)
)

// What is nested deeper, or under a longer name, is not taken apart.
const maxDepth, maxPathBytes = 8, 1 << 10

// reader takes the entities and their fields out of a call's JSON.
type reader struct {
	operation record.Operation
	// pinned is true when the user has said what the entity is.
	pinned bool
	uses   []Use
	// values counts those that were met.
	depth, values int

	// inFull also takes what says nothing, and yet changes a record. Only then is the rest used.
	inFull bool
	asides []Use
	// besideNote is true while the arguments beside a note are read, and cut once something was left unread.
	besideNote, cut bool
}

func (r *reader) call(c call, at Address) []Use {
	arguments := c.arguments()
	if name := scalar(member(arguments, "field", "attribute", "property")); name != "" && at.key == "" {
		at.key = name
	}
	switch r.operation {
	case record.Read:
		result := c.result()
		r.value(result, at, "")
		// The bare value of a key is what a write stored as its "value".
		if at.key == "" && member(arguments, "key").Exists() && result.Type != gjson.JSON && !strings.Contains(result.Str, ":") {
			r.value(result, at, "value")
		}
	case record.Delete:
		if at.key != "" {
			r.add(at, Field{Name: at.key})
		}
	default:
		r.arguments(arguments, at)
	}
	return r.done(at)
}

// arguments reads a write. Beside a note, the other arguments only describe it.
func (r *reader) arguments(arguments gjson.Result, at Address) {
	notes := reader{operation: r.operation, pinned: r.pinned}
	notes.notes(arguments, at)
	if len(notes.uses) == 0 || member(arguments, "value", "fields").Exists() {
		r.value(arguments, at, "")
		return
	}
	r.notes(arguments, at)
	if r.besideNote = r.inFull; r.besideNote {
		r.value(arguments, at, "")
	}
}

func (r *reader) notes(arguments gjson.Result, at Address) {
	if arguments.IsObject() {
		for key, value := range arguments.ForEach {
			if noteNames[plainName(key.Str)] {
				r.value(value, at, key.Str)
			}
		}
	}
}

func (r *reader) done(at Address) []Use {
	if len(r.uses) == 0 {
		return []Use{{Operation: r.operation, Address: at}}
	}
	return r.uses
}

// value reads what stands under a name, which is empty at the top.
func (r *reader) value(v gjson.Result, at Address, name string) {
	r.depth++
	switch r.values++; {
	case r.inFull && r.values > maxUsesPerCall*maxChangedFields*2:
		r.cut = true
	case r.depth > maxDepth || len(name) > maxPathBytes && v.Type == gjson.JSON:
		if r.cut = r.cut || v.Type == gjson.JSON || holdsJSON(v.Str); r.inFull {
			r.leaf(cmp.Or(v.String(), v.Raw), at, name)
		}
	case r.inFull && isBlank(v):
		r.blank(v, at, name)
	case v.IsObject():
		r.holder(v, at, name)
		r.object(v, at, name)
	case v.IsArray():
		r.holder(v, at, name)
		r.list(v, at, name)
	case v.Type == gjson.String && holdsJSON(v.Str):
		r.value(gjson.Parse(v.Str), at, name)
	case v.Type != gjson.Null:
		r.leaf(v.String(), at, name)
	}
	r.depth--
}

func unnamed(name string) bool {
	plain := plainName(name)
	return plain == "" || wrappers[plain] || noteNames[plain]
}

func (r *reader) object(object gjson.Result, at Address, name string) {
	prefix := ""
	switch {
	case !unnamed(name):
		prefix = name + "."
	case !r.pinned:
		at = addressOf(object, at)
	}
	if field := scalar(member(object, "field", "attribute", "property")); field != "" && (member(object, "value").Exists() || r.inFull && object.Get("value").Exists()) {
		at.key = field
	}
	ranked := member(object, "memory", "content", "text", "value").Exists()
	for key, value := range object.ForEach {
		plain := plainName(key.Str)
		noun, isID := strings.CutSuffix(plain, "id")
		addresses := scalar(value) != "" && (plain == at.source || scalar(value) == at.Entity && rank(plain) <= len(subjects) || isID && plumbing[noun])
		switch {
		case r.besideNote && r.depth == 1 && noteNames[plain]:
		case !addresses && (prefix != "" || !bookkeeping[plain]) && (plain != "score" || !ranked):
			r.value(value, at, prefix+key.Str)
		case plain == at.source, plain == "role" && ranked && r.depth > 1: // That is the role of a message.
		default:
			r.aside(at, Field{Name: prefix + key.Str, Value: cmp.Or(value.String(), value.Raw)})
		}
	}
}

func (r *reader) list(list gjson.Result, at Address, name string) {
	var members []string
	for _, item := range list.ForEach {
		switch {
		case item.IsObject():
			r.value(item, at, "")
		case item.IsArray() || unnamed(name) && (at.key == "" || noteNames[plainName(name)]):
			r.value(item, at, name)
		default:
			members = append(members, item.String())
		}
	}
	if members != nil {
		slices.Sort(members)
		joined := strings.Join(members, ", ")
		if r.inFull && strings.TrimSpace(joined) == "" {
			joined = list.Raw
		}
		r.leaf(joined, at, name)
	}
}

func (r *reader) leaf(value string, at Address, name string) {
	plain := plainName(name)
	switch {
	case strings.TrimSpace(value) == "":
	case !unnamed(name):
		r.add(at, Field{Name: name, Value: value, scope: at.key})
	case at.key != "":
		r.add(at, Field{Name: at.key, Value: value})
	case plain == "value":
		r.add(at, Field{Name: name, Value: value})
	default:
		r.add(at, Field{Name: cmp.Or(name, "content"), Value: value, Note: true})
	}
	if plain == "" && r.operation == record.Read {
		r.labelled(value, at)
	}
}

// labelled finds the fields in a result that is not JSON, such as "plan: gold" or a Python literal.
func (r *reader) labelled(text string, at Address) {
	for s := range facts.Read(text).All() {
		if s.Key != "" && s.Whole && !s.Empty() && !bookkeeping[plainName(s.Key)] && plainName(s.Key) != "" {
			r.leaf(s.Text, at, s.Key)
		}
	}
}

func (r *reader) add(at Address, f Field) {
	if r.besideNote {
		r.aside(at, f)
	} else {
		r.uses = r.with(r.uses, at, f)
	}
}

func (r *reader) with(uses []Use, at Address, f Field) []Use {
	i := slices.IndexFunc(uses, func(u Use) bool { return u.Entity == at.Entity && u.Record == at.Record })
	switch {
	case i >= 0:
		uses[i].Fields = append(uses[i].Fields, f)
	case len(uses) < maxUsesPerCall:
		uses = append(uses, Use{Operation: r.operation, Address: at, Fields: []Field{f}})
	default:
		r.cut = true
	}
	return uses
}
