//go:generate go run . ../../deploy/grafana/dashboards

// Command dashboards writes batondiff's Grafana dashboards into a folder.
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: dashboards FOLDER")
	}
	files, err := generate()
	if err != nil {
		log.Fatal(err)
	}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), content, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// generate returns each dashboard's JSON by file name.
func generate() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, builder := range []*board{overview(), flow(), hop(), flagged(), health()} {
		built, err := builder.Build()
		if err != nil {
			return nil, err
		}
		content, err := json.MarshalIndent(built, "", "  ")
		if err != nil {
			return nil, fmt.Errorf("%s: %w", *built.Uid, err)
		}
		files[*built.Uid+".json"] = append(content, '\n')
	}
	return files, nil
}
