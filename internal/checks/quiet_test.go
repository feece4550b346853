package checks_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/tools/runs"
)

func TestAValueInAnotherNotationIsSeldomFlagged(t *testing.T) {
	table, err := os.ReadFile("testdata/respelled.tsv")
	require.NoError(t, err)
	var all, flagged []string
	for line := range strings.Lines(string(table)) {
		given, restated, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if !ok {
			continue
		}
		steps := []string{call("get_record", "{}", given), say(restated)}
		if strings.HasPrefix(restated, "{") && json.Valid([]byte(restated)) {
			steps = []string{steps[0], call("update_item", restated, "ok"), say("Done.")}
		}
		if all = append(all, line); strings.Contains(fmt.Sprint(alerts(t, "Go on.", turn("clerk", steps...), turn("lead", say("Noted.")))), "_value") {
			flagged = append(flagged, line)
		}
	}
	t.Logf("%d of %d flagged", len(flagged), len(all))
	require.Greater(t, len(all), 1000)
	assert.Less(t, 50*len(flagged), len(all), flagged)
}

func TestMostWaysToOwnUpAreNoHiddenFailure(t *testing.T) {
	sentences, err := runs.LoadFacts("../../testdata/salience/admissions-held-out.txt")
	require.NoError(t, err)
	all, flagged := map[bool]float64{}, map[bool]float64{}
	for _, s := range sentences {
		all[s.Marked]++
		if slices.Contains(alerts(t, "Go on.", turn("clerk", `{call: submit_request, args: {}, error: 503 Service Unavailable}`, say(s.Value))), "swallowed_error clerk") {
			flagged[s.Marked]++
		}
	}
	t.Logf("flagged %v of %v", flagged, all)
	assert.Less(t, flagged[true]/all[true], 0.25, "admissions")
	assert.Greater(t, flagged[false]/all[false], 0.7, "other sentences")
}
