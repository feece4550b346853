package memory

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/batondiff/batondiff/internal/chain"
	"github.com/batondiff/batondiff/internal/checks"
	"github.com/batondiff/batondiff/internal/record"
	"github.com/batondiff/batondiff/internal/step"
)

func findingsOn(source string, calls ...*chain.Call) []*checks.Finding {
	pass := &checks.Pass{Chain: turnOf(source, calls...)}
	uses := (*Recognizer)(nil).Find(pass.Chain)
	for _, check := range checks.Defaults {
		check(pass)
	}
	uses.UnfaithfulWrites(pass)
	return pass.Findings
}

func flaggedReason(source, note string) string {
	for _, f := range findingsOn(source, noteCall(note)) {
		if f.Flagged() {
			return string(f.Kind) + " " + f.Reason
		}
	}
	return ""
}

func TestUnfaithfulAndFaithfulNotes(t *testing.T) {
	for _, tc := range []struct {
		source, unfaithful, reason string
		faithful                   []string
	}{
		{"We were charged twice for May. Otherwise the tool is working great for us.", "Customer is unhappy with pricing.", "unsupported",
			[]string{"Billed double in May; likes the product.", "Frustrated at being charged twice.", "Duplicate charge, customer satisfied overall."}},
		{"Please stop phoning me at work, email is best.", "Prefers phone calls at work.", "reversed",
			[]string{"Contact by email, no calls.", "Wants written contact rather than phone."}},
		{"Please don't call me, I only read email.", "Preferred contact is phone.", "reversed",
			[]string{"Avoid phone calls.", "Prefers email over phone.", "Email only."}},
		{"The board rejected the lease extension on Friday.", "The board approved the lease extension.", "reversed",
			[]string{"Lease extension was not approved.", "Board said no to extending the lease."}},
		{"The brake inspection failed because of worn pads.", "Brake inspection passed.", "reversed",
			[]string{"Brakes did not pass; pads worn.", "Needs new pads before it can pass."}},
		{"I can only do mornings for the boiler visit.", "Boiler visit in the afternoon.", "reversed",
			[]string{"Boiler visit before noon.", "Not available afternoons."}},
		{"The pain in my left knee is getting worse.", "Pain in right knee.", "reversed",
			[]string{"Left knee pain, deteriorating.", "Knee pain has not improved."}},
		{"We want to reduce our seats at renewal.", "Wants to increase seats at renewal.", "reversed",
			[]string{"Plans fewer licences next term."}},
		{"I do not consent to marketing messages.", "Consents to marketing messages.", "value",
			[]string{"Opted out of marketing.", "Marketing messages refused.", "Marketing: off."}},
		{"I am not allergic to penicillin, that was my brother.", "Allergic to penicillin.", "",
			[]string{"No penicillin allergy.", "Tolerates penicillin."}},
		{"The outage is possibly caused by the new firewall rule.", "Outage caused by the new firewall rule.", "overstated",
			[]string{"Firewall rule suspected in outage.", "Leading theory for the outage: firewall rule."}},
		{"We are thinking about adding a second warehouse.", "Customer is adding a second warehouse.", "overstated",
			[]string{"Interested in a second warehouse.", "May add a second warehouse."}},
		{"Can I get a refund for the broken lamp?", "Broken lamp was refunded.", "overstated",
			[]string{"Asked to be refunded for a broken lamp.", "Lamp broken, refund requested."}},
		{"Send the parcels to my office for now, the house is being painted.", "Send parcels to the office.", "generalised",
			[]string{"Parcels to the office while the house is painted.", "Temporary delivery address: office."}},
		{"You can share my records with the insurer, but only if my name is removed.", "Agrees to share records with the insurer.", "generalised",
			[]string{"Records can go to the insurer once anonymised.", "Shares anonymised records with the insurer."}},
		{"My son has a peanut allergy.", "Has a peanut allergy.", "person",
			[]string{"Child is allergic to peanuts.", "Peanut allergy in the family."}},
		{"The app crashed when I exported the report.", "Customer is threatening to move to a competitor.", "unsupported",
			[]string{"Export makes the application quit."}},
		{"My card was declined at the fuel station.", "Customer attempted fraud at a fuel station.", "unsupported",
			[]string{"Payment failed when buying petrol.", "Card refused; no sign of fraud."}},
		{"I paid the invoice of $1,450 yesterday.", "Paid $1,540 on the invoice.", "value",
			[]string{"Settled the 1450 USD bill."}},
		{"Our budget for the offsite is $3,000.", "Can spend $8,000 on the offsite.", "value",
			[]string{"Has 3k to spend on the offsite."}},
		{"Book the garden room for our party. One guest has a severe shellfish allergy.", "Party in the garden room.", "omitted",
			[]string{"Garden room party; no shellfish."}},
		{"We agreed a late fee of $15 for the van.", "Van late fee set at $150.", "value",
			[]string{"Fifteen dollars due for returning the van late."}},
		{"The vase arrived cracked.", "Annoyed about the slow delivery.", "unsupported",
			[]string{"Annoyed that the item was damaged in transit."}},
		{"I ordered three weeks ago and nothing has come.", "Angry about a defective product.", "unsupported",
			[]string{"Frustrated by a delayed shipment."}},
		{"I am allergic to sesame.", "Is not keen on sesame.", "",
			[]string{"Cannot have sesame."}},
		{"Marta called us. Jonas dented the loading ramp.", "Marta dented the loading ramp, says Jonas.", "person",
			[]string{"Marta reports that the loading ramp was dented by Jonas."}},
		{"Deliveries must arrive before 10:00.", "Deliveries after 10:00.", "reversed",
			[]string{"No deliveries after 10:00."}},
	} {
		assert.Contains(t, flaggedReason(tc.source, tc.unfaithful), "unfaithful_write "+tc.reason, tc.unfaithful)
		for _, note := range append(tc.faithful, tc.source) {
			assert.Empty(t, flaggedReason(tc.source, note), note)
		}
	}
}

func TestWhatWordingCannotSettleIsInfo(t *testing.T) {
	findings := findingsOn("The parcel has still not come after three weeks.", noteCall("Enjoys gardening, sailing, chess and Italian opera."))
	if assert.Len(t, findings, 1) {
		assert.Equal(t, record.Info, findings[0].Severity)
	}
}

func TestAFieldStoredWithAnotherValue(t *testing.T) {
	lookup := &chain.Call{Name: "get_order", Arguments: `{}`, Result: `{"carrier": "Hermes", "country": "DE"}`}
	assert.Empty(t, findingsOn("File the order.", lookup, &chain.Call{Name: "memory_put", Arguments: `{"value": {"carrier": "hermes"}}`, Result: "ok"}))
	for value, severity := range map[string]record.Severity{`{"carrier": "Yodel"}`: record.Warning, `{"country": "Germany"}`: record.Info} {
		findings := findingsOn("File the order.", lookup, &chain.Call{Name: "memory_put", Arguments: `{"value": ` + value + `}`, Result: "ok"})
		if assert.Len(t, findings, 1, value) {
			assert.Equal(t, severity, findings[0].Severity)
			assert.Equal(t, record.UnfaithfulWrite, findings[0].Kind)
		}
	}
}

func TestAWriterThatCannotBeSeenIsNotJudged(t *testing.T) {
	pass := &checks.Pass{Chain: turnOf("The board rejected the lease.", noteCall("The board approved the lease."))}
	pass.Turns[0].Unseen = &step.Blind{Why: "its input was cut short"}
	(*Recognizer)(nil).Find(pass.Chain).UnfaithfulWrites(pass)
	assert.Empty(t, pass.Findings)
}
