package page

import (
	"context"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/batondiff/batondiff/internal/incident"
	"github.com/batondiff/batondiff/internal/ledger"
	"github.com/batondiff/batondiff/internal/ledger/ledgertest"
	"github.com/batondiff/batondiff/internal/record"
)

// BenchmarkViews asks for each view over 10,000 records and over a million, with as many incidents as there can be.
// It reports the slowest answer, and how much slower the mean is over the million.
func BenchmarkViews(b *testing.B) {
	path := filepath.Join(b.TempDir(), "ledger.db")
	l, err := ledger.Open(b.Context(), path, ledger.Options{Mode: ledger.Create})
	require.NoError(b, err)
	defer l.Close()
	old, recent := busyFortnight()
	_, err = l.Append(b.Context(), append(old, recent...))
	require.NoError(b, err)
	opts := Options{Ledger: func(context.Context) (*ledger.Ledger, error) { return l, nil }, Clock: clockwork.NewRealClock()}
	opts.Incidents = trackerWith(append(old, recent...))
	s := newSite(b, opts)
	in, _ := s.incidents.List(incident.Filter{Service: "shop"})
	views := [][2]string{
		{"home", "/"}, {"incident", "/incidents/" + in[0].ID}, {"flow", "/flow?service=shop"}, {"chains", "/chains"},
		{"flagged", "/chains?verdict=flagged&agent=clerk"}, {"older", s.link("/chains?service=crm", "Older")}, {"chain", "/chains/" + in[0].Bad[0].TraceID},
		{"agents", "/agents"}, {"patterns", "/patterns"}, {"span", "/search?q=" + in[0].Finding.SpanID}, {"agent", "/search?q=clerk"}, {"value", "/search?q=high"},
	}
	smallest := map[string]time.Duration{}
	for _, size := range []string{"10000", "1000000"} {
		if size == "1000000" {
			multiply(b, path, len(old), (1_000_000-len(recent))/len(old))
		}
		for _, v := range views {
			b.Run(size+"/"+v[0], func(b *testing.B) {
				each := timeViews(b, s, v[1])
				if smallest[v[0]] == 0 {
					smallest[v[0]] = each
				}
				b.ReportMetric(float64(each)/float64(smallest[v[0]]), "x-smallest")
			})
			s.jobs.Wait()
		}
	}

	opts.Incidents = nil
	reader, began := newSite(b, opts), time.Now()
	b.Run("1000000/home-while-reading", func(b *testing.B) {
		timeViews(b, reader, "/")
		reader.jobs.Wait()
		b.ReportMetric(time.Since(began).Seconds(), "s-to-read")
	})
}

func timeViews(b *testing.B, s site, path string) (mean time.Duration) {
	var slowest time.Duration
	for s.TB = b; b.Loop(); {
		began := time.Now()
		s.body(path)
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest")
	return b.Elapsed() / time.Duration(b.N)
}

// busyFortnight has stories through a store, and then runs of 40 fields in one busy service and many with a fault.
func busyFortnight() (old, recent []record.Record) {
	start := now.AddDate(0, 0, -14)
	for i := range 125 {
		old = append(old, ledgertest.Renewal(fmt.Sprint("C-", i), start.Add(-time.Duration(i)*time.Hour)).Records()...)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 4000 {
		service := "shop"
		if i%4 == 0 {
			service = fmt.Sprint("branch", i)
		}
		s := review(start.Add(time.Duration(i)*5*time.Minute), service, "v1", i%4 == 0 || i%10 == 1)
		for f := 0; f < 40 && service == "shop"; f++ {
			row := field(fmt.Sprint("field_", f), strings.Repeat("word ", 6)+fmt.Sprint(random.IntN(20)), []record.Fate{record.Kept, record.Dropped}[random.IntN(2)])
			s.Handoffs[0].Fields = append(s.Handoffs[0].Fields, row)
			s.Turns[f%2].Given = append(s.Turns[f%2].Given, ledgertest.Value(row.Name, row.Before))
		}
		recent = append(recent, s.Records()...)
	}
	return old, recent
}

// multiply copies the first records into the past, in SQL, as appending a million takes many minutes.
// A key that many records share gets longer lists, and any other gets new neighbours.
func multiply(b *testing.B, path string, first, times int) {
	db, err := sql.Open("sqlite", path+"?_pragma=synchronous(OFF)&_pragma=cache_size(-400000)")
	require.NoError(b, err)
	defer db.Close()
	_, err = db.Exec(fmt.Sprintf(`
		CREATE TEMP TABLE copies AS WITH RECURSIVE c(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM c WHERE k < %[2]d) SELECT k, (SELECT MAX(seq) FROM ledger_entries) + (k - 1) * %[1]d AS after FROM c;
		CREATE TEMP TABLE copied AS SELECT key, at, seq, COUNT(*) OVER (PARTITION BY key) > 50 AS shared FROM ledger_lookups WHERE seq <= %[1]d;
		INSERT INTO ledger_entries SELECT after + seq, stored_at, bytes_so_far, kind, printf('z%%09d', after + seq), seal, hash, outline, salt,
			replace(replace(replace(record, '"id":"', '"id":"' || k), '"revision":"', '"revision":"' || k), '"chain":"', '"chain":"' || k)
			FROM copies CROSS JOIN ledger_entries WHERE seq <= %[1]d;
		INSERT OR IGNORE INTO ledger_lookups SELECT CASE WHEN shared THEN key ELSE key - k END, at - 10000000000 - k, after + seq FROM copied CROSS JOIN copies;
		PRAGMA wal_checkpoint(TRUNCATE)`, first, times))
	require.NoError(b, err)
}
