"""These tests need a collector whose guard has contracts.yaml. The end-to-end tests start one."""

import os
import socket
import unittest
import uuid
from unittest import mock

from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from batondiff_guard import Guard, Run

spans = InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(spans))
trace.set_tracer_provider(provider)


class ClientTest(unittest.TestCase):
    def setUp(self):
        spans.clear()
        self.trip = Run(uuid.uuid4().hex)
        # It takes connections and never answers.
        self.silent = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        self.silent_address = f"127.0.0.1:{self.silent.getsockname()[1]}"

    def recorded(self, key):
        return [
            s.attributes[f"batondiff.guard.{key}"] for s in spans.get_finished_spans() if s.name == "batondiff.guard"
        ]

    def test_only_a_refusal_is_recorded_and_in_the_trace(self):
        guard = Guard(timeout=60)
        with trace.get_tracer("test").start_as_current_span("request") as span:
            self.assertTrue(guard.check_tool(Run.current("unused"), "intake", "get_claim", {}).allow)
            self.assertFalse(guard.check_tool(Run.current("unused"), "intake", "refund", {}).allow)
        self.assertEqual(self.recorded("field"), ["refund"])
        self.assertEqual(spans.get_finished_spans()[0].parent, span.get_span_context())

    def test_without_an_answer_it_refuses_unless_told_otherwise(self):
        with self.assertLogs("batondiff_guard"):
            refused = Guard(self.silent_address, timeout=0.05).check_tool(self.trip, "intake", "get_claim", {})
            lenient = Guard(self.silent_address, timeout=0.05, without_answer="allow")
            self.assertTrue(lenient.check_tool(self.trip, "intake", "refund", {}).allow)
            lenient.report_tool(self.trip, "intake", "refund", {}, "paid", failed=False)
        self.assertEqual((refused.allow, refused.kind), (False, "guard_unavailable"))
        self.assertEqual(self.recorded("outcome"), ["prevented", "allowed"])

    def test_what_the_guard_will_not_read_is_refused_in_any_case(self):
        lenient = Guard(timeout=60, without_answer="allow")
        with self.assertLogs("batondiff_guard"):
            padded = lenient.check_tool(self.trip, "intake", "get_claim", {"padding": "x" * (4 << 20)})
            misnamed = lenient.check_tool(self.trip, "intake", "x" * 300, {})
        self.assertEqual((padded.allow, misnamed.allow), (False, False))
        self.assertIn("over 4 MiB", padded.reason)
        self.assertIn("tool is over 256 bytes", misnamed.reason)

    def test_a_wrong_token_is_named_in_the_log(self):
        with self.assertLogs("batondiff_guard") as logs:
            self.assertFalse(Guard(token="wrong", timeout=60).check_tool(self.trip, "intake", "get_claim", {}).allow)
        self.assertIn("401", logs.output[0])

    def test_any_value_can_be_sent_and_no_proxy_sees_it(self):
        odd = {"when": uuid.uuid4(), 7: float("nan"), "broken": "\ud800", "raw": b"\xff"}
        with mock.patch.dict(os.environ, http_proxy=f"http://{self.silent_address}", no_proxy=""):
            self.assertTrue(Guard(timeout=60).check_tool(self.trip, "intake", "get_claim", odd).allow)
