package main

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

func TestBuilderManifestListsTheCompiledComponents(t *testing.T) {
	// Go refuses an unused import, so the imports of these files are the compiled list.
	var imports []*ast.ImportSpec
	for _, file := range []string{"components.go", "resolver.go"} {
		source, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		require.NoError(t, err)
		imports = append(imports, source.Imports...)
	}
	componentPath := regexp.MustCompile(`/(receiver|processor|connector|exporter|extension|provider)/`)
	compiled := map[string][]string{}
	for _, spec := range imports {
		path, err := strconv.Unquote(spec.Path.Value)
		require.NoError(t, err)
		if class := componentPath.FindStringSubmatch(path); class != nil {
			compiled[class[1]+"s"] = append(compiled[class[1]+"s"], path)
		}
	}

	data, err := os.ReadFile("../../builder-config.yaml")
	require.NoError(t, err)
	var manifest map[string]yaml.Node
	require.NoError(t, yaml.Unmarshal(data, &manifest))
	goMod, err := os.ReadFile("../../go.mod")
	require.NoError(t, err)

	for _, section := range []string{"receivers", "processors", "connectors", "exporters", "extensions", "providers"} {
		var entries []struct{ Gomod, Import string }
		node := manifest[section]
		require.NoError(t, node.Decode(&entries))
		var listed []string
		for _, entry := range entries {
			module, _, _ := strings.Cut(entry.Gomod, " ")
			listed = append(listed, cmp.Or(entry.Import, module))
			if module != "github.com/batondiff/batondiff" {
				assert.True(t, strings.Contains(string(goMod), entry.Gomod), "go.mod has another version than %s", entry.Gomod)
			}
		}
		assert.ElementsMatch(t, compiled[section], listed, section)
	}
}
