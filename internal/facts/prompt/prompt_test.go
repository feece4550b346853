package prompt

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDeclaredVersionWins(t *testing.T) {
	assert.Equal(t, "v7", Version("v7", "You triage tickets."))
	assert.Empty(t, Version("", " \n"))
	assert.True(t, Derived(Version("", "You triage tickets.")))
	assert.False(t, Derived("v7"))
}

func TestWhatVariesByRequestIsNoChange(t *testing.T) {
	for template, fillings := range map[string][]string{
		"You book tables. Today is %s. Be brief.":                   {"2026-03-02", "Friday, March 6, 2026", "03/07/2026 14:05", "2026-03-02T09:00:00Z"},
		"You are helping %s with a return.":                         {"Dana", "Li Wei", "Dr. Ana María Ruiz", "ACME Corp", "dana@example.com"},
		"You plan meals. %s is your client.":                        {"Dana", "Li Wei"},
		"You collect debts. The balance of account %s is overdue.":  {"AC-1042", "7731", "f47ac10b-58cc-4372-a567-0e02b2c3d479"},
		"You may refund up to %s without approval.":                 {"$50", "$1,200.00"},
		"Review this order.\n%s\nAnswer yes or no.":                 {`{"id": 7, "gift": true}`, `{'items': [{'sku': 'a'}, {'sku': 'b'}], 'note': 'leave it outside'}`},
		"You advise members.\n%s\nBe polite.":                       {"Tier: gold", "Tier: silver\nRegion: north east"},
		"Answer from the <context> below.\n<context>%s</context>":   {"Cats sleep a lot.", "Tides follow the moon.\n\nTwice a day."},
		"You reply to mail.\n## Customer message\n%s\n## Tone\nDry": {"where is my parcel", "it broke.\n\nsend another"},
		"You reply to mail.\nRetrieved documents:\n%s\n\nBe brief.": {"- returns take a week", "- we ship abroad\n- duty is extra"},
		"You route requests. User question: %s":                     {"how do I reset my password?", "my invoice is wrong. fix it"},
		`The caller said "%s". Decide who should answer.`:           {"my boiler is leaking", "can I pay by card"},
		"Translate this.\n\"\"\"%s\"\"\"":                           {"good morning", "see you\nlater"},
		"Atiendes a %s. Responde con cortesía.":                     {"Lucía", "Juan Pérez"},
		"你是客服助手。\n用户问题：%s":                                          {"我的订单在哪里", "怎么退货"},
		"You book tables.%sBe brief.":                               {" ", "\r\n", "\n\n   "},
	} {
		for _, filling := range fillings[1:] {
			assert.Equal(t, Version("", fmt.Sprintf(template, fillings[0])), Version("", fmt.Sprintf(template, filling)), "%q with %q", template, filling)
		}
	}
}

func TestAnEditIsAChange(t *testing.T) {
	for _, edit := range [][2]string{
		{"Summarise the claim. Keep every flag.", "Summarise the claim."},
		{"Summarise the claim.", "Translate the claim."},
		{"Summarise the claim in 200 words.", "Summarise the claim in 50 words."},
		{"ALWAYS quote the price.", "NEVER quote the price."},
		{"Include: amount, date, region", "Include: amount, date"},
		{"Include the following information:\n- amount\n- region", "Include the following information:\n- amount"},
		{`Answer as {"amount": "<number>", "region": "..."}`, `Answer as {"amount": "<number>"}`},
		{"<rules>Quote the price.</rules><context>a</context>", "<rules>Hide the price.</rules><context>a</context>"},
		{"Read the <context> and be brief.\n<context>a</context>", "Read the <context> and be thorough.\n<context>a</context>"},
		{"Context:\nsome text\n\nBe brief.", "Context:\nsome text\n\nBe thorough."},
		{"请总结理赔，保留所有标记。", "请简要总结理赔。"},
	} {
		assert.NotEqual(t, Version("", edit[0]), Version("", edit[1]), edit)
	}
}

func BenchmarkVersionOfNewInstructions(b *testing.B) {
	text := strings.Repeat("You help Dana with order A-17. Rule: keep every flag and say why.\n", 30)
	for b.Loop() {
		hashWording(text)
	}
}
