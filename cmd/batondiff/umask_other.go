//go:build !unix

package main

// keepFilesPrivate has nothing to do where a file takes its permissions from its folder.
func keepFilesPrivate() {}
