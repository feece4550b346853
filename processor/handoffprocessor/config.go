package handoffprocessor

import "github.com/batondiff/batondiff/internal/engine"

// Config holds the options that docs/reference.md describes. The file commands read the same section.
type Config = engine.Config
