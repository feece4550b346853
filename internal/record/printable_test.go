package record

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestLine(t *testing.T) {
	for text, want := range map[string]string{
		"größe 大小 <b>{{x}}</b>":  "größe 大小 <b>{{x}}</b>",
		"a\r\nb\tc\u2028d":       "a  b c d",
		"\x1b[2J\u009b\x07\x00":  "\ufffd[2J\ufffd\ufffd\ufffd",
		"pay\u202eevil\xffbytes": "pay\ufffdevil\ufffdbytes",
	} {
		assert.Equal(t, want, Printable(text))
	}
}

func TestList(t *testing.T) {
	assert.Equal(t, "a, b c", PrintableList([]string{"a", "b\nc"}, ", ", 2))
	assert.Equal(t, "a; b and 2 more", PrintableList([]string{"a", "b", "c", "d"}, "; ", 2))
}
