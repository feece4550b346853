package state

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"runtime/debug"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// ErrDamaged means that a file does not hold what was stored in it.
var ErrDamaged = errors.New("damaged")

// bucket is that of the Collector's file_storage extension, whose files are therefore ours too.
var bucket = []byte("default")

// File is a stored map. It gives an error where bbolt would panic.
type File struct {
	path string
	db   *bbolt.DB
}

// OpenFile opens or makes a file in a claimed folder. Only a synced one outlives a loss of power.
func OpenFile(path string, synced bool) (*File, error) {
	if err := check(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// A new copy is sound in every page. On a full disk the file serves as it is.
	if err := rewrite(path, path); errors.Is(err, ErrDamaged) {
		return nil, err
	}
	f := &File{path: path}
	err := guard(func() (err error) {
		f.db, err = bbolt.Open(path, ownerOnlyFile, &bbolt.Options{
			Timeout: lockWait, NoSync: !synced, NoFreelistSync: true, FreelistType: bbolt.FreelistMapType,
		})
		return err
	})
	return f, err
}

// Get returns a copy of a value, or nil.
func (f *File) Get(key string) (value []byte, err error) {
	err = f.view(func(b *bbolt.Bucket) error {
		if stored := b.Get([]byte(key)); stored != nil {
			value = append([]byte{}, stored...)
		}
		return nil
	})
	return value, err
}

// All returns a copy of every entry.
func (f *File) All() (map[string][]byte, error) {
	all := map[string][]byte{}
	return all, f.view(func(b *bbolt.Bucket) error {
		return b.ForEach(func(key, value []byte) error {
			all[string(key)] = append([]byte{}, value...)
			return nil
		})
	})
}

func (f *File) view(read func(*bbolt.Bucket) error) error {
	return guard(func() error {
		return f.db.View(func(tx *bbolt.Tx) error {
			if b := tx.Bucket(bucket); b != nil {
				return read(b)
			}
			return nil
		})
	})
}

// Write stores all changes or none. A nil value is a deletion.
func (f *File) Write(changes map[string][]byte) error {
	return guard(func() error {
		return f.db.Update(func(tx *bbolt.Tx) error {
			b, err := tx.CreateBucketIfNotExists(bucket)
			for key, value := range changes {
				switch {
				case err != nil:
				case value == nil:
					err = b.Delete([]byte(key))
				default:
					err = b.Put([]byte(key), value)
				}
			}
			return err
		})
	})
}

// Close also rids the file of deleted values, such as the prompts that a queue has delivered.
func (f *File) Close() error {
	if err := guard(f.db.Close); err != nil {
		return err
	}
	return rewrite(f.path, f.path)
}

// Move takes a file from another folder, which may be on another disk. A file in its way is set aside.
func Move(from, to string) error {
	if err := check(from); err != nil {
		return err
	}
	if _, err := SetAside(to, "replaced"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := rewrite(from, to); err != nil {
		return err
	}
	return os.Remove(from)
}

// check reads every byte that a file stores. Opening it for writing would do so too, but in
// a goroutine whose panic no one can recover.
func check(path string) error {
	if info, err := os.Stat(path); err != nil {
		return err
	} else if info.Size() == 0 {
		return fmt.Errorf("%w: it is empty", ErrDamaged)
	}
	return reading(path, func(db *bbolt.DB) error {
		return db.View(func(tx *bbolt.Tx) error {
			sum := crc32.NewIEEE()
			return tx.ForEach(func(name []byte, b *bbolt.Bucket) error {
				if !bytes.Equal(name, bucket) {
					return errors.New("it has an unknown bucket")
				}
				var last []byte
				return b.ForEach(func(key, value []byte) error {
					if len(key) > bbolt.MaxKeySize || bytes.Compare(last, key) >= 0 {
						return errors.New("its keys are out of order")
					}
					last = key
					sum.Write(value)
					return nil
				})
			})
		})
	})
}

// rewrite puts a file's entries, and nothing else, into a new file.
func rewrite(from, to string) error {
	draft := to + ".new"
	_ = os.Remove(draft) // A kill may have left one.
	defer os.Remove(draft)
	// A failure to write must not pass for damage to what is read.
	var unwritten error
	err := reading(from, func(source *bbolt.DB) error {
		var copied *bbolt.DB
		if copied, unwritten = bbolt.Open(draft, ownerOnlyFile, &bbolt.Options{NoSync: true}); unwritten != nil {
			return nil
		}
		defer copied.Close()
		const transactionBytes = 4 << 20
		unwritten = errors.Join(bbolt.Compact(copied, source, transactionBytes), copied.Sync())
		return nil
	})
	if err = cmp.Or(err, unwritten); err != nil {
		return err
	}
	return os.Rename(draft, to)
}

// reading takes any error for damage that does not come from the system.
func reading(path string, read func(*bbolt.DB) error) error {
	err := guard(func() error {
		db, err := bbolt.Open(path, ownerOnlyFile, &bbolt.Options{ReadOnly: true, Timeout: time.Second})
		if err != nil {
			return err
		}
		defer db.Close()
		return read(db)
	})
	_, ofTheSystem := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return ErrInUse
	case err == nil, ofTheSystem, errors.Is(err, ErrDamaged):
		return err
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

// guard also catches a read past the end of a mapped file that was cut off.
func guard(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", ErrDamaged, cause)
		}
	}()
	return work()
}
