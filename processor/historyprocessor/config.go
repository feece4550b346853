package historyprocessor

import "github.com/batondiff/batondiff/internal/history"

// Config is the processor's configuration. docs/reference.md describes its options.
type Config = history.Config
