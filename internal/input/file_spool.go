package input

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

const spoolMemoryBytes = 32 << 20

// spool sorts more batches than memory holds: their bytes go to a temporary file, and only an index stays.
type spool struct {
	memoryLimit int
	memory      []byte
	file        *os.File
	size        int64
	entries     []spoolEntry
}

type spoolEntry struct {
	time   pcommon.Timestamp
	offset int64
	length int
	isLogs bool
}

func (e spoolEntry) batch(data []byte) (b Batch, err error) {
	b = Batch{Time: e.time.AsTime(), Traces: ptrace.NewTraces(), Logs: plog.NewLogs()}
	if e.isLogs {
		b.Logs, err = new(plog.ProtoUnmarshaler).UnmarshalLogs(data)
	} else {
		b.Traces, err = new(ptrace.ProtoUnmarshaler).UnmarshalTraces(data)
	}
	return b, err
}

func (s *spool) addTraces(traces ptrace.Traces) error {
	for _, part := range splitTraces(traces) {
		data, err := new(ptrace.ProtoMarshaler).MarshalTraces(part.data)
		if err != nil {
			return err
		}
		if err := s.add(spoolEntry{time: part.time}, data); err != nil {
			return err
		}
	}
	return nil
}

func (s *spool) addLogs(logs plog.Logs) error {
	for _, part := range splitLogs(logs) {
		data, err := new(plog.ProtoMarshaler).MarshalLogs(part.data)
		if err != nil {
			return err
		}
		if err := s.add(spoolEntry{time: part.time, isLogs: true}, data); err != nil {
			return err
		}
	}
	return nil
}

func (s *spool) add(entry spoolEntry, data []byte) error {
	// JSON can nest deeper than pdata reads back. Only now is it known which file and line that is.
	if _, err := entry.batch(data); err != nil {
		return fmt.Errorf("a value is nested too deep for OTLP: %w", err)
	}
	entry.offset, entry.length = s.size, len(data)
	s.entries = append(s.entries, entry)
	s.size += int64(len(data))
	s.memory = append(s.memory, data...)
	if len(s.memory) > s.memoryLimit {
		return s.flush()
	}
	return nil
}

func (s *spool) flush() (err error) {
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "batondiff-*"); err != nil {
			return fmt.Errorf("sorting this much input needs a temporary file (set TMPDIR): %w", err)
		}
		// Without a name, the user's content cannot outlive a crash. Windows refuses; close tries again.
		_ = os.Remove(s.file.Name())
	}
	if _, err := s.file.Write(s.memory); err != nil {
		return fmt.Errorf("sorting this much input needs temporary space (set TMPDIR): %w", err)
	}
	s.memory = s.memory[:0]
	return nil
}

// replay visits the batches in time order, and says how many bytes have been visited.
func (s *spool) replay(visit func(b Batch, done int64) error) error {
	var store io.ReaderAt = bytes.NewReader(s.memory)
	if s.file != nil {
		if err := s.flush(); err != nil {
			return err
		}
		store, s.memory = s.file, nil
	}
	slices.SortStableFunc(s.entries, func(a, b spoolEntry) int { return cmp.Compare(a.time, b.time) })
	var done int64
	for _, entry := range s.entries {
		data := make([]byte, entry.length)
		if _, err := store.ReadAt(data, entry.offset); err != nil {
			return err
		}
		b, err := entry.batch(data)
		if err != nil {
			return err
		}
		done += int64(entry.length)
		if err := visit(b, done); err != nil {
			return err
		}
	}
	return nil
}

func (s *spool) close() {
	if s.file != nil {
		s.file.Close()
		_ = os.Remove(s.file.Name())
	}
}
