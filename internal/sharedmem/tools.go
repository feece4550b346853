package sharedmem

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/batondiff/batondiff/internal/record"
)

var (
	memoryNouns = setOf("memory memories mem0 blackboard scratchpad memoria memorias gedächtnis")
	// Beside one of these, memory is a computer's.
	hardwareWords = setOf("usage limit limits stats metrics leak leaks size pressure utilization utilisation dump heap free available allocate allocation cpu gpu pod container process profiler card")
	// These name memory only with nothing but a verb beside them: get_notes, but not get_release_notes.
	lesserNouns = setOf("note notes fact facts observation observations shared state context")
	memoryVerbs = setOf("remember memorize memorise recall forget")
	readVerbs   = setOf("read get search retrieve recall load list query fetch find lookup view leer buscar obtener consultar lesen suchen")
	writeVerbs  = setOf(`write save add create update upsert put set append insert remember memorize memorise correct edit replace record store
		guardar escribir actualizar speichern schreiben`)
	deleteVerbs = setOf("delete remove forget clear erase borrar eliminar löschen")

	neotomaReads = strings.Fields("retrieveentitysnapshot retrieveentities retrieveentitybyidentifier listobservations retrievefieldprovenance")
	neotomaLinks = strings.Fields("mergeentities splitentity createrelationship")
	uuid         = regexp.MustCompile(`[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}`)
)

// tool is what a built-in rule makes of a call.
type tool struct {
	operation record.Operation
	// corrects marks a tool for corrections, and rewords a store that keeps its own account of what it is given.
	corrects, rewords bool
}

// builtIn runs on every tool call, so it reads the arguments only when the name suggests memory.
func builtIn(c call) (tool, bool) {
	words := nameWords(cmp.Or(c.Operation, c.Name))
	if len(words) == 0 || c.Operation != "" && words[len(words)-1] == "store" {
		return tool{}, false
	}
	name, last := strings.Join(words, ""), words[len(words)-1]
	has := func(key string) bool { return member(c.arguments(), key).Exists() }
	t := tool{operation: operationOf(words), corrects: slices.Contains(words, "correct")}
	switch {
	case memoryNouns.any(words) && !hardwareWords.any(words):
		t.operation = cmp.Or(t.operation, operationOfArguments(c.arguments()))
		t.rewords = strings.Contains(name, "agentcore") && !strings.Contains(name, "records")
	case memoryVerbs[words[0]] && (len(words) == 1 || words[0] != "recall" && words[0] != "forget"), plainlyNamed(words):
	case endsInAny(name, neotomaReads):
	case endsInAny(name, neotomaLinks):
		t.operation = record.Write
	case (last == "store" || strings.HasSuffix(name, "storestructured")) && has("entities"), last == "correct" && has("entityid"):
	case strings.HasSuffix(name, "deleteentity") && has("entityid"), strings.HasSuffix(name, "deleteentities") && has("userid"):
	case (last == "event" || last == "events") && has("memoryid"):
		t.rewords = true
	case len(words) == 1 && t.operation != "" && (has("namespace") && (has("key") || last == "search") || has("namespaceprefix")):
	case len(words) == 2 && (words[0] == "store" || words[0] == "kv") && operationOf(words[1:]) != "" && (has("key") || has("namespace")):
	default:
		return tool{}, false
	}
	return t, t.operation != ""
}

func plainlyNamed(words []string) bool {
	if !lesserNouns.any(words) {
		return false
	}
	verbs := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return lesserNouns[word] })
	vague := slices.Contains(words, "state") || slices.Contains(words, "context")
	return len(verbs) == 1 && operationOf(verbs) != "" && (!vague || slices.Contains(words, "shared"))
}

// operationOf goes by the first verb. "store" and "record" are nouns too, so they count only when there is no other.
func operationOf(words []string) (operation record.Operation) {
	for _, word := range words {
		switch {
		case word == "store" || word == "record":
			operation = record.Write
		case readVerbs[word]:
			return record.Read
		case writeVerbs[word]:
			return record.Write
		case deleteVerbs[word]:
			return record.Delete
		}
	}
	return operation
}

// operationOfArguments is for one tool that does everything, such as manage_memory.
func operationOfArguments(arguments gjson.Result) record.Operation {
	if action := member(arguments, "action", "operation", "command", "op"); action.Exists() {
		return operationOf(nameWords(action.String()))
	}
	switch {
	case member(arguments, "query").Exists():
		return record.Read
	case member(arguments, "content", "text", "value").Exists():
		return record.Write
	}
	return ""
}

func (t tool) uses(c call, r *reader) []Use {
	r.operation = t.operation
	arguments := c.arguments()
	uses := r.call(c, addressOf(arguments, Address{}))
	if t.operation != record.Write {
		return uses
	}
	result := c.result()
	uses = asStored(uses, result)
	// mem0's platform answers before its model has decided what to keep.
	queued := strings.EqualFold(cmp.Or(result.Get("status").Str, result.Get("results.0.status").Str, result.Get("0.status").Str), "pending")
	once := member(arguments, "idempotencykey").String()
	for i := range uses {
		uses[i].Asked, uses[i].corrects, uses[i].reworded, uses[i].idempotencyKey = record.Write, t.corrects, t.rewords || queued, once
	}
	return uses
}

// asStored completes writes from their result, which may give their ids or, in mem0, what was really kept.
func asStored(writes []Use, result gjson.Result) []Use {
	list := result
	if !list.IsArray() {
		list = member(result, "results", "entities", "records")
	}
	items := list.Array()
	if len(items) > 0 && items[0].Get("event").Exists() && items[0].Get("id").Exists() {
		var stored []Use
		for _, item := range items {
			u := Use{Operation: operationOf(nameWords(item.Get("event").Str)), Address: writes[0].Address}
			u.Record = item.Get("id").String()
			if note := cmp.Or(item.Get("memory").Str, item.Get("data.memory").Str); u.Operation == record.Write {
				u.Fields = []Field{{Name: "memory", Value: note, Note: true}}
			}
			if u.Operation != "" {
				stored = append(stored, u)
			}
		}
		return stored
	}
	if len(items) != len(writes) {
		items = []gjson.Result{result}
	}
	for i := range writes {
		if u := &writes[i]; len(items) == len(writes) && u.Record == "" {
			u.Record = cmp.Or(addressOf(items[i], Address{Entity: u.Entity}).Record, uuid.FindString(items[i].Str))
		}
	}
	return writes
}
