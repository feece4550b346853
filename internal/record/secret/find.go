package secret

import (
	"iter"
	"regexp"
	"strings"
)

// longest bounds how far one credential is followed, which keeps a scan linear.
const longest = 8192

type class uint8

const (
	digit class = 1 << iota
	lower
	upper
	// joiner continues a word, as in api_key and sk-live.
	joiner
	// ender ends a value that has no quotes.
	ender

	letter = lower | upper
	word   = digit | letter | joiner
)

var classes = func() (table [256]class) {
	for chars, c := range map[string]class{
		"0123456789": digit, "abcdefghijklmnopqrstuvwxyz": lower, "ABCDEFGHIJKLMNOPQRSTUVWXYZ": upper, "_-": joiner, " \t\r\n\"'`\\<>": ender,
	} {
		for i := range len(chars) {
			table[chars[i]] = c
		}
	}
	return table
}()

func is(text string, at int, c class) bool {
	return at >= 0 && at < len(text) && classes[text[at]]&c != 0
}

func classesOf(text string) (all class) {
	for i := range len(text) {
		all |= classes[text[i]]
	}
	return all
}

// runEnd returns the end of the value without quotes that begins at start.
func runEnd(text string, start int) int {
	end := start
	for end < min(len(text), start+longest) && !is(text, end, ender) {
		end++
	}
	return end
}

// find yields the places of credentials, in order and without overlap. It reads every message
// of every run, so it looks at each word once and keeps expressions for the few that may match.
func find(text string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for at := 0; at < len(text); {
			if !is(text, at, word) {
				// In JSON, the n of \n is no part of the word after it.
				if at++; text[at-1] == '\\' && at < len(text) && strings.IndexByte("nrt", text[at]) >= 0 {
					at++
				}
				continue
			}
			wordEnd := at + 1
			for is(text, wordEnd, word) {
				wordEnd++
			}
			start, end := atWord(text, at, wordEnd)
			if end > start && !yield(start, end) {
				return
			}
			if at = wordEnd; end > start {
				at = max(at, end)
			}
		}
	}
}

// atWord returns the place of the credential that a word is, begins or announces. It is empty if there is none.
func atWord(text string, at, wordEnd int) (start, end int) {
	if end := issued(text, at); end > at {
		return at, end
	}
	if end := card(text, at); end > at {
		return at, end
	}
	if text[at:wordEnd] == "-----BEGIN" {
		return privateKey(text, at)
	}
	if rest := text[wordEnd:]; strings.HasPrefix(rest, "://") || strings.HasPrefix(rest, `:\/\/`) {
		return inURL(text, len(text)-len(strings.TrimLeft(rest[1:], `\/`)))
	}
	return labelled(text, at, wordEnd)
}

// issuedForms are the prefixes that issuers give their keys so that they can be recognised, and what follows them.
var issuedForms = map[string]string{
	"sk- sk_ rk_":         `[\w-]{16,}`,     // OpenAI, Anthropic, Stripe and their imitators
	"AKIA ASIA ABIA ACCA": `[A-Z0-9]{16}\b`, // AWS
	"AIza ya29. GOCSPX-":  `[\w.-]{20,}\b`,  // Google
	"ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- glrt- gldt- glptt-": `[\w-]{16,}`,
	"xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-":                      `[\w-]{10,}`, // Slack
	"eyJ":    `[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]+)?`, // A JSON Web Token
	"SG.":    `[\w-]{16,}\.[\w-]{16,}`,            // SendGrid
	"dapi":   `[0-9a-f]{32}`,                      // Databricks
	"whsec_": `[\w+/=]{16,}`,
	"hf_ npm_ gsk_ r8_ lsv2_ glsa_ glc_ dop_v1_ shpat_ shpss_ shpca_ sbp_ ntn_ lin_api_ pcsk_ pypi- xai- pplx- tvly- nvapi- hvs. hvb.": `[\w=-]{20,}`,
}

type issuer struct {
	prefix string
	rest   *regexp.Regexp
}

// issuers lists them by their first letter.
var issuers = func() (table [256][]issuer) {
	for prefixes, form := range issuedForms {
		rest := regexp.MustCompile("^" + form)
		for prefix := range strings.FieldsSeq(prefixes) {
			table[prefix[0]] = append(table[prefix[0]], issuer{prefix, rest})
		}
	}
	return table
}()

// issued returns the end of a key with an issuer's prefix.
func issued(text string, at int) int {
	for _, issuer := range issuers[text[at]] {
		if start := at + len(issuer.prefix); strings.HasPrefix(text[at:], issuer.prefix) {
			// A name such as sk_learn_model_selection is no key.
			if rest := issuer.rest.FindString(text[start:runEnd(text, start)]); classesOf(rest)&(digit|upper) != 0 {
				return start + len(rest)
			}
		}
	}
	return 0
}

// privateKey takes a PEM block to its end, or to that of a text that was cut.
func privateKey(text string, at int) (start, end int) {
	if header := text[at:min(len(text), at+48)]; !strings.Contains(header, "PRIVATE KEY") {
		return 0, 0
	}
	if length := strings.Index(text[at:], "-----END"); length >= 0 {
		return at, at + length
	}
	return at, len(text)
}

var (
	portAndPath = regexp.MustCompile(`^\d*[/?#]`)
	webhooks    = []string{"hooks.slack.com/services/", "hooks.slack.com/workflows/", "discord.com/api/webhooks/"}
)

// inURL finds the password in what follows a URL's scheme, or a path that serves as one.
func inURL(text string, at int) (start, end int) {
	rest := text[at:runEnd(text, at)]
	for _, hook := range webhooks {
		if strings.HasPrefix(rest, hook) {
			return at + len(hook), at + len(rest)
		}
	}
	user, afterUser, found := strings.Cut(rest, ":")
	if !found || strings.ContainsAny(user, "/?#") || portAndPath.MatchString(afterUser) {
		return 0, 0
	}
	// People do not escape a password, so it may hold a slash or an @ of its own.
	length := strings.LastIndexByte(afterUser, '@')
	start = at + len(user) + 1
	return start, start + max(length, 0)
}
