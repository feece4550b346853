//go:build unix

package main

import "syscall"

// keepFilesPrivate covers the stock file exporter, which has no option for the mode of a recording.
func keepFilesPrivate() { syscall.Umask(0o077) }
