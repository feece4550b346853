package chain

import (
	"cmp"
	"slices"
	"time"

	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/dialect/step"
)

// transcript writes a turn's entries from its spans, each of which repeats what went before.
type transcript struct {
	*draftTurn
	agents map[string]bool
	// round counts the model's replies so far.
	round int
	// unheard is set when the last reply is not known, so that the next input is its first sight.
	unheard   bool
	delegated bool

	// input is the last call's. Its parts are counted in inInput, and the most that any input held in shown.
	input          []*step.Message
	inInput, shown map[uint64]int
	// unechoed counts the model's own texts that no input has repeated yet.
	unechoed map[uint64]int
	// inheritedTools gives the names of others' calls by id.
	inheritedTools map[string]string
	// Calls wait for their span, for their copy in a later input, and for their result there.
	needSpan, needEcho, needResult queue
}

// transcribe fills in what a turn saw, said and did.
func (t *draftTurn) transcribe(agents map[string]bool) {
	slices.SortFunc(t.models, compareNodes)
	slices.SortFunc(t.tools, compareNodes)
	w := &transcript{draftTurn: t, agents: agents, inInput: map[uint64]int{}, shown: map[uint64]int{}, unechoed: map[uint64]int{}, inheritedTools: map[string]string{}}
	t.describe()
	t.Entries = slices.Grow(t.Entries, 1+len(t.models)+2*len(t.tools))
	if len(t.models) == 0 {
		w.readSpan()
	} else {
		w.readModels()
	}
	for i, e := range t.Entries {
		switch e.Kind {
		case Called:
			t.Entries[i].Text = e.Call.written()
		case Returned:
			t.Entries[i].Text = e.Call.Result
			if e.Call.Result == "" && e.Call.Failure != nil {
				t.Entries[i].Text = e.Call.Failure.Message
			}
		}
	}
	t.Blind, t.Unrecorded = t.blindness(), t.unrecorded()
	t.Media = t.Media || t.Unrecorded != nil
}

func (w *transcript) readModels() {
	recorded := slices.ContainsFunc(w.models, func(m *node) bool { return len(m.Input) > 0 })
	if !recorded && w.span.Kind == step.Agent || w.writesSummary(w.models[0]) {
		w.readSpanInput()
	}
	tools := w.toolsAfter()
	// A turn that resumes after an approval, or whose first call was lost, runs a tool before its first recorded call.
	if first := w.models[0]; len(tools[-1]) > 0 {
		if i := slices.IndexFunc(first.Input, func(m *step.Message) bool { return asksFor(m, tools[-1][0]) }); i > 0 {
			w.readInput(first.Input[:i], first)
			w.round, w.unheard = 1, true
		}
	}
	w.readTools(tools[-1])
	for i, m := range w.models {
		w.readInput(m.Input, m)
		w.round++
		w.unheard = len(m.Output) == 0
		w.Answer = ""
		// Further messages without calls are alternatives to the first.
		for j, reply := range m.Output {
			if j == 0 || reply.Finish == "" || requestsCalls(m) {
				w.readReply(reply, m)
			}
		}
		w.readTools(tools[i])
	}
	w.concludeModels()
}

// asksFor reports whether a message holds the call that a tool's span answers.
func asksFor(m *step.Message, tool *node) bool {
	return m.Role == step.Assistant && slices.ContainsFunc(m.Parts, func(part step.Part) bool {
		sameCall := part.ID != "" && part.ID == tool.ID || part.Name == tool.Name && (toolCall(tool).Text == "" || sameValue(part.Text, toolCall(tool).Text))
		return part.Kind == step.Call && sameCall
	})
}

// toolsAfter groups the tool spans by the index of the model call that asked for them.
func (w *transcript) toolsAfter() map[int][]*node {
	const ambiguous = -1
	asked := map[string]int{}
	for i, m := range w.models {
		for _, part := range step.Parts(m.Output) {
			if _, again := asked[part.ID]; again {
				asked[part.ID] = ambiguous
			} else if part.ID != "" {
				asked[part.ID] = i
			}
		}
	}
	groups, i := map[int][]*node{}, -1
	for _, tool := range w.tools {
		for i+1 < len(w.models) && (w.models[i+1].Start.Before(tool.Start) ||
			w.models[i+1].Start.Equal(tool.Start) && (i < 0 || !awaitsTools(w.models[i]))) {
			i++
		}
		if by, ok := asked[tool.ID]; ok && by != ambiguous {
			groups[by] = append(groups[by], tool)
		} else {
			groups[i] = append(groups[i], tool)
		}
	}
	return groups
}

// readInput adds the parts of a model's input that no earlier input held.
func (w *transcript) readInput(input []*step.Message, n *node) {
	if len(input) == 0 {
		return
	}
	known := len(w.input)
	if known > len(input) || !slices.Equal(w.input, input[:known]) {
		known = 0
		clear(w.inInput)
	}
	w.input = input
	for _, m := range input[known:] {
		w.Media = w.Media || m.Media
		for _, part := range m.Parts {
			key := part.Hash + xxh3.HashString(part.ID)
			if w.inInput[key]++; w.inInput[key] > w.shown[key] {
				w.shown[key]++
				w.readNew(m, part, n)
			}
		}
	}
}

