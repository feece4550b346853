package prompt

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

// payloadWords end the label of something that a template is filled with.
var payloadWords = strings.Fields(lexicon.Fold(`
	message messages question query request input context history conversation transcript document documents doc docs
	passage passages source sources result results data record records profile memory memories ticket email text
	content payload state info information details user customer case snippet snippets article
	mensaje pregunta consulta solicitud contexto historial conversación documento documentos datos perfil
	nachricht frage anfrage eingabe kontext verlauf dokument dokumente daten profil
	消息 问题 请求 输入 上下文 历史 对话 文档 资料 数据 信息 记录`))

var (
	openingTag = regexp.MustCompile(`<([\pL_][\pL\d_-]*)(?:\s[^<>]{0,200})?>`)
	quotation  = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''|“[^”]*”|「[^」]*」`)
	// A quotation of several words. In JSON, a quote mark also follows a colon, but there it follows another quote mark too.
	quotedWords = regexp.MustCompile(`(\pL[:,]? )"[^"\n ]+ [^"\n ]+ [^"\n]*"`)
	heading     = regexp.MustCompile(`^#+ +(.*)`)
)

// withoutPayloads removes free text that is marked as filled in: by quote marks, or by a tag,
// heading or label that names a payload.
func withoutPayloads(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	text = withoutTagged(text)
	// Instructions that vary come here on every run, and an expression is slow to find nothing.
	if slices.ContainsFunc([]string{`"""`, "'''", "“", "「"}, func(mark string) bool { return strings.Contains(text, mark) }) {
		text = quotation.ReplaceAllString(text, " ")
	}

	var kept []string
	var inSection, inParagraph, started bool
	for line := range strings.SplitSeq(text, "\n") {
		if strings.Contains(line, ` "`) {
			line = quotedWords.ReplaceAllString(line, "$1")
		}
		line = strings.TrimSpace(line)
		if title := heading.FindStringSubmatch(line); title != nil {
			inSection, inParagraph = namesPayload(title[1]), false
		}
		switch {
		case inSection:
		case inParagraph:
			inParagraph = line != "" || !started
			started = started || line != ""
		default:
			var payload string
			var found bool
			line, payload, found = cutPayload(line)
			inParagraph, started = found && payload == "", false
			// The tags that are left frame wording, and must not be read as data.
			kept = append(kept, strings.TrimPrefix(line, "<"))
		}
	}
	return strings.Join(kept, "\n")
}

// cutPayload splits a line around the first label that names a payload.
func cutPayload(line string) (before, payload string, found bool) {
	start := 0
	for i, r := range line {
		end := i + utf8.RuneLen(r)
		switch r {
		case ':', '：':
			if label := line[start:i]; !strings.ContainsAny(label, `{"'`) && namesPayload(label) {
				return line[:start], strings.Trim(line[end:], "* "), true
			}
			start = end
		case '.', '!', '?', '。':
			start = end
		}
	}
	return line, "", false
}

func withoutTagged(text string) string {
	var kept strings.Builder
	for {
		at := openingTag.FindStringSubmatchIndex(text)
		if at == nil {
			return kept.String() + text
		}
		name, rest := text[at[2]:at[3]], text[at[1]:]
		if !namesPayload(name) {
			kept.WriteString(text[:at[1]])
			text = rest
			continue
		}
		_, after, closed := strings.Cut(rest, "</"+name+">")
		if !closed {
			// Instructions mention their tags: "answer from the <context> below".
			return kept.String() + text
		}
		if again := strings.LastIndex(rest[:len(rest)-len(after)], "<"+name+">"); again >= 0 {
			at[0] = at[1] + again
		}
		kept.WriteString(text[:at[0]])
		text = after
	}
}

// A longer label is a sentence that leads up to rules, unless it points at what follows.
const maxLabelWords = 3

func namesPayload(label string) bool {
	words := strings.FieldsFunc(lexicon.Fold(label), func(r rune) bool { return !unicode.IsLetter(r) })
	if len(words) == 0 || len(words) > maxLabelWords && !slices.Contains([]string{"here", "below", "aqui", "hier"}, words[0]) {
		return false
	}
	if slices.ContainsFunc(words, func(word string) bool {
		return lexicon.Find(word).Senses[lexicon.English].Tags.Has(lexicon.Need | lexicon.Restriction)
	}) {
		return false
	}
	last := words[len(words)-1]
	return slices.ContainsFunc(payloadWords, func(word string) bool {
		return last == word || word[0] > unicode.MaxASCII && strings.HasSuffix(last, word)
	})
}
