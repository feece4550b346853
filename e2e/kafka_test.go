//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"
)

func TestThreeGatewaysBehindKafkaFindWhatOneDoes(t *testing.T) {
	t.Parallel()
	const gateways = 3
	broker, err := kfake.NewCluster(kfake.NumBrokers(1), kfake.SeedTopics(2*gateways, "otlp_spans", "otlp_logs"))
	require.NoError(t, err)
	defer broker.Close()
	address := broker.ListenAddrs()[0]

	d := startTiers(t, 0)
	for i := range gateways {
		d.gateways = append(d.gateways, d.startAsIs("kafka-gateway", []string{"KAFKA_BROKER=" + address, fmt.Sprint("HOSTNAME=gateway-", i)}))
	}
	one := runCaptures(t, 1)

	// Partitions that move in mid-run would split chains, as any change of gateways does.
	client, err := kgo.NewClient(kgo.SeedBrokers(address))
	require.NoError(t, err)
	defer client.Close()
	require.Eventually(t, func() bool {
		groups, err := kadm.NewClient(client).DescribeGroups(t.Context(), "batondiff")
		return err == nil && groups["batondiff"].State == "Stable" && len(groups["batondiff"].Members) == 2*gateways
	}, patience, poll)

	sendCaptures(t, d.start("kafka-sidecar", "--set=exporters.kafka.brokers=["+address+"]"))
	d.backend.awaitSpans(t, len(one.backend.arrivals(false)))
	require.Eventually(t, func() bool { return d.backend.logs.LogRecordCount() == one.backend.logs.LogRecordCount() }, patience, poll)
	d.stop()
	assert.Equal(t, one.verdicts(), d.verdicts())
}
