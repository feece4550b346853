//go:build !demo

package ledger

import (
	"errors"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// errNoSQLite is set only in the demo's build.
var errNoSQLite error

func isBusy(err error) bool {
	refusal, ok := errors.AsType[*driver.Error](err)
	return ok && refusal.Code()&0xff == codes.SQLITE_BUSY
}
