//go:build e2e

package e2e

import (
	"io"
	"net/http"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

// telemetry is an address at which a collector serves metrics.
type telemetry string

// args make a collector serve its own there.
func (addr telemetry) args(t *testing.T) []string {
	return []string{
		"--set=service.telemetry.metrics.level=normal",
		"--set=service.telemetry.metrics.readers=[{pull: {exporter: {prometheus: {host: 127.0.0.1, port: " + portOf(t, string(addr)) + "}}}}]",
	}
}

// sum adds up the series of a metric, whatever unit Prometheus appends to its name. A counter has none until it counts.
func (addr telemetry) sum(t require.TestingT, metric string) (total float64) {
	response, err := http.Get("http://" + string(addr) + "/metrics")
	require.NoError(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	for _, series := range regexp.MustCompile(`(?m)^`+metric+`.* (\S+)$`).FindAllSubmatch(text, -1) {
		value, err := strconv.ParseFloat(string(series[1]), 64)
		require.NoError(t, err)
		total += value
	}
	return total
}
