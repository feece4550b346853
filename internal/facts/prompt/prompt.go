// Package prompt names the version of an agent's instructions.
package prompt

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/zeebo/xxh3"

	"github.com/batondiff/batondiff/internal/facts"
)

// Most instructions are the same on every request, and hashing them is far cheaper than reading them.
var known, _ = lru.New[uint64, string](4096)

// Version returns the declared version, else a hash of the instructions without what varies by
// request. It is empty when there is neither.
func Version(declared, instructions string) string {
	if declared != "" || strings.TrimSpace(instructions) == "" {
		return declared
	}
	key := xxh3.HashString(instructions)
	version, ok := known.Get(key)
	if !ok {
		version = hashWording(instructions)
		known.Add(key, version)
	}
	return version
}

var derived = regexp.MustCompile(`^[0-9a-f]{8}$`)

// Derived reports whether a version has the form of a hash, which a payload that was not recognised can change.
func Derived(version string) bool { return derived.MatchString(version) }

func hashWording(instructions string) string {
	var stems []byte
	for s := range facts.Read(withoutPayloads(instructions)).All() {
		for _, t := range wording(s) {
			stems = binary.LittleEndian.AppendUint32(stems, uint32(t.Stem))
		}
	}
	return fmt.Sprintf("%08x", uint32(xxh3.Hash(stems)))
}
