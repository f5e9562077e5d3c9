package discord

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

type metrics struct {
	requests    *prometheus.CounterVec
	seconds     prometheus.Histogram
	inFlight    prometheus.Gauge
	shed        prometheus.Counter
	deferred    prometheus.Counter
	undelivered prometheus.Counter
}

func newMetrics(registry prometheus.Registerer, connected func() bool) metrics {
	with := promauto.With(registry)
	counter := func(name, help string) prometheus.Counter {
		return with.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	with.NewGaugeFunc(prometheus.GaugeOpts{Name: "psibot_gateway_connected", Help: "1 while Discord is sending events."}, func() float64 {
		if connected() {
			return 1
		}
		return 0
	})
	return metrics{
		requests: with.NewCounterVec(prometheus.CounterOpts{
			Name: "psibot_requests_total", Help: "Commands, presses and forms handled.",
		}, []string{"command", "outcome"}),
		seconds: with.NewHistogram(prometheus.HistogramOpts{
			Name: "psibot_request_seconds", Help: "Time from a request's arrival to the end of its delivery.",
		}),
		inFlight: with.NewGauge(prometheus.GaugeOpts{
			Name: "psibot_requests_in_flight", Help: "Requests that are waiting, running or being delivered.",
		}),
		shed:        counter("psibot_requests_shed_total", "Requests turned away because too many were in flight."),
		deferred:    counter("psibot_replies_deferred_total", "Replies that were late, and so deferred."),
		undelivered: counter("psibot_messages_undelivered_total", "Messages that Discord did not accept."),
	}
}
