package record

// Prompt is one run's instructions to an agent. They are the user's content.
type Prompt struct {
	Scope
	Agent   string `json:"agent"`
	Version string `json:"version"`
	// Sentences have what varies by request masked.
	Sentences []string `json:"sentences"`
}

// PromptEdit is a change from one version of an agent's prompt to another.
type PromptEdit struct {
	Agent string `json:"agent"`
	From  string `json:"from"`
	To    string `json:"to"`
	// Diff has the masked sentences that went, after "- ", and came, after "+ ". It is the user's content.
	Diff []string `json:"diff,omitempty"`
}

func (e *PromptEdit) withoutDiff() *PromptEdit {
	if e == nil {
		return nil
	}
	return &PromptEdit{Agent: e.Agent, From: e.From, To: e.To}
}
