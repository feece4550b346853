package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestUIRefusesToStartWithoutATokenOrALedger(t *testing.T) {
	t.Setenv("BATONDIFF_UI_TOKEN", " ")
	t.Setenv("BATONDIFF_LEDGER", "")
	for endpoint, want := range map[string]string{":0": "needs a token", "4319": "not a host and a port", "localhost:0": "--db or BATONDIFF_LEDGER"} {
		result := runCommand(t, "", "ui", "--endpoint", endpoint)
		assert.Equal(t, exitBadInput, result.status)
		assert.Contains(t, result.stderr, want)
	}
}
