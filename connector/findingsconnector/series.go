package findingsconnector

import (
	"maps"
	"slices"
	"sort"
	"strings"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"
	"go.opentelemetry.io/collector/pdata/pmetric"

	"github.com/batondiff/batondiff/internal/record"
)

const (
	overflowLabel = "otel.metric.overflow"
	// overflowRoom bounds the overflow series, whose labels are few unless a record is forged.
	overflowRoom = 200
	// idleSeries is how long a series outlives its last use, after which its place is free again.
	idleSeries = 24 * time.Hour
)

// instrument is one cumulative metric with a bounded number of series.
type instrument struct {
	name, unit, description string
	// bounds makes it a histogram.
	bounds []float64
	series map[string]*series
}

type label struct{ key, value string }

// measurement is one addition to an instrument.
type measurement struct {
	value float64
	// classes have few values and survive an overflow, so that totals and alerts stay right.
	classes []label
	// names come from the user's system and can have any number of values.
	names    []label
	exemplar exemplar
}

type exemplar struct {
	trace pcommon.TraceID
	span  pcommon.SpanID
	value float64
	time  time.Time
}

type series struct {
	labels      []label
	start, used time.Time
	// sum falls when two counted chains turn out to be one. reported waits for it to catch up.
	sum, reported float64
	buckets       []uint64
	exemplar      exemplar
	announced     bool
}

func (in *instrument) add(m measurement, now time.Time, maxSeries int) {
	s := in.find(slices.Concat(m.classes, m.names), now, maxSeries)
	if s == nil {
		s = in.find(append(slices.Clip(m.classes), label{overflowLabel, "true"}), now, maxSeries+overflowRoom)
	}
	if s == nil {
		s = in.find([]label{{overflowLabel, "true"}}, now, len(in.series)+1)
	}
	s.sum += m.value
	s.used = now
	s.exemplar = m.exemplar
	s.exemplar.value, s.exemplar.time = m.value, now
	if in.bounds != nil {
		s.buckets[sort.SearchFloat64s(in.bounds, m.value)]++
	}
}

// find returns the series with these labels, or nil when it is new and there is no room.
func (in *instrument) find(labels []label, now time.Time, room int) *series {
	labels = slices.DeleteFunc(labels, func(l label) bool { return l.value == "" })
	var key strings.Builder
	for i := range labels {
		labels[i].value = record.Excerpt(record.Printable(labels[i].value))
		key.WriteString(labels[i].key)
		key.WriteByte(0)
		key.WriteString(labels[i].value)
		key.WriteByte(0)
	}
	s := in.series[key.String()]
	if s == nil && len(in.series) < room {
		s = &series{labels: labels, start: now, buckets: make([]uint64, len(in.bounds)+1)}
		if in.series == nil {
			in.series = map[string]*series{}
		}
		in.series[key.String()] = s
	}
	return s
}

// report appends the instrument's series. A new series is first reported as zero: Prometheus
// computes increases between samples, and would never count a series' first event.
func (in *instrument) report(metrics pmetric.MetricSlice, now time.Time, last bool) {
	maps.DeleteFunc(in.series, func(_ string, s *series) bool {
		return s.announced && len(s.labels) > 0 && now.Sub(s.used) > idleSeries
	})
	if len(in.series) == 0 {
		return
	}
	metric := metrics.AppendEmpty()
	metric.SetName(in.name)
	metric.SetUnit(in.unit)
	metric.SetDescription(in.description)
	if in.bounds != nil {
		metric.SetEmptyHistogram().SetAggregationTemporality(pmetric.AggregationTemporalityCumulative)
	} else {
		metric.SetEmptySum().SetAggregationTemporality(pmetric.AggregationTemporalityCumulative)
		metric.Sum().SetIsMonotonic(true)
	}
	for _, key := range slices.Sorted(maps.Keys(in.series)) {
		s := in.series[key]
		if s.announced || last {
			s.reported = max(s.reported, s.sum)
			in.appendPoint(metric, s, now)
		} else {
			in.appendPoint(metric, &series{labels: s.labels, start: s.start, buckets: make([]uint64, len(s.buckets))}, now)
		}
		s.announced = true
	}
}

// point is what the data points of sums and histograms share.
type point interface {
	Attributes() pcommon.Map
	Exemplars() pmetric.ExemplarSlice
	SetStartTimestamp(pcommon.Timestamp)
	SetTimestamp(pcommon.Timestamp)
}

func (in *instrument) appendPoint(metric pmetric.Metric, s *series, now time.Time) {
	var p point
	if in.bounds != nil {
		histogram := metric.Histogram().DataPoints().AppendEmpty()
		histogram.ExplicitBounds().FromRaw(in.bounds)
		histogram.BucketCounts().FromRaw(s.buckets)
		histogram.SetSum(s.reported)
		for _, n := range s.buckets {
			histogram.SetCount(histogram.Count() + n)
		}
		p = histogram
	} else {
		number := metric.Sum().DataPoints().AppendEmpty()
		number.SetDoubleValue(s.reported)
		p = number
	}
	p.SetStartTimestamp(pcommon.NewTimestampFromTime(s.start))
	p.SetTimestamp(pcommon.NewTimestampFromTime(now))
	putLabels(p.Attributes(), s.labels)
	if !s.exemplar.trace.IsEmpty() {
		e := p.Exemplars().AppendEmpty()
		e.SetTraceID(s.exemplar.trace)
		e.SetSpanID(s.exemplar.span)
		e.SetDoubleValue(s.exemplar.value)
		e.SetTimestamp(pcommon.NewTimestampFromTime(s.exemplar.time))
	}
}
