// Train fits the salience readers and the scorer. `make train` runs it; docs/accuracy.md gives the method.
package main

import (
	"errors"
	"fmt"
	"os"
)

// The files that it reads and writes, from the project's root.
const (
	salienceFolder  = "testdata/salience/"
	heldOutFacts    = salienceFolder + "caveats-held-out.txt"
	salienceWeights = "internal/facts/salience/weights.bin"
	publishedRows   = "testdata/training/published.tsv"
	sealedRuns      = "testdata/training/sealed.txt"
	scorerFile      = "internal/checks/scorer.yaml"
)

func main() {
	err := errors.New("usage: train salience | train rows FOLDERS | train scorer FOLDERS")
	switch args := append(os.Args[1:], ""); args[0] {
	case "salience":
		err = trainSalience()
	case "rows":
		err = writeRows(os.Args[2:])
	case "scorer":
		err = trainScorer(os.Args[2:])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(2)
	}
}
