package webhookexporter

import (
	"fmt"
	"strings"

	"github.com/batondiff/batondiff/internal/incident"
)

// slackTextLimit is the most characters that Slack takes in a section.
const slackTextLimit = 3000

// slackMessage is the body of a Slack incoming webhook. Text from traces stands only in
// plain_text objects and is escaped, so that it can mention no one and link nowhere.
type slackMessage struct {
	// Text is what notifications show, and all that Slack-compatible servers without blocks show.
	Text        string       `json:"text"`
	Markdown    bool         `json:"mrkdwn"`
	UnfurlLinks bool         `json:"unfurl_links"`
	UnfurlMedia bool         `json:"unfurl_media"`
	Blocks      []slackBlock `json:"blocks"`
}

type slackBlock struct {
	Type string    `json:"type"`
	Text slackText `json:"text"`
}

type slackText struct {
	Type string `json:"type"`
	Text string `json:"text"`
}

// slackEscaper also breaks up "@name", which some compatible servers treat as a mention.
var slackEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "@", "@\u200b")

func newSlackMessage(m message) slackMessage {
	rows := [][2]string{
		{"Root cause", fmt.Sprintf("%s (%s)", m.RootCause.Agent, m.RootCause.Class)},
		{"Owner", m.Owner}, {"Path", strings.Join(m.Path, " → ")}, {"Reached", strings.Join(m.Reached, ", ")},
		{"Before", m.Before}, {"After", m.After}, {"Prompt", strings.Join(m.PromptDiff, "\n")}, {"Next step", m.NextStep},
		{"Trace", m.TraceID}, {"Fingerprint", m.Fingerprint},
	}
	headline := fmt.Sprintf("%s %s: %s", m.Severity, m.Kind, m.Message)
	switch event := incident.EventType(m.Event); {
	case event == reminder:
		headline += fmt.Sprintf(" (%d more since the last message)", m.Count)
	case !event.Alerts():
		headline, rows = m.Event+": "+m.Title, nil
	case event != incident.EventOpened:
		headline = m.Event + ", " + headline
	case m.Count > 1:
		headline += fmt.Sprintf(" (%d times)", m.Count)
	}
	var details []string
	for _, row := range append([][2]string{{"Incident", m.ID}, {"Note", m.Note}, {"Service", m.Service}, {"Environment", m.Environment}}, rows...) {
		if row[1] != "" {
			details = append(details, row[0]+": "+row[1])
		}
	}
	headline, body := slackPlain(headline), slackPlain(strings.Join(details, "\n"))
	out := slackMessage{Text: headline + "\n" + body, Blocks: []slackBlock{
		{"section", slackText{"plain_text", headline}}, {"section", slackText{"plain_text", body}},
	}}
	for _, target := range [][2]string{{m.URL, "Open the incident"}, {m.TraceURL, "Open the trace"}} {
		if target[0] != "" {
			link := "<" + strings.NewReplacer("&", "&amp;", "|", "%7C", ">", "%3E").Replace(target[0]) + "|" + target[1] + ">"
			out.Text += "\n" + link
			out.Blocks = append(out.Blocks, slackBlock{"section", slackText{"mrkdwn", link}})
		}
	}
	return out
}

func slackPlain(text string) string {
	return fmt.Sprintf("%.*s", slackTextLimit, slackEscaper.Replace(text))
}
