"""The off switch: a webhook receiver that signals the run whose trace an incident names."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from opentelemetry import trace
from standardwebhooks.webhooks import Webhook, WebhookVerificationError

MAX_BODY_BYTES = 1 << 20


class OffSwitch:
    def __init__(self, port: int, secret: str) -> None:
        webhook = Webhook(secret)
        runs: dict[str, threading.Event] = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                try:
                    size = int(self.headers.get("Content-Length", 0))
                    body = self.rfile.read(max(0, min(size, MAX_BODY_BYTES)))
                    incident = webhook.verify(body, dict(self.headers))["data"]
                except (WebhookVerificationError, ValueError):
                    self.send_error(HTTPStatus.UNAUTHORIZED)
                    return
                self.send_response(HTTPStatus.NO_CONTENT)
                self.end_headers()
                for trace_id in incident["trace_ids"]:
                    if stop := runs.get(trace_id):
                        print(f"batondiff: {incident['message']}")
                        stop.set()

            def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
                """Log errors only."""

        self._runs = runs
        server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()

    @contextmanager
    def watch(self, name: str) -> Iterator[threading.Event]:
        """Start a span for one run, and yield an event that is set when the run must stop."""
        with trace.get_tracer(__name__).start_as_current_span(name) as span:
            trace_id = trace.format_trace_id(span.get_span_context().trace_id)
            self._runs[trace_id] = threading.Event()
            try:
                yield self._runs[trace_id]
            finally:
                del self._runs[trace_id]
