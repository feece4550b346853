// Package input gives the commands their traces and logs. It replays saved files, in the formats that collectors
// and backends write, as one stream in time order, and receives OTLP without a collector around it.
package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/plog"
	"go.opentelemetry.io/collector/pdata/ptrace"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Batch is what a collector might have received at one moment. Traces or Logs is empty.
type Batch struct {
	// Time is when the last of its spans ended or its logs were written.
	Time   time.Time
	Traces ptrace.Traces
	Logs   plog.Logs
}

// FileOptions connect a reading to its user. All are optional.
type FileOptions struct {
	Stdin io.Reader
	// Warn is told of what was left out, such as a last line that is cut short.
	Warn func(message string)
	// Progress is told how far a stage has come, in bytes. The total is -1 for a pipe.
	Progress func(stage string, done, total int64)
}

// ReadFiles gives visit the contents of files and folders in time order, whatever their order on disk.
// All input is read before the first visit, so bad input is refused before any work is done.
func ReadFiles(ctx context.Context, paths []string, opts FileOptions, visit func(Batch) error) error {
	if opts.Warn == nil {
		opts.Warn = func(string) {}
	}
	if opts.Progress == nil {
		opts.Progress = func(string, int64, int64) {}
	}
	files, total, err := list(paths)
	if err != nil {
		return err
	}
	r := reading{ctx: ctx, FileOptions: opts, total: total, spool: spool{memoryLimit: spoolMemoryBytes}}
	defer r.spool.close()
	var skipped []string
	for _, f := range files {
		err := r.readFile(f.path)
		switch {
		case f.inFolder && errors.Is(err, errNotTraces):
			skipped = append(skipped, f.path)
		case f.inFolder && errors.As(err, new(unreadable)):
			opts.Warn("skipped " + err.Error())
		case err != nil:
			return err
		}
	}
	if len(skipped) == 1 {
		opts.Warn("skipped " + skipped[0] + ", which holds no traces")
	} else if len(skipped) > 1 {
		opts.Warn(fmt.Sprintf("skipped %d files that hold no traces, such as %s", len(skipped), skipped[0]))
	}
	if len(r.spool.entries) == 0 {
		return fmt.Errorf("no spans or logs in %s", strings.Join(mapNames(paths), ", "))
	}
	return r.spool.replay(func(b Batch, done int64) error {
		opts.Progress("analysing", done, r.spool.size)
		return errors.Join(ctx.Err(), visit(b))
	})
}

type file struct {
	path     string
	inFolder bool
}

// list expands folders, less their hidden entries, and adds up the sizes.
func list(paths []string) (files []file, total int64, err error) {
	sized := true
	for _, path := range paths {
		if path == Stdin {
			files, sized = append(files, file{path: path}), false
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, 0, fmt.Errorf("%s: %w", path, errors.Unwrap(err))
		}
		if !info.IsDir() {
			files, total = append(files, file{path: path}), total+info.Size()
			sized = sized && info.Mode().IsRegular()
			continue
		}
		err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			if name != "." && strings.HasPrefix(entry.Name(), ".") {
				if entry.IsDir() {
					return fs.SkipDir
				}
				return nil
			}
			name = filepath.Join(path, name)
			if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
				files, total = append(files, file{name, true}), total+info.Size()
			}
			return nil
		})
		if err != nil {
			return nil, 0, err
		}
	}
	if !sized {
		total = -1
	}
	return files, total, nil
}

// reading is the state of one call of ReadFiles.
type reading struct {
	FileOptions
	ctx         context.Context
	spool       spool
	done, total int64
}

func (r *reading) readFile(path string) error {
	source := r.Stdin
	if path != Stdin {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close()
		source = f
	}
	before := len(r.spool.entries)
	err := decode(readerFunc(func(p []byte) (int, error) {
		if err := r.ctx.Err(); err != nil {
			return 0, err
		}
		n, err := source.Read(p)
		r.done += int64(n)
		r.Progress("reading", r.done, r.total)
		return n, err
	}), &r.spool)
	if err == nil {
		return nil
	}
	place := displayName(path)
	if at, ok := errors.AsType[lineError](err); ok {
		place = fmt.Sprintf("%s:%d", place, at.line)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		if len(r.spool.entries) == before {
			return fmt.Errorf("%s: the file is cut short before its first batch ends", place)
		}
		r.Warn(place + ": the file is cut short; what comes before the cut is analysed")
		return nil
	}
	return fmt.Errorf("%s: %w", place, err)
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func displayName(path string) string {
	if path == Stdin {
		return "standard input"
	}
	return path
}

func mapNames(paths []string) []string {
	names := make([]string, len(paths))
	for i, path := range paths {
		names[i] = displayName(path)
	}
	return names
}
