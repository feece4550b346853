package lexicon

// Tags say what a word does in a sentence.
type Tags uint64

// The tags that word lists give.
const (
	Stop        Tags = 1 << iota // carries no meaning of its own
	Article                      // the, your: what follows is a thing, not a deed
	Direction                    // from, until, out: tells one key from another that is otherwise the same
	Speaker                      // I, we, you
	Generic                      // too common in field names to identify one
	Negation                     // not, without
	Hedge                        // possibly
	Certain                      // definitely
	Condition                    // if, will: what follows has not happened
	Correction                   // actually, make it: the user takes back what they said
	Change                       // no longer, from now on: something is not as it was
	Past                         // previously: what follows happened before this run
	Contrast                     // but: starts a new clause
	Failure                      // error, could not
	Admission                    // sorry, problem: owns up to a failure
	Shortfall                    // unfortunately, skipped: owns up even beside a claim of success
	Restriction                  // must not, only if
	Duty                         // has to, only, before: a restriction may have been put this way
	Request                      // please, make sure
	Need                         // how instructions name what they require
	Cleared                      // says that a risk does not apply
	Affirmative                  // true, yes
	Negative                     // false, no
	Relative                     // tomorrow, weeks: a date may be computed
	Approximate                  // about, nearly
	Waiting                      // queued, running
	Reference                    // confirmation, tracking: names an issued identifier
	Example                      // what follows is not meant as fact
	Success                      // done, successfully
	Lookup                       // a verb that only reads
	Asking                       // tell, find: what follows is wanted in the answer
	Outcome                      // answer, result: what a negation shows to be missing
	Yield                        // found, results: what a negation shows to be empty
	Report                       // status, search: ends the name of a tool that only reads
	Counter                      // attempt, elapsed: differs between two results without meaning progress
	Assumption                   // by default, presumably: what follows was not given
	Passing                      // for now, this once
	Kin                          // my sister: someone other than the speaker
	Pole                         // a word that has an opposite, or is one of a few choices
	Period                       // monthly, per year
	Confidence                   // names a degree of belief
	Risk                         // an exception or a danger
	Action                       // a verb that changes something
	Done                         // that verb, as having happened
	Level                        // low, moderate, high
	Month                        // a month's name
	Numeral                      // a number word
	Scale                        // thousand, million

	// FirstFree is the lowest bit that other packages may give a meaning.
	FirstFree
)

// Wording holds the tags that cannot be trusted in a language that has no list.
const Wording = (FirstFree - 1) &^ (Month | Scale)

// Has reports whether any of the given tags is set.
func (t Tags) Has(some Tags) bool { return t&some != 0 }

var tagNames = map[string]Tags{
	"stop": Stop, "speaker": Speaker | Stop, "generic": Generic, "negation": Negation, "hedge": Hedge,
	"certain": Certain, "condition": Condition, "contrast": Contrast | Stop, "failure": Failure,
	"article": Article | Stop, "direction": Direction, "correction": Correction, "past": Past, "duty": Duty, "admission": Admission, "shortfall": Shortfall | Admission, "restriction": Restriction, "request": Request, "need": Need, "cleared": Cleared,
	"affirmative": Affirmative, "negative": Negative, "relative": Relative, "approximate": Approximate,
	"waiting": Waiting, "reference": Reference, "example": Example, "success": Success, "lookup": Lookup,
	"asking": Asking, "outcome": Outcome, "yield": Yield, "report": Report, "counter": Counter,
	"assumption": Assumption, "passing": Passing, "kin": Kin, "change": Change,
}

// Language is one of the languages with a word list, or Other.
type Language uint8

// The languages.
const (
	English Language = iota
	Spanish
	German
	Chinese
	Other
	Languages // how many there are
)

var languageFiles = [Languages]string{"en", "es", "de", "zh", "other"}
