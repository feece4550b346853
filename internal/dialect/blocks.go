package dialect

import (
	"cmp"
	"strings"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// A block is one element of a message's content.
type blockKind uint8

const (
	notBlock blockKind = iota
	textBlock
	callBlock
	// hostedBlock is a call to a tool that the provider runs.
	hostedBlock
	resultBlock
	mediaBlock
	// hiddenBlock is reasoning or bookkeeping, which no other agent is given.
	hiddenBlock
)

// blockKinds holds the folded words that name a block, as its type or as its only key.
var blockKinds = map[string]blockKind{
	"text": textBlock, "inputtext": textBlock, "outputtext": textBlock, "textblock": textBlock,
	"data": textBlock, "json": textBlock, "jsonblock": textBlock, "refusal": textBlock, "compaction": textBlock,
	"toolcall": callBlock, "tooluse": callBlock, "tooluseblock": callBlock, "functioncall": callBlock,
	"servertoolcall": hostedBlock, "servertooluse": hostedBlock, "mcpcall": hostedBlock, "mcptooluse": hostedBlock, "mcpservertoolcall": hostedBlock,
	"filesearchcall": hostedBlock, "websearchcall": hostedBlock, "codeinterpretercall": hostedBlock, "executablecode": hostedBlock,
	"mcptoolresult": resultBlock, "mcpservertoolresult": resultBlock, "websearchtoolresult": resultBlock, "webfetchtoolresult": resultBlock,
	"codeexecutiontoolresult": resultBlock, "codeexecutionresult": resultBlock, "mcplisttools": hiddenBlock,
	"toolcallresponse": resultBlock, "toolresult": resultBlock, "toolresultblock": resultBlock, "functionresponse": resultBlock,
	"functioncalloutput": resultBlock, "functionresult": resultBlock, "servertoolcallresponse": resultBlock,
	"blob": mediaBlock, "binary": mediaBlock, "uri": mediaBlock, "file": mediaBlock, "inputfile": mediaBlock, "document": mediaBlock,
	"image": mediaBlock, "imageurl": mediaBlock, "inputimage": mediaBlock, "audio": mediaBlock, "inputaudio": mediaBlock,
	"video": mediaBlock, "inlinedata": mediaBlock, "filedata": mediaBlock,
	"reasoning": hiddenBlock, "reasoningcontent": hiddenBlock, "thinking": hiddenBlock, "redactedthinking": hiddenBlock, "cachepoint": hiddenBlock,
}

func blockKindOf(word string) blockKind { return blockKinds[string(fold(make([]byte, 0, 32), word))] }

// Records have a "type" too, so a typed block holds no keys but these.
var (
	textKeys = []string{
		"type", "text", "content", "data", "json", "refusal", "id", "index", "annotations", "meta", "_meta", "metadata",
		"logprobs", "citations", "cache_control", "providerOptions", "providerMetadata", "extras", "parsed",
		"additional_properties",
	}
	mediaKeys = []string{
		"type", "content", "data", "source", "uri", "url", "image", "image_url", "input_audio", "file", "file_id", "filename",
		"modality", "mime_type", "mimeType", "media_type", "mediaType", "detail", "annotations", "meta", "_meta", "cache_control", "base64",
	}
)

// classify says what kind of block an object is, and gives the object that holds its details.
func classify(o object) (blockKind, object) {
	if word := o.get("type"); word.isString() {
		kind := blockKindOf(word.str())
		if kind == textBlock && !o.only(textKeys...) || kind == mediaBlock && !o.only(mediaKeys...) {
			return notBlock, nil
		}
		return kind, o
	}
	// Bedrock and Gemini name the kind with the only key that is set.
	kind, details := notBlock, o
	for _, f := range o {
		switch named := blockKindOf(f.key); {
		case !f.value.exists() || f.key == "thought" || f.key == "thoughtSignature" || f.key == "thought_signature":
		case kind != notBlock || named == notBlock || f.key == "data":
			return notBlock, nil
		case named == textBlock:
			kind = named
		case !f.value.isObject():
			return notBlock, nil
		default:
			kind, details = named, f.value.fields()
		}
	}
	if kind == textBlock && o.get("thought").isTrue() {
		return hiddenBlock, nil
	}
	return kind, details
}

// isBlocks tells a message's content from a list of messages or of records.
func isBlocks(list []value) bool {
	for _, item := range list {
		if !item.isObject() || namesRole(item.raw()) {
			return false
		}
		if o := item.fields(); o.has("role") || !isBlock(o) {
			return false
		}
	}
	return len(list) > 0
}

func holdsCalls(content string) bool {
	for _, item := range items(content) {
		if kind, _ := classify(item.fields()); kind == callBlock || kind == resultBlock {
			return true
		}
	}
	return false
}

// addContent reads text or a list of blocks.
func (d *draft) addContent(content string) { d.addContentAt(content, 0) }

func (d *draft) addContentAt(content string, depth int) {
	list := items(content)
	for i, item := range list {
		if o := item.fields(); depth <= maxDepth && isBlock(o) {
			// The first block shows that the list is content, and is not taken apart a second time.
			for j, other := range list {
				if j == i {
					d.addItem(item, o, depth)
				} else {
					d.addItem(other, other.fields(), depth)
				}
			}
			return
		}
	}
	d.addText(content)
}

func isBlock(o object) bool {
	kind, _ := classify(o)
	return kind != notBlock
}

func (d *draft) addItem(item value, o object, depth int) {
	if kind, details := classify(o); kind == textBlock && blockText(details).isString() {
		// Some instrumentations put a list of blocks inside a text block.
		d.addContentAt(blockText(details).str(), depth+1)
	} else if !d.addBlock(o) {
		d.addText(item.text())
	}
}

func blockText(o object) value { return o.get("content", "text", "data", "json", "refusal") }

// addBlock reports whether the object was a block.
func (d *draft) addBlock(o object) bool {
	kind, details := classify(o)
	switch kind {
	case textBlock:
		if len(details) == 1 && details.has("type") {
			d.Gap = step.Absent
		}
		d.addText(blockText(details).text())
	case callBlock:
		d.addCall(details)
	case hostedBlock:
		d.addHostedCall(details)
	case resultBlock:
		if details.only("type", "id", "name") {
			d.Gap = step.Absent
		}
		text := details.text("response", "result", "output", "content")
		if inner := details.get("server_tool_call_response"); inner.exists() {
			text = cmp.Or(inner.fields().text("output", "outputs", "results", "result", "content"), inner.fields().json("type"), inner.text())
		}
		result := resultPart(callID(details), details.text("name", "toolName"), text)
		result.Failed = result.Failed || details.text("status") == "error" || details.get("is_error", "isError").isTrue() || isADKError(details.get("response"))
		d.add(result)
	case mediaBlock:
		d.Media = true
	}
	return kind != notBlock
}

func (d *draft) addCall(o object) {
	id := callID(o)
	if function := o.get("function"); function.isObject() {
		o = function.fields()
	}
	name := o.text("name", "toolName", "tool_name", "tool_function", "tool.name")
	d.add(callPart(id, name, o.text("arguments", "args", "input", "tool_arguments", "tool.args")))
}

func callID(o object) string {
	return o.text("call_id", "toolUseId", "tool_use_id", "toolCallId", "tool_call_id", "tool_id", "id")
}

func callPart(id, name, arguments string) step.Part {
	part := step.NewPart(step.Call, unquote(arguments))
	part.ID, part.Name = id, name
	if placeholder(id) != step.Whole {
		part.ID = ""
	}
	steer(&part)
	return part
}

// resultPart takes a tool's result out of the envelopes that SDKs put around it.
func resultPart(id, name, text string) step.Part {
	part := step.Part{Kind: step.Result, ID: id, Name: name}
	for range maxDepth {
		inner, ok := openResult(&part, text)
		if !ok {
			break
		}
		text = inner
	}
	return withText(part, text)
}

// openResult opens one envelope, and notes what it says about the call.
func openResult(part *step.Part, text string) (string, bool) {
	if inner := unquote(text); len(inner) != len(text) {
		return inner, true
	}
	if list := items(text); list != nil {
		return blockTexts(list)
	}
	if commandRepr(part, text) {
		return "", true
	}
	o := fields(text)
	if kind, details := classify(o); kind == textBlock && o.has("type") {
		return blockText(details).text(), true
	}
	switch kind := o.text("type"); {
	case len(o) == 0:
		return "", false
	case o.only("result"), o.only("output", "kwargs") && o.has("output"):
		return o.text("result", "output"), true
	case o.only("type", "value") && (kind == "text" || kind == "json" || kind == "content" || strings.HasPrefix(kind, "error-")):
		part.Failed = part.Failed || strings.HasPrefix(kind, "error-")
		return o.text("value"), true
	case o.has("lc") && o.has("kwargs"), kind == "tool" && o.has("data"):
		return o.text("kwargs", "data"), true
	case o.has("tool_call_id") && o.has("content"):
		part.ID, part.Name = cmp.Or(part.ID, o.text("tool_call_id")), cmp.Or(part.Name, o.text("name"))
		part.Failed = part.Failed || o.text("status") == "error"
		return o.text("content"), true
	}
	if inner, ok := mcpResult(part, o); ok {
		return inner, true
	}
	if inner, ok := claudeSubagentResult(o); ok {
		return inner, true
	}
	return commandResult(part, o)
}

// blockTexts joins a list of blocks, and reports whether it was one.
func blockTexts(list []value) (string, bool) {
	var texts []string
	for _, item := range list {
		switch kind, details := classify(item.fields()); kind {
		case textBlock:
			texts = append(texts, blockText(details).text())
		case mediaBlock:
			texts = append(texts, "(attachment)")
		default:
			return "", false
		}
	}
	return strings.Join(texts, "\n"), len(list) > 0
}
