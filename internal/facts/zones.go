package facts

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // The image has no zone files.

	"github.com/batondiff/batondiff/internal/facts/lexicon"
)

var (
	// attachedZone ends a timestamp. With no seconds before it, "-15:00" ends a range.
	attachedZone = regexp.MustCompile(`^(?:Z\b|([+-])([01]\d):?(\d\d)\b)`)
	offsetZone   = regexp.MustCompile(`^(?: [\pL/_]+){0,3}?,? ?\(?(?:UTC|GMT) ?([+−-]) ?(\d\d?)(?::(\d\d))?\)?`)
	namedZone    = regexp.MustCompile(`^ \(?(?:([A-Z]{2,4})\b|([A-Z][a-z]+/[A-Z][A-Za-z_]+)|([A-Z][a-z]+(?: [A-Z][a-z]+)?) time)`)
	regions      = [...]string{"Europe/", "America/", "Asia/", "Australia/", "Africa/", "US/"}
)

// zoneAfter reads the zone that follows a time, and returns where the two end.
func (r *reader) zoneAfter(text string, end int) (*lexicon.Unit, int) {
	const reach = 48
	rest := text[end:min(len(text), end+reach)]
	if len(rest) == 0 || rest[0] == ' ' && !strings.ContainsAny(rest, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
		return nil, end
	}
	stamped := byteAt(text, end-6) == ':' || byteAt(text, end-6) == 'T' || byteAt(text, end-4) == '.' || byteAt(text, end-7) == '.'
	found := offsetZone.FindStringSubmatch(rest)
	if attached := attachedZone.FindStringSubmatch(rest); attached != nil && (stamped || attached[1] != "-") {
		found = attached
	}
	if found != nil {
		hours, _ := strconv.Atoi(found[2])
		minutes, _ := strconv.Atoi(found[3])
		if found[1] != "+" {
			hours, minutes = -hours, -minutes
		}
		return lexicon.ZoneAt(float64(hours*60 + minutes)), end + len(found[0])
	}
	if found = namedZone.FindStringSubmatch(rest); found != nil {
		if zone := r.zoneOf(found[1] + found[2] + found[3]); zone != nil {
			return zone, end + len(found[0])
		}
	}
	return nil, end
}

// zoneOf knows "CET", "Europe/Athens" and "Athens". A place has its offsets of both winter and summer.
func (r *reader) zoneOf(name string) *lexicon.Unit {
	const mostPlaces, year = 8, 2026
	if zone := lexicon.ZoneNamed(name); zone != nil || strings.ToUpper(name) == name || r.places >= mostPlaces {
		return zone
	}
	r.places++
	for _, region := range regions {
		if strings.Contains(name, "/") {
			region = ""
		}
		if place, err := time.LoadLocation(region + strings.ReplaceAll(name, " ", "_")); err == nil {
			_, winter := time.Date(year, time.January, 1, 0, 0, 0, 0, place).Zone()
			_, summer := time.Date(year, time.July, 1, 0, 0, 0, 0, place).Zone()
			return lexicon.ZoneAt(float64(winter/60), float64(summer/60))
		}
	}
	return nil
}
