package ledger

import (
	"database/sql"
	"slices"
	"strconv"
	"strings"
)

const (
	// pageSize is how many entries are held in memory at a time.
	pageSize = 500
	// rowsPerInsert is small because SQLite's driver binds arguments in quadratic time.
	rowsPerInsert = 16
)

func (t txn) exec(query string, args ...any) error {
	_, err := t.tx.ExecContext(t.ctx, query, args...)
	return err
}

// each calls f for every row. f may not use the transaction.
func (t txn) each(f func(*sql.Rows) error, query string, args ...any) error {
	rows, err := t.tx.QueryContext(t.ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := f(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// column returns the values of a query with one column.
func column[T any](t txn, query string, args ...any) ([]T, error) {
	var values []T
	err := t.each(func(rows *sql.Rows) error {
		var v T
		err := rows.Scan(&v)
		values = append(values, v)
		return err
	}, query, args...)
	return values, err
}

// insert runs a statement whose "VALUES" is followed by the rows and then by suffix.
func (t txn) insert(prefix string, rows [][]any, suffix string) error {
	for chunk := range slices.Chunk(rows, rowsPerInsert) {
		var tuples []string
		var args []any
		for _, row := range chunk {
			tuples = append(tuples, "("+placeholders(len(args), len(row))+")")
			args = append(args, row...)
		}
		if err := t.exec(prefix+" VALUES "+strings.Join(tuples, ",")+" "+suffix, args...); err != nil {
			return err
		}
	}
	return nil
}

func placeholders(after, n int) string {
	marks := make([]string, n)
	for i := range marks {
		marks[i] = "$" + strconv.Itoa(after+i+1)
	}
	return strings.Join(marks, ",")
}

// list spells numbers as a parenthesised SQL list. They need no escaping, and so no binding.
func list[N ~int64](numbers ...N) string {
	text := []byte{'('}
	for i, n := range numbers {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(n), 10)
	}
	return string(append(text, ')'))
}
