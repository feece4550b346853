//go:build demo

package ledger

import "errors"

// The demo keeps no ledger, and SQLite would be a fifth of the source that it compiles.
var errNoSQLite = errors.New("the demo's build has no SQLite; `make build` writes bin/batondiff, which has")

func isBusy(error) bool { return false }
