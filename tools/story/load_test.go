package story

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const header = "name: a\ndomain: shop\nlanguage: en\nrequest: Hello\n"

func withSteps(steps string) string {
	return header + "turns: [{agent: clerk, steps: [" + steps + "]}]\nexpect: []\n"
}

func TestAllStoryFilesLoad(t *testing.T) {
	files, err := filepath.Glob("../../testdata/stories/*/*.yaml")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		stories, err := Parse(file, data)
		assert.NoError(t, err)
		for _, s := range stories {
			assert.GreaterOrEqual(t, s.Traces()[0].SpanCount(), 3, s.Name)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	good := withSteps("{say: Hi}")
	for want, text := range map[string]string{
		"line 7: field colour not found":    good + "colour: red\n",
		`line 8: story "a": the name is`:    good + "---\n" + good,
		"expect is required":                strings.Replace(good, "expect: []", "", 1),
		`no agent "boss"`:                   strings.Replace(good, "[]", "[{kind: loop, agent: boss, match: [x]}]", 1),
		"must be lower-case":                strings.Replace(good, "[]", "[{kind: loop, agent: clerk, match: [X]}]", 1),
		`sees "all"`:                        strings.Replace(good, "steps:", "sees: [all], steps:", 1),
		"step 2: a step has exactly one":    withSteps("{say: Hi}, {say: Hi, user: Ho}"),
		"either result or error":            withSteps("{call: find}"),
		"finish belongs to a say":           withSteps("{say: Hi, finish: stop}"),
		"a delegate needs given":            withSteps("{delegate: {agent: b, steps: [{say: Hi}]}}"),
		`line 5: key "see log" has no valu`: withSteps("{call: find, result: {note: late, see log}}"),
	} {
		_, err := Parse("shop.yaml", []byte(text))
		assert.ErrorContains(t, err, "shop.yaml: ")
		assert.ErrorContains(t, err, want)
	}
}

func TestParseIgnoresLineEndsAndEmptyDocuments(t *testing.T) {
	text := withSteps("{say: Hi}")
	want, err := Parse("shop.yaml", []byte(text))
	require.NoError(t, err)
	got, err := Parse("shop.yaml", []byte(strings.ReplaceAll(text+"---\n", "\n", "\r\n")))
	require.NoError(t, err)
	assert.Len(t, got, 1)
	assert.Equal(t, want, got)
}

func TestLoadDirRefusesAFolderWithoutStories(t *testing.T) {
	_, err := LoadDir(t.TempDir())
	assert.ErrorContains(t, err, "no stories")
}
