package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
)

// binaries are the paths of the collectors that are measured.
type binaries struct{ ours, stock string }

// install builds the stock collector, and copies both into dir as unpacking an archive would.
func install(ctx context.Context, dir, ours string) (binaries, error) {
	built := filepath.Join(dir, "built")
	build := exec.CommandContext(ctx, "go", "build", "-o", built, "./tools/bench/stock")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return binaries{}, err
	}
	b := binaries{ours: filepath.Join(dir, "batondiff"), stock: filepath.Join(dir, "stock")}
	return b, errors.Join(unpack(ours, b.ours), unpack(built, b.stock))
}

// unpack writes a little at a time. Linux caches the linker's one great write in pages of 2 MiB,
// and a process then counts nearly all of its file as resident.
func unpack(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_CREATE|os.O_WRONLY, 0o700)
	if err != nil {
		return err
	}
	_, err = io.Copy(struct{ io.Writer }{target}, struct{ io.Reader }{source})
	return errors.Join(err, target.Close())
}
