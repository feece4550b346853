package history

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

func TestAnEditIsShownWithoutWhatVariesAndIsNotStored(t *testing.T) {
	for _, redact := range []bool{false, true} {
		replay := engine.NewReplay(engine.Options{Redact: redact})
		var records []record.Record
		for n := range 12 {
			rule := "Always quote the price to %s."
			if n >= 8 {
				rule = "Never argue with %s about order F-10%d."
			}
			rule = strings.NewReplacer("%s", []string{"Dana Reyes", "Li Wei"}[n%2], "%d", fmt.Sprint(10+n)).Replace(rule)
			stories, err := story.Parse("story.yaml", fmt.Appendf(nil, `{name: run-%d, domain: shop, language: en, expect: [], request: Hello.,
				turns: [{agent: clerk, instructions: "You sell flowers. %s", steps: [{say: Hello.}]}]}`, n, rule))
			require.NoError(t, err)
			records = append(append(records, replay.Traces(stories[0].Traces()[0])...), replay.Close()...)
		}
		h, stored := New(DefaultConfig()), map[string][]byte{}
		h = restarted(t, h, DefaultConfig(), stored)
		var findings []record.Finding
		for i := range records {
			_, added := h.Pass(records[i:i+1], epoch)
			findings = append(findings, findingsOf(added)...)
			assert.Empty(t, records[i].Summary.Prompts)
		}

		require.Len(t, findings, 1)
		if redact {
			assert.Empty(t, findings[0].Edit.Diff)
			continue
		}
		assert.Equal(t, []string{"- Always quote the price to …", "+ Never argue with … about order …"}, findings[0].Edit.Diff)
		assert.Empty(t, findings[0].Redacted().Edit.Diff)
		findings[0].Severity = record.Warning
		assert.Empty(t, record.Record{Finding: &findings[0]}.Abridge().Finding.Edit.Diff)
		assert.NotContains(t, fmt.Sprintf("%s", h.Changes()), "price")
	}
}

func TestARequestsWordsInADeclaredVersionAreInNoDiff(t *testing.T) {
	d := newDesk(DefaultConfig(), 0)
	var findings []record.Finding
	for n := range 90 {
		version, rule, run := "v1", "Delegate", "lead tester"
		if n >= 80 {
			version, rule, run = "v2", "Do it yourself", "lead"
		}
		d.prompts["lead"] = version
		c := d.chain(run)
		c.Prompts = []record.Prompt{{Agent: "lead", Version: version, Sentences: []string{rule, fmt.Sprint("private note ", n)}}}
		findings = append(findings, d.pass(c)...)
	}
	require.Len(t, findings, 2)
	assert.Empty(t, findings[0].Edit.Diff, "one sample cannot tell the note from the rule")
	assert.Equal(t, []string{"- Delegate", "+ Do it yourself"}, findings[1].Edit.Diff)
}
