package story

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"
)

// LoadDir reads the .yaml and .yaml.gz files of one folder, in order of their names.
func LoadDir(dir string) ([]Story, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var stories []Story
	var errs []error
	for _, entry := range entries {
		if filepath.Ext(strings.TrimSuffix(entry.Name(), ".gz")) != ".yaml" {
			continue
		}
		file := filepath.Join(dir, entry.Name())
		data, err := readFile(file)
		if err != nil {
			return nil, err
		}
		parsed, err := Parse(file, data)
		stories, errs = append(stories, parsed...), append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	if len(stories) == 0 {
		return nil, fmt.Errorf("%s: no stories in .yaml files", dir)
	}
	return stories, nil
}

func readFile(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil || filepath.Ext(path) != ".gz" {
		return data, err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return io.ReadAll(unpacked)
}

// Parse reads the stories of one file. Its errors name the file and the line.
func Parse(file string, data []byte) ([]Story, error) {
	// Only a decoder refuses unknown keys and only a node knows its line, so the file is read both ways.
	nodes, values := yaml.NewDecoder(bytes.NewReader(data)), yaml.NewDecoder(bytes.NewReader(data))
	values.KnownFields(true)

	var stories []Story
	lineOf := map[string]int{}
	for {
		var document yaml.Node
		err := nodes.Decode(&document)
		if errors.Is(err, io.EOF) {
			return stories, nil
		}
		var s *Story
		if err == nil {
			err = values.Decode(&s)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if s == nil {
			continue // An empty document, as after a last "---".
		}
		s.File, s.Line = file, document.Content[0].Line
		err = s.validate()
		if line, taken := lineOf[s.Name]; taken {
			err = fmt.Errorf("the name is taken on line %d", line)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: story %q: %w", file, s.Line, s.Name, err)
		}
		lineOf[s.Name] = s.Line
		stories = append(stories, *s)
	}
}
