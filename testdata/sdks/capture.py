"""Run examples/clinic with each SDK and record what it exports.

Usage: examples/python tools testdata/sdks/capture.py [--out FOLDER] [PATTERN]
"""

import argparse
import base64
import gzip
import json
import os
import re
import socket
import subprocess
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent.parent / "examples"

SIGNALS: dict[str, tuple[type[Message], str]] = {
    "/v1/traces": (ExportTraceServiceRequest, ".otlp.jsonl.gz"),
    "/v1/logs": (ExportLogsServiceRequest, ".logs.otlp.jsonl.gz"),
}
LOST_ALLERGY = {"kind": "dropped_field", "agent": "triage", "field": "allergies", "match": ["allerg", "penicillin"]}

OPT_IN = "OTEL_SEMCONV_STABILITY_OPT_IN"
CONTENT = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
LATEST = "gen_ai_latest_experimental"


@dataclass(frozen=True)
class Setup:
    name: str
    command: str  # The requirements' name, the module in examples/clinic and its arguments.
    packages: str  # Those whose versions the labels record.
    env: dict[str, str] = field(default_factory=dict)
    content: bool = True


SETUPS = [
    Setup("strands", "strands with_strands", "strands-agents"),
    Setup(
        "strands-attributes",
        "strands with_strands",
        "strands-agents",
        {OPT_IN: f"{LATEST},gen_ai_span_attributes_only"},
    ),
    Setup(
        "strands-redacted",
        "strands with_strands",
        "strands-agents",
        {OPT_IN: f"{LATEST},gen_ai_unredacted_attributes="},
        content=False,
    ),
    Setup("mcp", "strands with_mcp", "strands-agents mcp"),
    Setup("adk", "adk with_adk", "google-adk", {CONTENT: "SPAN_ONLY"}),
    Setup("adk-default", "adk with_adk", "google-adk", content=False),
    Setup("adk-logs", "adk with_adk", "google-adk", {CONTENT: "EVENT_ONLY"}),
    Setup("adk-legacy", "adk with_adk", "google-adk", {"ADK_TELEMETRY_SCHEMA_VERSION_OPT_IN": "1", CONTENT: "true"}),
    Setup("a2a", "strands with_a2a --propagate", "strands-agents a2a-sdk", {CONTENT: "SPAN_ONLY"}),
    Setup("a2a-unlinked", "strands with_a2a", "strands-agents a2a-sdk", {CONTENT: "SPAN_ONLY"}),
    Setup(
        "langgraph-openinference",
        "langgraph with_langgraph openinference",
        "langgraph openinference-instrumentation-langchain",
    ),
    Setup(
        "langgraph-openllmetry",
        "langgraph with_langgraph openllmetry",
        "langgraph opentelemetry-instrumentation-langchain",
    ),
    Setup("langgraph-langsmith", "langgraph with_langgraph langsmith", "langgraph langsmith"),
    Setup(
        "langgraph-otel",
        "langgraph with_langgraph otel",
        "langgraph opentelemetry-instrumentation-genai-langchain",
        {CONTENT: "SPAN_ONLY"},
    ),
    Setup(
        "openai-agents-otel",
        "openai-agents with_openai_agents",
        "openai-agents opentelemetry-instrumentation-genai-openai-agents",
        {CONTENT: "SPAN_ONLY"},
    ),
    Setup("crewai", "crewai with_crewai", "crewai openinference-instrumentation-crewai"),
    Setup(
        "autogen-otel",
        "autogen with_autogen otel",
        "autogen-agentchat opentelemetry-instrumentation-genai-openai",
        {CONTENT: "SPAN_ONLY"},
    ),
    Setup(
        "autogen-openinference",
        "autogen with_autogen openinference",
        "autogen-agentchat openinference-instrumentation-autogen-agentchat",
    ),
    Setup("smolagents", "smolagents with_smolagents", "smolagents openinference-instrumentation-smolagents"),
]


def hex_ids(node: dict[str, Any]) -> dict[str, Any]:
    """OTLP/JSON writes ids in hex where protobuf's JSON uses base64."""
    ids = node.keys() & {"traceId", "spanId", "parentSpanId"}
    return node | {key: base64.b64decode(node[key]).hex() for key in ids}


def otlp_json(request: Message) -> str:
    protobuf_json = json.dumps(MessageToDict(request, use_integers_for_enums=True))
    line = json.dumps(json.loads(protobuf_json, object_hook=hex_ids), ensure_ascii=False, separators=(",", ":"))
    # Stack traces name the folders of whoever captures.
    return re.sub(r"/[\w./-]+/site-packages/", "", line).replace(f"{EXAMPLES}/", "")


@contextmanager
def recorder() -> Iterator[tuple[str, dict[str, list[str]]]]:
    """Give the address of an OTLP/HTTP receiver, and the lines it has received for each file ending."""
    lines: dict[str, list[str]] = defaultdict(list)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"]))
            if self.path in SIGNALS:
                request, ending = SIGNALS[self.path]
                lines[ending].append(otlp_json(request.FromString(body)) + "\n")
            self.send_response(200)
            self.end_headers()

        def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
            """Log errors only."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", lines
        server.shutdown()


def record(setup: Setup, *, faulty: bool) -> dict[str, list[str]]:
    requirements, module, *arguments = setup.command.split()
    command = [str(EXAMPLES / "python"), requirements, "-m", f"clinic.{module}", *arguments]
    with recorder() as (url, lines):
        # A short delay spreads a run over several batches, as a real model's latency would.
        env = {"OTEL_EXPORTER_OTLP_ENDPOINT": url, "OTEL_SERVICE_NAME": "clinic", "OTEL_BSP_SCHEDULE_DELAY": "200"}
        subprocess.run(
            command + ["--faulty"] * faulty,
            env=os.environ | env | setup.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            check=True,
        )
    if not lines:
        raise RuntimeError(f"{setup.name} exported nothing")
    for private in (str(Path.home()), socket.gethostname()):
        if re.search(rf"(?<!\w){re.escape(private)}\b", str(lines)):
            raise RuntimeError(f"{setup.name} exported {private}, which should not be committed")
    return lines


def labels(setup: Setup, *, faulty: bool) -> dict[str, object]:
    pins = (EXAMPLES / "requirements" / f"{setup.command.split()[0]}.txt").read_text().split()
    return {
        "sdk": " ".join(pin for pin in pins if pin.partition("==")[0] in setup.packages.split()),
        "env": setup.env,
        "content": "on" if setup.content else "off",
        "chains": 1,
        "agents": ["triage", "prescriber"],
        "handoffs": [["triage", "prescriber"]],
        "faults": [LOST_ALLERGY] if faulty else [],
        "labelled": "model-labelled",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="capture only the folders whose name matches")
    parser.add_argument("--out", type=Path, default=HERE)
    arguments = parser.parse_args()
    for setup in SETUPS:
        if not re.search(arguments.pattern, setup.name):
            continue
        folder = arguments.out / setup.name
        folder.mkdir(parents=True, exist_ok=True)
        for run, faulty in (("clean", False), ("faulty", True)):
            for ending, lines in record(setup, faulty=faulty).items():
                (folder / (run + ending)).write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
            (folder / f"{run}.labels.json").write_text(json.dumps(labels(setup, faulty=faulty)) + "\n")
        print("captured", setup.name, flush=True)


if __name__ == "__main__":
    main()
