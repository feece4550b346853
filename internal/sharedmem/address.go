package sharedmem

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Address is where in a store something stands. Any part may be unknown.
type Address struct {
	// Entity is the bare id of who or what it is about, and Type what that is, such as "customer".
	Entity, Type string
	// Record is the store's own id for it.
	Record string

	// key names it among the entity's others, and source is the member that gave the Entity.
	key, source string
}

// Whole reports whether the address is that of all the entity's fields.
func (a Address) Whole() bool { return a.key == "" }

var (
	// subjects name an entity, alone or before "id". An earlier one wins.
	subjects = strings.Fields(`entity subject identifier customer account patient client member employee candidate student tenant guest
		supplier vendor contact user actor`)
	// An id of one of these is no entity.
	plumbing = setOf(`memory memoryrecord record store memorystore session run agent app request event thread conversation trace span
		message source observation org project strategy memorystrategy call toolcall correlation note author writer`)
)

// member returns the first of the named members that an object has, whatever the style of its keys.
func member(object gjson.Result, names ...string) (found gjson.Result) {
	if !object.IsObject() {
		return found
	}
	best := len(names)
	for key, value := range object.ForEach {
		if i := slices.Index(names, plainName(key.Str)); i >= 0 && i < best && value.Type != gjson.Null {
			best, found = i, value
		}
	}
	return found
}

func scalar(value gjson.Result) string {
	if value.Type != gjson.String && value.Type != gjson.Number {
		return ""
	}
	return strings.TrimSpace(value.String())
}

// addressOf returns the address that an object gives, within that of what holds it.
func addressOf(object gjson.Result, outer Address) Address {
	if !object.IsObject() {
		return outer
	}
	a := outer
	named := subjectOf(object)
	if filter := member(object, "filters", "filter", "metadata"); named.Entity == "" && filter.IsObject() {
		named = subjectOf(filter)
	}
	// An id among a record's fields, such as that of an order, does not say whose record it is.
	if named.Entity != "" && (outer.Entity == "" || named.source == outer.source || rank(named.source) < len(subjects)) {
		a = named
		if named.Entity == outer.Entity {
			a.Record, a.key = outer.Record, outer.key
		}
	}
	a = a.underKey(object, named.Entity != "" || outer.source != "")
	id := cmp.Or(scalar(member(object, "memoryrecordid", "recordid", "eventid", "noteid", "id")), scalar(member(object, "path")))
	// In AgentCore a memory id is that of the whole store.
	if id == "" && !member(object, "actorid", "namespace", "records", "sessionid").Exists() {
		id = scalar(member(object, "memoryid"))
	}
	if id != "" {
		a.Record = a.recordID(id)
	}
	// Neotoma gives an entity one record.
	if entityID := scalar(member(object, "entityid")); strings.HasPrefix(entityID, "ent_") {
		a.Record = entityID
	}
	a.Type = cmp.Or(scalar(member(object, "entitytype")), a.Type)
	return a
}

// recordID makes a short id, which is unique only among one entity's records, unique among all.
func (a Address) recordID(id string) string {
	const uniqueLength = 4
	if len(id) < uniqueLength && a.Entity != "" {
		return a.Entity + "/" + id
	}
	return id
}

// rank orders the members that can name an entity. It is above len(subjects) for one that cannot.
func rank(name string) int {
	noun, isID := strings.CutSuffix(name, "id")
	if i := slices.Index(subjects, noun); i >= 0 {
		return i
	}
	if isID && noun != "" && !plumbing[noun] {
		return len(subjects)
	}
	return len(subjects) + 1
}

func subjectOf(object gjson.Result) (a Address) {
	const longestID = 80
	for key, value := range object.ForEach {
		words, id := nameWords(key.Str), scalar(value)
		name := strings.Join(words, "")
		isID := len(words) > 1 && words[len(words)-1] == "id"
		if id == "" || len(id) > longestID || rank(name) > len(subjects) || rank(name) == len(subjects) && !isID {
			continue
		}
		if a.source == "" || cmp.Or(rank(name)-rank(a.source), strings.Compare(name, a.source)) < 0 {
			a = Address{Entity: id, Type: strings.TrimSuffix(name, "id"), source: name}
		}
	}
	if a.Entity == "" && member(object, "entitytype").Exists() {
		a.Entity = scalar(member(object, "canonicalname", "name", "email"))
	}
	if kind, id, ok := strings.Cut(a.Entity, ":"); ok && id != "" && !idLike(kind) && !strings.ContainsAny(id, ":/ ") {
		a.Type, a.Entity = kind, id
	}
	return a
}

func idLike(segment string) bool { return strings.ContainsAny(segment, "0123456789@") }

func segments(path gjson.Result) (parts []string) {
	for _, part := range path.Array() {
		parts = append(parts, strings.FieldsFunc(scalar(part), func(r rune) bool { return r == ':' || r == '/' })...)
	}
	return parts
}

// underKey applies a namespace and a key. Unless the entity has been named, it is the last part of
// the namespace that looks like an id, else the first such part of the key, else the whole path.
func (a Address) underKey(object gjson.Result, named bool) Address {
	space, key := segments(member(object, "namespace", "namespaceprefix", "namespaces")), segments(member(object, "key"))
	if len(key) == 1 && uuid.MatchString(key[0]) {
		a.Record, key = key[0], nil
	}
	path := slices.Concat(space, key)
	at := slices.IndexFunc(path, idLike)
	for i, part := range space {
		if idLike(part) {
			at = i
		}
	}
	switch {
	case len(path) == 0:
	case named || len(space) == 0 && a.Entity != "" && at < 0 && !strings.HasSuffix(a.Entity, strings.Join(key, "/")):
		if rest := slices.DeleteFunc(key, func(part string) bool { return part == a.Entity }); len(rest) > 0 {
			a.key = strings.Join(rest, ".")
		}
	case at >= 0:
		a.Entity, a.key = path[at], strings.Join(path[max(at+1, len(space)):], ".")
		if at > 0 {
			a.Type = path[at-1]
		}
	case len(space) > 1:
		a.Entity, a.Type, a.key = space[len(space)-1], space[len(space)-2], strings.Join(key, ".")
	case len(key) > 0 && len(space) > 0:
		a.Entity, a.Type = strings.Join(key, "/"), space[0]
	case len(key) > 0:
		a.Entity = cmp.Or(a.Entity, strings.Join(key, "/"))
	}
	return a
}
