package ledger

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

var postgres = backend{
	read: sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead},
	// Each statement after the lock must see what the writer before it committed.
	write: sql.TxOptions{Isolation: sql.LevelReadCommitted},
	// The number spells "batondif". The timeout frees the lock of a collector that has frozen.
	lock: `SELECT set_config('idle_in_transaction_session_timeout', '60s', true),
		pg_advisory_xact_lock(7089075310400137574)`,
	tables:  `SELECT tablename FROM pg_tables WHERE schemaname = ANY (current_schemas(false))`,
	shared:  true,
	seqType: "BIGINT",
	scrub: func(ctx context.Context, db *sql.DB) error {
		_, err := db.ExecContext(ctx, `VACUUM ledger_entries, ledger_lookups`)
		return err
	},
}

func openPostgres(dsn string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(dsn)
	if err != nil {
		// The driver's error quotes the URL, and cannot find the password in a malformed one.
		return nil, errors.New("the postgres:// URL, or a file that it names, is not valid")
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 10*time.Second)
	// Most statements are used once, so preparing them would only cost a round trip.
	config.DefaultQueryExecMode = pgx.QueryExecModeExec
	return stdlib.OpenDB(*config), nil
}
