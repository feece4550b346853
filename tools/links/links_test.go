// Package links_test checks that the project's references to its own documents lead somewhere.
package links_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	project = os.DirFS("../..")

	fenced      = regexp.MustCompile("(?s)```.*?```")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+?)\r?$`)
	punctuation = regexp.MustCompile(`[^\pL\pN_ -]`)
	pageName    = regexp.MustCompile(`\bdocs/[\w-]+\.md`)
)

// files lists those with one of the extensions, outside hidden, built and sealed folders.
func files(t *testing.T, extensions ...string) (found []string) {
	t.Helper()
	require.NoError(t, fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir() && (entry.Name()[0] == '.' || slices.Contains([]string{"bin", "dist", "sealed"}, entry.Name())):
			return fs.SkipDir
		case slices.Contains(extensions, path.Ext(name)):
			found = append(found, name)
		}
		return nil
	}))
	require.NotEmpty(t, found)
	return found
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(project, name)
	require.NoError(t, err)
	return string(text)
}

// inProse returns the first group of each match outside a page's code blocks.
func inProse(t *testing.T, page string, pattern *regexp.Regexp) (groups []string) {
	t.Helper()
	for _, match := range pattern.FindAllStringSubmatch(fenced.ReplaceAllString(read(t, page), ""), -1) {
		groups = append(groups, match[1])
	}
	return groups
}

// anchors returns the ids that GitHub gives to a page's headings.
func anchors(t *testing.T, page string) (ids []string) {
	t.Helper()
	for _, title := range inProse(t, page, heading) {
		ids = append(ids, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title), ""), " ", "-"))
	}
	return ids
}

func TestRelativeLinksAndAnchorsResolve(t *testing.T) {
	for _, page := range files(t, ".md") {
		for _, address := range inProse(t, page, link) {
			if strings.Contains(address, "://") {
				continue
			}
			file, anchor, _ := strings.Cut(address, "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
			}
			if _, err := fs.Stat(project, target); assert.NoError(t, err, page) && anchor != "" {
				assert.Contains(t, anchors(t, target), anchor, "%s links to %s", page, address)
			}
		}
	}
}

func TestPagesNamedInCodeAndConfigurationExist(t *testing.T) {
	for _, file := range files(t, ".go", ".html", ".py", ".tmpl", ".yaml") {
		for _, page := range pageName.FindAllString(read(t, file), -1) {
			_, err := fs.Stat(project, page)
			assert.NoError(t, err, file)
		}
	}
}
