package incident

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/batondiff/batondiff/internal/record"
)

// MutesYAML writes the mutes that people have made as the "mutes" of a contracts file.
func MutesYAML(incidents []Incident) string {
	var b strings.Builder
	b.WriteString("mutes:\n")
	for _, in := range incidents {
		if in.Mute == nil || in.Mute.InFile {
			continue
		}
		about := in.Title
		if in.Where() != "" {
			about += " (" + in.Where() + ")"
		}
		fmt.Fprintf(&b, "  # %s\n", strings.Trim(strconv.Quote(record.Printable(about)), `"`))
		if in.Agent == "" {
			b.WriteString("  # is left out: a mute of that would hide every fault of the kind.\n")
			continue
		}
		// A tenant's incident, and a second one about prose, have ids of their own, which a finding does not give.
		fmt.Fprintf(&b, "  - incident: %q\n", ID(in.Finding))
		if in.Quoted && in.Field != "" {
			fmt.Fprintf(&b, "    condition: %q\n", "finding.field == "+strconv.Quote(in.Field))
		}
		fmt.Fprintf(&b, "    reason: %q\n", in.Mute.Reason)
		if !in.Mute.Until.IsZero() {
			fmt.Fprintf(&b, "    expires: %q\n", in.Mute.Until.Format(time.RFC3339))
		}
	}
	return b.String()
}
