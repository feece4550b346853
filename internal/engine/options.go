package engine

import (
	"cmp"
	"time"

	"github.com/batondiff/batondiff/internal/analysis"
	"github.com/batondiff/batondiff/internal/dialect"
	"github.com/batondiff/batondiff/internal/dialect/step"
	"github.com/batondiff/batondiff/internal/judge"
)

// DefaultMaxBytes is the memory budget unless Options names another.
const DefaultMaxBytes = 256 << 20

// Options are the user's choices. The zero value is usable.
type Options struct {
	Analysis analysis.Options
	// Reader reads every built-in dialect when it is nil.
	Reader *dialect.Reader
	// MaxBytes is the memory budget, of which Budget gives the shares.
	MaxBytes int
	// Redact removes the user's values from every record.
	Redact bool
	// TenantAttribute is the resource attribute whose value traces must share to be joined.
	TenantAttribute string
	Timing          Timing
	// Judge, if set, is asked about closed chains. It must have been started, and serves one engine.
	Judge *judge.Judge

	// Behind, if set, reports whether input is piling up. Until it does, one core is left free.
	Behind func() bool
	// OnBlind, if set, is told of each turn or handoff of a closed chain that could not be seen.
	OnBlind func(service string, blind step.Blind)
	// OnPanic, if set, is given the stack of a panic that cost a chain its analysis.
	OnPanic func(stack []byte)
}

// Timing says how long a chain must be quiet before it is closed.
type Timing struct {
	// Grace is for a chain that is visibly complete. Any other gets an interim analysis then.
	Grace time.Duration `mapstructure:"grace"`
	// Lateness is for a chain whose root has come while other spans or logs have not.
	Lateness time.Duration `mapstructure:"lateness"`
	// Idle is for a chain whose root has not come. A closed chain can be revised for as long.
	Idle time.Duration `mapstructure:"idle"`
}

// DefaultTiming suits SDKs that export every five seconds and retry a few times. An agent in another
// process leaves no hole that could be waited for, so Grace must outlast its batch.
func DefaultTiming() Timing {
	return Timing{Grace: 7 * time.Second, Lateness: 30 * time.Second, Idle: 5 * time.Minute}
}

func (o Options) withDefaults() Options {
	if o.Reader == nil {
		o.Reader = dialect.NewReader()
	}
	o.MaxBytes = cmp.Or(o.MaxBytes, DefaultMaxBytes)
	o.Timing = cmp.Or(o.Timing, DefaultTiming())
	return o
}

// Budget divides the memory budget, in bytes.
type Budget struct {
	// Chains is for the digests of all chains, and Chain for any one.
	Chains, Chain int
	// Closed chains are held while all chains fit in Easy, and always up to Closed.
	Easy, Closed int
	// Span is the size of the largest span or log record that is read.
	Span int
	// Recent is for plain spans, and Released for the ids of chains that have gone.
	Recent, Released int
	// Inbox and Outbox are for what waits before and after the engine.
	Inbox, Outbox int
}

// NewBudget shares out about half of maxBytes, because Go lets the heap grow to twice what is live
// and the analysis of a chain needs several times its size for a moment.
func NewBudget(maxBytes int) Budget {
	percent := maxBytes / 100
	return Budget{
		Chains: 26 * percent, Chain: 8 * percent, Easy: 12 * percent, Closed: percent, Span: maxBytes / 16,
		Recent: 4 * percent, Released: 2 * percent, Inbox: 14 * percent, Outbox: 4 * percent,
	}
}
