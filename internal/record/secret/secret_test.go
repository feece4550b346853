package secret

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
)

// A key is put together here, so that no scanner takes this file for a leak.
var random = strings.Repeat("aB3dE5gH7j", 4)

func TestCredentialsAreMasked(t *testing.T) {
	// Each text has its credentials between « and ».
	for _, marked := range []string{
		"Use «sk-live-" + random + "» for it.",
		"«sk-ant-api03-" + random + "»",
		`{"flags": {"«AKIA` + `Q3ZW7RT5YB2NK6VD»": true}}`,
		`first line\n«ghp_` + random + `»`,
		"«xoxb-12345-" + random + "» and «AIza" + random + "»",
		"«SG." + random + "." + random + "»",
		"«eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0." + random + "»",
		"postgres://etl:«hunter2hunter2»@db.example/sales",
		`postgres:\/\/etl:«hunter2»@db.example\/sales`,
		"redis://:«p@ss/word»@cache:6379/0 or mongodb+srv://u:«a/b»@c",
		"https://example.com/x?token=«abcDEF123456»&page=2",
		"https://hooks.slack.com/services/«T01/B02/" + random + "»",
		`{"password": "«correct horse battery»", "user": "jo"}`,
		`{\"db_password\":\"«tiger»\",\"user\":\"jo\"}`,
		`{'clientSecret': '«it\'s long»'}`,
		"The password is «Tr0ub4dor&3x».",
		"**Password:** «hunter2», then log in",
		"| password | «hunter2» |",
		"Server=db;Password=«tiger»;User=jo",
		"export OPENAI_API_KEY=«plain»",
		"Authorization: Bearer «" + random + "»",
		"Authorization: Basic «dXNlcjpwYXNzd29yZDEyMw==»",
		`{"Authorization": "Bearer «` + random + `»"}`,
		"X-Api-Key: «0123456789abcdef»",
		"with secret «wJalrXUtnFEMI/K7MDENG/bPxRfiCY».",
		"the key is «" + random + "»",
		`{"cvv": «123», "card_number": "«1234567812345678»"}`,
		"«-----BEGIN RSA PRIVATE KEY-----\n" + random + "\n»-----END RSA PRIVATE KEY-----",
		"«-----BEGIN PRIVATE KEY----- " + random + "…»",
		"Charge «4111 1111 1111 1111» 12/27, «5555-5555-5555-4444», «378282246310005» or «3782 822463 10005».",
		"A garbled «4111 1111 1112 1111»",
	} {
		want := marked
		for strings.Contains(want, "«") {
			before, rest, _ := strings.Cut(want, "«")
			_, after, _ := strings.Cut(rest, "»")
			want = before + Masked + after
		}
		text := strings.NewReplacer("«", "", "»", "").Replace(marked)
		assert.Equal(t, want, Mask(text))
		assert.Equal(t, want, Mask(want), "masked again")
	}
}

func TestOtherValuesAreLeft(t *testing.T) {
	for _, text := range []string{
		"CLM-2026-04817 for DE89370400440532013000, call +1-206-555-0193",
		"4111111111111112, 1767225600000, 0.4111111111111111 and 2021 2022 2023 2024",
		"550e8400-e29b-41d4-a716-446655440000",
		`{"max_tokens": 4096, "token": "USDC", "next_page_token": "` + random + `"}`,
		`{"password": null, "password_reset": "sent", "api_key": "", "secret": true}`,
		"Reset your password before Friday. The password is wrong. Password: required",
		"The key is Reports/2026/Summary, and the secret ingredient is salt",
		`{"idempotency_key": "refund-2026-0412-a", "authorization": "AUTH-2026-00417"}`,
		"https://example.com:8443/users/jo@example.com and ssh://git@example.com/x and mailto:jo@example.com",
		"Reset your password: https://example.com/reset/2",
		"sk_learn_model_selection and task-2026-0000000000001",
		"-----BEGIN CERTIFICATE----- " + random,
	} {
		assert.Equal(t, text, Mask(text))
	}
}

func TestAKnownCredentialIsMaskedInPieces(t *testing.T) {
	var known Known
	known.Learn(`{"dsn": "postgres://etl:hunter2hunter2@db.example/sales", "password": "postgres", "cvv": "123", "card": "4111 1111 1111 1111"}`)
	for text, want := range map[string]string{
		"2hunter2@db.example/sales": "(masked)@db.example/sales",
		"pg://etl:hunter2hu…":       "pg://etl:(masked)…",
		"use postgres to hunt it":   "use (masked) to hunt it",
		"4111":                      Masked,
		"123":                       Masked,
		"8400 for 123 Main St":      "8400 for 123 Main St",
	} {
		assert.Equal(t, want, known.MaskValue(text))
	}
	assert.Equal(t, "etl (masked)", known.MaskWords("etl Hunter"))
	assert.Equal(t, "postgres got (masked)", known.MaskName("postgres got hunter2hunter2"))
}

func FuzzMask(f *testing.F) {
	for _, seed := range []string{`password:\"`, "a://:@", "4111 1111 1111 1111 ", `\`, "token is é"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var known Known
		known.Learn(text)
		assert.True(t, !utf8.ValidString(text) || utf8.ValidString(known.MaskWords(text)))
	})
}

func BenchmarkLearn(b *testing.B) {
	text := strings.Repeat(`{"claim_id": "CLM-2026-04817", "note": "The key risk is a prior claim of 8,400 USD, see https://example.com/a."} `, 100)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		new(Known).Learn(text)
	}
}
