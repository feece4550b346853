package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestDoctorOnFilesNamesTheSetting(t *testing.T) {
	result := runCommand(t, "", "doctor", noContentTrace)
	assert.Zero(t, result.status, result.stderr)
	assert.Contains(t, result.stdout, "OTEL_SPAN_EVENT_COUNT_LIMIT")
}

func TestDoctorFailsWhenNothingArrives(t *testing.T) {
	result := runCommand(t, "", "doctor", "--for", "1ms", "--grpc", "127.0.0.1:0", "--http", "127.0.0.1:0")
	assert.Equal(t, exitFailure, result.status)
	assert.Contains(t, result.stderr, "nothing arrived")
}
