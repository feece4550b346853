package memory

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

const maxDepth = 8

// reader takes the entities and their fields out of a call's JSON.
type reader struct {
	operation record.Operation
	// pinned is true when the user has said what the entity is.
	pinned bool
	uses   []Use
	depth  int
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
	if arguments.IsObject() {
		for key, value := range arguments.ForEach {
			if noteNames[plainName(key.Str)] {
				r.value(value, at, key.Str)
			}
		}
	}
	if len(r.uses) == 0 || member(arguments, "value", "fields").Exists() {
		r.uses = nil
		r.value(arguments, at, "")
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
	if r.depth++; r.depth <= maxDepth {
		switch {
		case v.IsObject():
			r.object(v, at, name)
		case v.IsArray():
			r.list(v, at, name)
		case v.Type == gjson.String && holdsJSON(v.Str):
			r.value(gjson.Parse(v.Str), at, name)
		case v.Type != gjson.Null:
			r.leaf(v.String(), at, name)
		}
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
	if field := scalar(member(object, "field", "attribute", "property")); field != "" && member(object, "value").Exists() {
		at.key = field
	}
	ranked := member(object, "memory", "content", "text", "value").Exists()
	for key, value := range object.ForEach {
		plain := plainName(key.Str)
		noun, isID := strings.CutSuffix(plain, "id")
		addresses := scalar(value) != "" && (plain == at.source || scalar(value) == at.Entity && rank(plain) <= len(subjects) || isID && plumbing[noun])
		if !addresses && (prefix != "" || !bookkeeping[plain]) && (plain != "score" || !ranked) {
			r.value(value, at, prefix+key.Str)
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
		r.leaf(strings.Join(members, ", "), at, name)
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
	i := slices.IndexFunc(r.uses, func(u Use) bool { return u.Entity == at.Entity && u.Record == at.Record })
	switch {
	case i >= 0:
		r.uses[i].Fields = append(r.uses[i].Fields, f)
	case len(r.uses) < maxUsesPerCall:
		r.uses = append(r.uses, Use{Operation: r.operation, Address: at, Fields: []Field{f}})
	}
}
