package judge

import (
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"
)

// usage is what a server says that a call cost.
type usage struct {
	Input  int `json:"prompt_tokens"`
	Output int `json:"completion_tokens"`
}

func readCompletion(reply []byte) (string, usage, *failure) {
	var completion struct {
		Choices []struct {
			Message struct{ Content json.RawMessage }
			Finish  string `json:"finish_reason"`
		}
		Usage usage
	}
	if json.Unmarshal(reply, &completion) != nil || len(completion.Choices) == 0 {
		return "", usage{}, badReply("it is not a chat completion")
	}
	choice := completion.Choices[0]
	switch choice.Finish {
	case "length":
		return "", completion.Usage, badReply("it was cut short; raise max_output_tokens")
	case "content_filter":
		return "", completion.Usage, badReply("a content filter stopped it")
	}
	return wordsOf(gjson.ParseBytes(choice.Message.Content)), completion.Usage, nil
}

// wordsOf reads content that is a text, or a list of parts among which the model's reasoning may stand.
func wordsOf(content gjson.Result) string {
	var words strings.Builder
	for _, part := range content.Array() {
		if kind := part.Get("type").Str; kind == "text" || kind == "output_text" {
			part = part.Get("text")
		}
		words.WriteString(part.Str)
	}
	return words.String()
}

// readAnswer decodes the JSON object in a model's words, which may think aloud or put it in a code fence.
func readAnswer(words string, answer any) *failure {
	for _, tag := range []string{"think", "reasoning"} {
		if strings.HasPrefix(strings.TrimSpace(words), "<"+tag+">") {
			_, words, _ = strings.Cut(words, "</"+tag+">")
		}
	}
	first, last := strings.IndexByte(words, '{'), strings.LastIndexByte(words, '}')
	if first < 0 || last < first || json.Unmarshal([]byte(words[first:last+1]), answer) != nil {
		return badReply("it is not the JSON that was asked for")
	}
	return nil
}
