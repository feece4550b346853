// Package state keeps what a collector must not forget in a folder that only its owner can read.
package state

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"
)

const (
	ownerOnlyFolder = 0o700
	ownerOnlyFile   = 0o600

	lockName = "lock"
	// lockWait lets a collector that is just exiting get out of the way.
	lockWait = 2 * time.Second
)

// ErrInUse means that another process has the folder or the file.
var ErrInUse = errors.New("another collector is using it")

// Folder reads a setting such as BATONDIFF_STATE. It gives "" for none, which keeps nothing.
func Folder(setting string) string {
	setting = strings.TrimSpace(setting)
	if strings.EqualFold(setting, "none") {
		return ""
	}
	return cmp.Or(setting, filepath.Join(xdg.StateHome, "batondiff"))
}

// Claim makes the folder if there is none, and keeps other collectors out of it until release is called.
func Claim(ctx context.Context, folder string) (release func() error, err error) {
	if err := os.MkdirAll(folder, ownerOnlyFolder); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, lockName))
	ctx, cancel := context.WithTimeout(ctx, lockWait)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrInUse
	} else if err != nil {
		return nil, err
	}
	// A folder that also holds other things is not ours to close. The files are private in either case.
	if entries, err := os.ReadDir(folder); err == nil && !slices.ContainsFunc(entries, foreign) {
		_ = os.Chmod(folder, ownerOnlyFolder) // A mounted volume may belong to another user.
	}
	return lock.Unlock, nil
}

func foreign(entry os.DirEntry) bool {
	ours := []string{lockName, KeyName, "receiver_", "processor_", "connector_", "exporter_", "extension_"}
	return !slices.ContainsFunc(ours, func(prefix string) bool { return strings.HasPrefix(entry.Name(), prefix) })
}

// SetAside renames a file, and returns its new path.
func SetAside(path, reason string) (string, error) {
	aside := fmt.Sprintf("%s.%s-%s", path, reason, time.Now().UTC().Format("20060102T150405.000"))
	return aside, os.Rename(path, aside)
}