func (w *transcript) readNew(m *step.Message, part step.Part, n *node) {
	e := Entry{Kind: Inherited, Text: part.Text, Tool: part.Name, Author: m.Name, Ref: n.Ref, Time: n.Start}
	own := w.round > 0 && m.Role != step.Relayed
	switch {
	case part.Kind == step.Call && own:
		w.readEcho(part, n)
		return
	case part.Kind == step.Call:
		if part.ID != "" {
			w.inheritedTools[part.ID] = part.Name
		}
		if part.Text == "{}" || part.Text == "" {
			return
		}
	case part.Kind == step.Result && own && w.readShownResult(part, n):
		return
	case part.Kind == step.Result:
		e.Kind, e.Tool = InheritedResult, cmp.Or(part.Name, w.inheritedTools[part.ID])
	case m.Role == step.User && w.writesSummary(n):
		return // It restates the history, or asks for the summary.
	case m.Role == step.User && (m.Name == "" || !w.agents[m.Name]):
		e.Kind = Given
	case w.unechoed[part.Hash] > 0:
		w.unechoed[part.Hash]--
		return
	case own && w.unheard && m.Role == step.Assistant:
		e.Kind = Said
	}
	w.Entries = append(w.Entries, e)
}

// readReply adds what the model wrote.
func (w *transcript) readReply(m *step.Message, n *node) {
	for _, part := range m.Parts {
		switch part.Kind {
		case step.Text:
			w.say(part.Text, n.Ref, n.End)
			w.unechoed[part.Hash]++
		case step.Call:
			w.needSpan.add(w.newCall(part, n, n.End))
		case step.Result:
			// Its copy in the next input is no news, and must not make evidence of what the model imagined.
			if w.shown[part.Hash+xxh3.HashString(part.ID)]++; part.Written {
				w.Entries = append(w.Entries, Entry{Kind: Said, Text: part.Text, Ref: n.Ref, Time: n.End})
			} else {
				w.readShownResult(part, n)
			}
		}
	}
}

func (w *transcript) say(text string, ref step.Ref, at time.Time) {
	w.Answer = text
	w.Entries = append(w.Entries, Entry{Kind: Said, Text: text, Ref: ref, Time: at})
}

// concludeModels settles the answer, which is not always the last thing that the model said.
func (w *transcript) concludeModels() {
	var last *call
	for _, c := range w.calls {
		if c.steer == step.Transfer && c.Failure == nil && c.round >= w.round-1 {
			if w.Answer == "" && c.Arguments != "{}" {
				w.Answer = c.Arguments
			}
			return
		}
		if c.round == w.round && !c.hosted && c.Operation == "" && (last == nil || last.steer != step.Final) {
			last = c
		}
	}
	answer := w.spanAnswer()
	switch {
	case last != nil && last.steer == step.Final:
		w.Answer = soleText(last.Arguments)
	case last == nil && w.Answer != "":
	case answer != "" && answer != w.Answer && (last == nil || answer != last.Result):
		w.say(answer, w.span.Ref, w.End)
	case last != nil && w.Ended && w.Answer == "":
		w.Answer = last.Result
	}
}

// spanAnswer is the last text in the output of the agent's own span.
func (t *draftTurn) spanAnswer() (answer string) {
	output := t.span.Output
	if len(output) > 0 && output[len(output)-1].Role == step.Assistant {
		for _, part := range output[len(output)-1].Parts {
			if answer = ""; part.Kind == step.Text {
				answer = part.Text
			}
		}
	}
	return answer
}

// readSpan reads a turn whose model calls were not recorded, from its own input and output.
func (w *transcript) readSpan() {
	w.borrowFromTool()
	w.readSpanInput()
	w.round++
	tools := w.tools
	output := w.span.Output
	if len(output) > len(w.input) && slices.Equal(output[:len(w.input)], w.input) {
		output = output[len(w.input):]
	}
	for i, m := range output {
		for _, part := range m.Parts {
			switch {
			case part.Kind == step.Call:
				w.needSpan.add(w.newCall(part, w.span, w.Start))
				continue
			case part.Kind == step.Text && (part.Text == w.Answer || w.shown[part.Hash+xxh3.HashString("")] > 0 && i < len(output)-1):
				continue
			}
			// The calls asked for so far were made before this, and all of them before the last message.
			due := min(len(w.needSpan), len(tools))
			if i == len(output)-1 {
				due = len(tools)
				w.readDelegates()
			}
			w.readTools(tools[:due])
			if tools = tools[due:]; part.Kind == step.Result {
				w.readShownResult(part, w.span)
			} else if m.Role == step.Assistant {
				w.say(part.Text, w.span.Ref, w.End)
			}
		}
	}
	w.readTools(tools)
	w.readDelegates()
	if w.Answer == "" && w.StateOut != "" {
		w.say(w.StateOut, w.span.Ref, w.End)
	}
}

func (w *transcript) readSpanInput() {
	w.readInput(w.span.Input, w.span)
	if w.StateIn != "" {
		w.Entries = append(w.Entries, Entry{Kind: Given, Text: w.StateIn, Ref: w.span.Ref, Time: w.Start})
	}
}

// borrowFromTool gives a sub-agent that records no content the arguments and result of the call that it ran in.
func (t *draftTurn) borrowFromTool() {
	if t.via == nil || t.Remote || t.span.Blind != nil || hasInput(t.span) || hasOutput(t.span) {
		return
	}
	if result, ok := toolResult(t.via); ok && t.via.Blind == nil && toolCall(t.via).Text != "" {
		t.span.Input = []*step.Message{{Parts: []step.Part{step.NewPart(step.Text, toolCall(t.via).Text)}}}
		t.span.Output = []*step.Message{{Role: step.Assistant, Parts: []step.Part{step.NewPart(step.Text, result.Text)}}}
	}
}
