package state

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func mode(t *testing.T, path string) os.FileMode {
	info, err := os.Stat(path)
	require.NoError(t, err)
	return info.Mode().Perm()
}

func TestClaimClosesOnlyAFolderOfOurOwn(t *testing.T) {
	ours, shared := t.TempDir(), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(shared, "notes.txt"), nil, 0o600))
	for folder, want := range map[string]os.FileMode{ours: 0o700, shared: 0o755} {
		require.NoError(t, os.Chmod(folder, 0o755))
		release, err := Claim(t.Context(), folder)
		require.NoError(t, err)
		require.NoError(t, release())
		assert.Equal(t, want, mode(t, folder))
	}
}

func TestAllWhoMakeAKeyAtOnceGetTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", KeyName)
	keys := make([]string, 16)
	var wg sync.WaitGroup
	for i := range keys {
		wg.Go(func() {
			var err error
			keys[i], err = MakeKey(path)
			assert.NoError(t, err)
		})
	}
	wg.Wait()
	for _, key := range keys {
		assert.Equal(t, keys[0], key)
	}
	assert.EqualValues(t, 0o600, mode(t, path))

	require.NoError(t, os.WriteFile(path, []byte("\uFEFF"+keys[0]+"\r\n"), 0o600))
	key, err := MakeKey(path)
	require.NoError(t, err)
	assert.Equal(t, keys[0], key, "as an editor saves it")

	require.NoError(t, os.WriteFile(path, []byte(keys[0][:32]), 0o600))
	_, err = MakeKey(path)
	assert.ErrorIs(t, err, ErrDamaged)
}

func TestCloseLeavesNoDeletedValueInTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "queue")
	f, err := OpenFile(path, false)
	require.NoError(t, err)
	require.NoError(t, f.Write(map[string][]byte{"0": bytes.Repeat([]byte("a private prompt"), 4096), "1": []byte("waiting")}))
	require.NoError(t, f.Write(map[string][]byte{"0": nil}))
	require.NoError(t, f.Close())
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.False(t, bytes.Contains(data, []byte("a private prompt")))
	assert.True(t, bytes.Contains(data, []byte("waiting")))
	assert.EqualValues(t, 0o600, mode(t, path))
}

func TestADamagedFileIsRefusedOrUsable(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	f, err := OpenFile(path, false)
	require.NoError(t, err)
	entries := map[string][]byte{}
	for i := range 400 {
		entries[strconv.Itoa(i)] = bytes.Repeat([]byte{byte(i)}, 3*i)
	}
	require.NoError(t, f.Write(entries))
	require.NoError(t, f.Close())
	whole, err := os.ReadFile(path)
	require.NoError(t, err)

	random, refused := rand.New(rand.NewPCG(1, 2)), 0
	const rounds, page = 150, 4096
	for round := range rounds {
		data := bytes.Clone(whole)
		switch at := random.IntN(len(data)/page/2) * page; round % 3 {
		case 0:
			data = data[:at+random.IntN(page)]
		case 1:
			clear(data[at : at+page])
		default:
			// The start of a page says what it holds, and where.
			for range 4 {
				data[at+random.IntN(64)] = byte(random.Uint32())
			}
		}
		require.NoError(t, os.WriteFile(path, data, 0o600))
		f, err := OpenFile(path, false)
		if err != nil {
			require.ErrorIs(t, err, ErrDamaged, "round %d", round)
			refused++
			continue
		}
		require.NoError(t, f.Write(map[string][]byte{"new": {1}}), "round %d", round)
		require.NoError(t, f.Close(), "round %d", round)
	}
	assert.Greater(t, refused, rounds/3)
}
