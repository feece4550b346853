package state

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// KeyName is the file of the hash key in a state folder.
const KeyName = "hash.key"

var keyPattern = regexp.MustCompile(`^[0-9a-f]{64}$`)

// NewKey returns a random hash key.
func NewKey() string {
	key := make([]byte, 32)
	_, _ = rand.Read(key) // It never fails.
	return hex.EncodeToString(key)
}

// ReadKey returns the key that MakeKey stored.
func ReadKey(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	key := strings.ToLower(strings.Trim(string(data), "\uFEFF \t\r\n"))
	if !keyPattern.MatchString(key) {
		return "", fmt.Errorf("%s is %w: a key file holds 64 hexadecimal digits", path, ErrDamaged)
	}
	return key, nil
}

// MakeKey returns the key in a file, and stores a new one if there is none. Of several processes
// that try at once, all get the same.
func MakeKey(path string) (string, error) {
	if key, err := ReadKey(path); !errors.Is(err, os.ErrNotExist) {
		return key, err
	}
	if err := os.MkdirAll(filepath.Dir(path), ownerOnlyFolder); err != nil {
		return "", err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".new-")
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name())
	_, err = draft.WriteString(NewKey() + "\n")
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return "", err
	}
	// Unlike a rename, a link never replaces the key of a process that came first.
	if err := os.Link(draft.Name(), path); err != nil && !errors.Is(err, os.ErrExist) {
		return "", err
	}
	return ReadKey(path)
}
