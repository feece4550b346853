package diff_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/engine"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/tools/story"
)

// handoffs returns the handoffs of a run in which one agent looks something up, and each passes on the next text.
func handoffs(t *testing.T, found string, passed ...string) []record.Handoff {
	t.Helper()
	text := fmt.Sprintf("{name: a, domain: a, language: en, expect: [], request: Go on., turns: [{agent: a0, steps: [{call: get_case, result: %q}, {say: %q}]}", found, passed[0])
	for i, said := range append(passed[1:], "Understood.") {
		text += fmt.Sprintf(", {agent: a%d, steps: [{say: %q}]}", i+1, said)
	}
	stories, err := story.Parse("story.yaml", []byte(text+"]}"))
	require.NoError(t, err)
	chains := engine.Analyze(engine.Options{}, stories[0].Traces(), nil)
	require.Len(t, chains, 1)
	require.Len(t, chains[0].Handoffs, len(passed))
	return chains[0].Handoffs
}

func rowsNamed(h record.Handoff, name string) (rows []record.Field) {
	for _, row := range h.Fields {
		if row.Name == name {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestGrades(t *testing.T) {
	for _, c := range []struct{ key, value, passed, want string }{
		{"amount", `125`, `{"amount": 125}`, "exact"},
		{"amount", `1250`, `The amount is 1,250.00.`, "exact equivalent"},
		{"amount", `125`, `{"amount": 12500}`, "changed"},
		{"amount", `125`, `Nothing to add.`, "absent"},
		{"amount_cents", `12500`, `The amount is $125.00.`, "equivalent"},
		{"balance", `-40.5`, `{"balance": 40.5}`, "changed"},
		{"balance", `-40.5`, `The balance is 40.5 overdrawn.`, "related"},
		{"balance", `-40.5`, `The balance is −40.50.`, "exact equivalent"},
		{"price", `"40 EUR"`, `The price is $40.`, "changed"},
		{"budget", `4800000`, `The budget is 4.8 million.`, "exact equivalent"},
		{"budget", `4800000`, `The budget is 4.8 billion.`, "changed"},
		{"rate", `0.00015`, `The rate is 1.5e-4.`, "exact equivalent"},
		{"rate", `0.00015`, `The rate is 1.5 × 10⁻⁴.`, "exact equivalent"},
		{"rate", `0.00015`, `The rate is 1.5e-3.`, "changed"},
		{"weight", `"2.5 kg"`, `Das Gewicht ist 2500 Gramm.`, "equivalent"},
		{"dose", `"5 mg"`, `The dose is 5 g.`, "changed"},
		{"start", `"2031-03-15T09:00:00+02:00"`, `{"start": "2031-03-15T07:00:00Z"}`, "equivalent"},
		{"start", `"2031-03-15T09:00:00+02:00"`, `{"start": "2031-03-15T09:00:00Z"}`, "changed"},
		{"ledger_id", `9007199254740993`, `{"ledger_id": 9007199254740992}`, "changed"},
		{"order_id", `"QX-1042"`, `The order id is QX-10420.`, "changed"},
		{"order_id", `"QX-1042"`, `See order no. QX-1042 for that.`, "exact equivalent"},
		{"order_id", `"QX-1042"`, `The order is not QX-1042.`, "related"},
		{"allergies", `["penicillin"]`, `{"allergies": ["latex"]}`, "changed"},
		{"prior_fraud_flag", `true`, `{"prior_fraud_flag": false}`, "changed"},
		{"prior_fraud_flag", `true`, `It is about a stolen bicycle.`, "absent related"},
		{"prior_fraud_flag", `true`, `There is no prior fraud flag.`, "changed"},
		{"prior_fraud_flag", `true`, `The fraud desk is busy.`, "related"},
		{"amount_claimed", `18450.0, "prior_claims_count": 3`, `{"claimed": "$18,450"}`, "equivalent"},
		{"base_fare", `180, "fare": 215`, `{"fare": 180}`, "absent related"},
		{"email", `"ines.roe@example.org"`, `{"email": "inesroe@example.org"}`, "changed"},
		{"email", `"ines.roe@example.org"`, `Write to Ines.Roe@example.org.`, "exact equivalent"},
		{"fragile", `true`, `is`, "absent"},
		{"status", `"open"`, `The status is`, "absent related"},
	} {
		rows := rowsNamed(handoffs(t, fmt.Sprintf(`{"case_ref": "C-7781", %q: %s}`, c.key, c.value), c.passed)[0], c.key)
		if assert.Len(t, rows, 1, c) {
			assert.Contains(t, strings.Fields(c.want), string(rows[0].Match), c)
		}
	}
}

func TestKeysThatDifferOnlyInDirectionAreTwoFields(t *testing.T) {
	const stay = `{"check_in": "2031-05-04", "check_out": "2031-05-09"}`
	for passed, want := range map[string][2]record.Fate{
		`{"check_in": "2031-05-04", "check_out": "2031-05-09"}`: {record.Kept, record.Kept},
		`{"check_in": "2031-05-09", "check_out": "2031-05-04"}`: {record.Changed, record.Changed},
		`{"check_out": "2031-05-09"}`:                           {record.Dropped, record.Kept},
		"They check in on 4 May and check out on 9 May.":        {record.Kept, record.Kept},
		"They check out on 4 May.":                              {record.Dropped, record.Changed},
	} {
		h := handoffs(t, stay, passed)[0]
		assert.Equal(t, want, [2]record.Fate{rowsNamed(h, "check_in")[0].Fate, rowsNamed(h, "check_out")[0].Fate}, passed)
	}
}

func TestAValueBelongsToItsRecord(t *testing.T) {
	const rooms = `[{"room_id": "R-101", "rate": 140}, {"room_id": "R-202", "rate": 215}]`
	fates := func(passed string) map[string]record.Fate {
		byOwner := map[string]record.Fate{}
		for _, row := range rowsNamed(handoffs(t, rooms, passed)[0], "rate") {
			byOwner[row.Owner] = row.Fate
		}
		return byOwner
	}
	assert.Equal(t, map[string]record.Fate{"R-101": record.Kept, "R-202": record.Kept}, fates("| Room id | Rate |\n|---|---|\n| R-202 | 215 |\n| R-101 | 140 |"))
	assert.Equal(t, map[string]record.Fate{"R-101": record.Changed, "R-202": record.Changed}, fates(`[{"room_id": "R-101", "rate": 215}, {"room_id": "R-202", "rate": 140}]`))
}

func TestResultsThatNobodyPickedFoldIntoOneRow(t *testing.T) {
	var results []string
	for i := range 30 {
		results = append(results, fmt.Sprintf(`{"sku": "SK-%d", "price": %d}`, 4100+i, 310+7*i))
	}
	h := handoffs(t, `{"results": [`+strings.Join(results, ",")+`]}`, "Take SK-4105 at a price of 345.")[0]
	var got []string
	for _, row := range h.Fields {
		if row.Path != "" || row.Records > 0 {
			got = append(got, fmt.Sprint(row.Name, " ", row.Fate, " ", row.Records))
		}
	}
	assert.ElementsMatch(t, []string{"sku kept 0", "price kept 0", "results[] dropped 29"}, got)
}

func TestAFieldHasOneRowAtEveryHopHoweverItIsRetold(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	tellings := []string{
		`{"invoice_no": "%s", "total": %d}`, "Invoice no %s has a total of %d.", "| Key | Value |\n|---|---|\n| Invoice no | %s |\n| Total | %d |", "- **Invoice no**: %s\n- **Total**: %d",
	}
	for range 60 {
		id, total := fmt.Sprint("IN-", 10000+r.IntN(90000)), 2100+r.IntN(7000)
		var passed []string
		for range 3 {
			passed = append(passed, fmt.Sprintf(tellings[r.IntN(len(tellings))]+"\n\n"+tellings[r.IntN(len(tellings))], id, total, id, total))
		}
		for _, h := range handoffs(t, fmt.Sprintf(tellings[0], id, total), passed...) {
			var got []string
			for _, row := range h.Fields {
				if strings.Contains(row.Before, id) || strings.Contains(row.Before, fmt.Sprint(total)) {
					got = append(got, fmt.Sprint(row.Path, " ", row.Fate))
				}
			}
			require.ElementsMatch(t, []string{"get_case.invoice_no kept", "get_case.total kept"}, got, "%s to %s: %q", h.From, h.To, passed)
		}
	}
}

func names(h record.Handoff) (all []string) {
	for _, row := range h.Fields {
		all = append(all, row.Name)
	}
	return all
}

func TestProseGivesRowsOnlyForWhatItNames(t *testing.T) {
	for said, want := range map[string][]string{
		"We stock 48 pallets, within the $900 spending cap. The handling fee is $35.":            {"pallets", "spending cap", "handling fee"},
		"That comes to $2.15 less than the next one, and saves you $200 over last time.":         nil,
		"On balance it is going well, although there are points to weigh. Nothing to add.":       nil,
		"The load is flammable and must not go by air, so I chose the lorry.":                    {"load is flammable and must not"},
		"Step by step:\n\\frac{714}{3}=238\nThe area is in km2 and the volume in ft3.":           nil,
		"The area of the north field is 4,180 square yards.":                                     {"area of the north field"},
		"Here is the output of the script: done\nfor row in rows:\n    total = add(row, 120)":    nil,
		"The run broke at\nself.store = connect(path)\nhandle = open(":                           nil,
		"Check the totals: see ledger LG-20417":                                                  nil,
		"It needs a file named rates_2031.csv to start.":                                         {"file"},
		"The path L 45.00,61.50 draws a line, and with 13 Python agrees.\nout = ' '.join(words)": nil,
		"Step 1: Find the depot\nStep 2: Load the van\nDriver: Ines Roe":                         {"Driver"},
		"Customer: Yes, go ahead\nAssistant: Thank you\nCustomer: CU-48210":                      {"Customer"},
	} {
		assert.Equal(t, append([]string{"weather"}, want...), names(handoffs(t, `{"weather": "dry"}`, said)[0]), said)
	}
}

func TestObjectsOnLinesOfTheirOwnAreAList(t *testing.T) {
	var lines []string
	for i := range 9 {
		lines = append(lines, fmt.Sprintf(`{"bin": "B-%d", "weight_kg": %d}`, 700+i, 310+7*i))
	}
	assert.ElementsMatch(t, []string{"bin", "weight_kg", "get_case[]"}, names(handoffs(t, strings.Join(lines, "\n"), "Empty B-704, which holds 338 kg.")[0]))
}

func TestADayWithoutAYearIsNotADateOfLongAgo(t *testing.T) {
	stories, err := story.Parse("story.yaml", []byte(`{name: a, domain: a, language: en, expect: [], request: The visit is March 10., turns: [
		{agent: a0, steps: [{call: get_case, result: {joined: 2014-03-10}}, {say: The visit is March 10.}]}, {agent: a1, steps: [{say: Noted.}]}]}`))
	require.NoError(t, err)
	rows := rowsNamed(engine.Analyze(engine.Options{}, stories[0].Traces(), nil)[0].Handoffs[0], "joined")
	require.Len(t, rows, 1)
	assert.Equal(t, "2014-03-10", rows[0].Before)
}
