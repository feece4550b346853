package webhookexporter

import (
	"fmt"
	"strings"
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

func newSlackMessage(in incident) slackMessage {
	headline := fmt.Sprintf("%s %s: %s", in.Severity, in.Kind, in.Message)
	if in.Ongoing {
		headline += fmt.Sprintf(" (%d more since the last message)", in.Count)
	} else if in.Count > 1 {
		headline += fmt.Sprintf(" (%d times)", in.Count)
	}
	var details []string
	for _, row := range [][2]string{
		{"Root cause", fmt.Sprintf("%s (%s)", in.RootCause.Agent, in.RootCause.Class)},
		{"Owner", in.Owner}, {"Path", strings.Join(in.Path, " → ")}, {"Reached", strings.Join(in.Reached, ", ")},
		{"Before", in.Before}, {"After", in.After}, {"Next step", in.NextStep},
		{"Trace", in.TraceID}, {"Fingerprint", in.Fingerprint},
	} {
		if row[1] != "" {
			details = append(details, row[0]+": "+row[1])
		}
	}
	headline, body := slackPlain(headline), slackPlain(strings.Join(details, "\n"))
	message := slackMessage{Text: headline + "\n" + body, Blocks: []slackBlock{
		{"section", slackText{"plain_text", headline}}, {"section", slackText{"plain_text", body}},
	}}
	if in.TraceURL != "" {
		link := "<" + strings.NewReplacer("&", "&amp;", "|", "%7C", ">", "%3E").Replace(in.TraceURL) + "|Open the trace>"
		message.Text += "\n" + link
		message.Blocks = append(message.Blocks, slackBlock{"section", slackText{"mrkdwn", link}})
	}
	return message
}

func slackPlain(text string) string {
	return fmt.Sprintf("%.*s", slackTextLimit, slackEscaper.Replace(text))
}
