package facts

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLower(c byte) bool  { return c-'a' < 26 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) }

// unspaced reports whether a script is written without spaces between words.
func unspaced(r rune) bool {
	return r >= 0xe00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

// scan adds the tokens and values of one sentence or key. A key's camelCase is split into words.
func (r *reader) scan(text string, key bool) {
	r.inKey = key
	var pending lexicon.Tags
	for i := 0; i < len(text); {
		c, first := text[i], len(r.tokens)
		switch {
		case c == ' ':
			i++
			continue
		case isLetter(c):
			i = r.wordOrCode(text, i)
		case isDigit(c):
			i = r.code(text, i)
		case c < utf8.RuneSelf:
			if c == ',' || c == '(' || c == ')' || c == ':' || c == '-' && i > 0 && text[i-1] == ' ' {
				pending = Break
			}
			i++
		default:
			char, size := utf8.DecodeRuneInString(text[i:])
			switch {
			case unspaced(char):
				i = r.unspacedRun(text, i)
			case unicode.IsLetter(char):
				i = r.word(text, i, wordEnd(text, i, key))
			default:
				if strings.ContainsRune("，（）：—–", char) {
					pending = Break
				} else if strings.ContainsRune("❌⚠✗⛔🚫", char) {
					r.tokens = append(r.tokens, Token{Tags: lexicon.Stop | lexicon.Shortfall | lexicon.Admission | lexicon.Duty, Stem: 1, Root: 1, Start: int32(i), End: int32(i + size)})
				}
				i += size
			}
		}
		if pending != 0 && first < len(r.tokens) {
			r.tokens[first].Tags |= pending
			pending = 0
		}
	}
}

func (r *reader) wordOrCode(text string, start int) int {
	// Looking ahead only from the start of a run keeps a long hyphenated one linear.
	if start < 2 || !isJoiner(text[start-1]) && !isLetter(text[start-1]) || !isAlnum(text[start-2]) {
		if run := text[start:runEnd(text, start)]; !r.inKey && (hasDigitOrAt(run) || isURL(text[start:])) {
			return r.code(text, start)
		}
	}
	return r.word(text, start, wordEnd(text, start, r.inKey))
}

func wordEnd(text string, start int, key bool) int {
	end := start
	for end < len(text) {
		if isLower(text[end]) {
			end++
			continue
		}
		if c := text[end]; c < utf8.RuneSelf && c != '\'' && !isLetter(c) {
			break
		}
		char, size := utf8.DecodeRuneInString(text[end:])
		apostrophe := (char == '\'' || char == '’') && end > start && end+size < len(text) && isLower(text[end+size])
		if !apostrophe && (!unicode.IsLetter(char) && !unicode.IsMark(char) || char == 0xfe0f || unspaced(char)) {
			break
		}
		if key && end > start && unicode.IsUpper(char) && isLower(text[end-1]) {
			break
		}
		end += size
	}
	return end
}

// word adds text[start:end], or the listed phrase that it starts, and returns where that ends.
func (r *reader) word(text string, start, end int) int {
	w := lexicon.Find(text[start:end])
	sense, stem, root := &w.Senses[r.language], w.Stem, w.Root
	// Keys are too short to show their language, and often differ from their values'.
	for language := lexicon.English; r.inKey && sense.Tags == 0 && language < lexicon.Other; language++ {
		sense = &w.Senses[language]
	}
	for i := range w.Phrases {
		p := &w.Phrases[i]
		if p.Language != r.language && (p.Language != lexicon.English || r.language == lexicon.Other) {
			continue
		}
		if phraseEnd := matchWords(text, end, p.Rest); phraseEnd > 0 {
			sense, end = &p.Sense, phraseEnd
			stem = lexicon.Literal(strings.Map(spaceForJoiner, text[start:end]))
			root = stem
			break
		}
	}
	if sense.Tags.Has(lexicon.Numeral) {
		return r.numberWord(text, start, end, sense.Number)
	}
	tags := sense.Tags
	if w.Participle {
		tags |= Participle
	}
	if tags.Has(lexicon.Contrast) {
		tags |= Break
	}
	if !isLower(text[start]) {
		tags |= letterCase(text[start:end])
		// "US" and "IT" are names, unless the whole text is in capitals.
		if tags.Has(Upper) && end-start == 2 && (isLower(byteAt(text, start-2)) || isLower(byteAt(text, end+1))) {
			tags &^= lexicon.Stop
		}
	}
	r.tokens = append(r.tokens, Token{tags, stem, root, sense.Concept, int32(start), int32(end)})
	return end
}

// spaceForJoiner makes "do_not" in a key and "Do not" in a sentence one phrase.
func spaceForJoiner(r rune) rune {
	if r == '_' || r == '-' {
		return ' '
	}
	return unicode.ToLower(r)
}

func letterCase(word string) lexicon.Tags {
	first, size := utf8.DecodeRuneInString(word)
	switch {
	case !unicode.IsUpper(first):
		return 0
	case len(word) > size && strings.IndexFunc(word, unicode.IsLower) < 0:
		return Capital | Upper
	}
	return Capital
}

// matchWords returns where the folded words end if they come next in text, else 0.
func matchWords(text string, at int, words []string) int {
	for _, want := range words {
		if at+1 >= len(text) || strings.IndexByte(" -_./", text[at]) < 0 {
			return 0
		}
		at++
		end := wordEnd(text, at, false)
		if lexicon.Find(text[at:end]).Folded != want {
			return 0
		}
		at = end
	}
	return at
}

// unspacedRun reads Chinese and like scripts: listed words as they are, and the rest as
// overlapping pairs of characters, which match well without a dictionary.
func (r *reader) unspacedRun(text string, at int) int {
	unlisted := at
	flush := func() {
		for i := unlisted; i < at; {
			_, first := utf8.DecodeRuneInString(text[i:at])
			_, second := utf8.DecodeRuneInString(text[i+first : at])
			if second > 0 || i == unlisted {
				t := Token{Stem: lexicon.Literal(text[i : i+first+second]), Start: int32(i), End: int32(i + first + second)}
				if t.Root = t.Stem; second == 0 {
					t.Tags = lexicon.Generic
				}
				r.tokens = append(r.tokens, t)
			}
			i += first
		}
	}
	for at < len(text) {
		char, size := utf8.DecodeRuneInString(text[at:])
		if !unspaced(char) {
			break
		}
		if listed := lexicon.LongestHan(text[at:]); listed > 0 && !lexicon.Find(text[at:at+listed]).OnlyUnit() {
			flush()
			at = r.hanWord(text, at, at+listed)
			unlisted = at
		} else if unicode.Is(unicode.Hiragana, char) {
			flush()
			at += size
			unlisted = at
		} else {
			at += size
		}
	}
	flush()
	return at
}

func (r *reader) hanWord(text string, start, end int) int {
	if lexicon.Find(text[start:end]).Senses[lexicon.Chinese].Tags.Has(lexicon.Numeral | lexicon.Scale) {
		return r.hanNumber(text, start)
	}
	return r.word(text, start, end)
}

// Sense returns what one of the statement's Tokens means, such as the value of a level word.
func (s *Statement) Sense(t Token) lexicon.Sense {
	text := s.Quote(t)
	first, rest, isPhrase := strings.Cut(text, " ")
	w := lexicon.Find(first)
	for _, p := range w.Phrases {
		if isPhrase && matchWords(" "+rest, 0, p.Rest) > 0 {
			return p.Sense
		}
	}
	return w.Senses[s.Doc.Language]
}
