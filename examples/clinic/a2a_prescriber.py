"""The A2A server that with_a2a.py starts. The first argument is the descriptor of its listening socket."""

import signal
import socket
import sys

import uvicorn
from a2a.types import AgentCapabilities, AgentCard, AgentInterface, AgentSkill
from google.adk.a2a.utils.agent_to_a2a import to_a2a
from google.adk.telemetry.setup import maybe_set_otel_providers
from opentelemetry.instrumentation.asgi import OpenTelemetryMiddleware

from clinic import story
from clinic.with_adk import prescriber
from scripted_model import scripted_model


def card(url: str) -> AgentCard:
    """ADK's own card offers A2A 1.0 only, and Strands speaks 0.3."""
    return AgentCard(
        name="prescriber",
        description="Orders medicines.",
        version="1",
        supported_interfaces=[AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version="0.3")],
        capabilities=AgentCapabilities(),
        skills=[AgentSkill(id="prescribe", name="Prescribe", description="Treats a referred case.", tags=["clinic"])],
        default_input_modes=["text/plain"],
        default_output_modes=["text/plain"],
    )


if __name__ == "__main__":
    maybe_set_otel_providers()
    # Uvicorn raises the signal again once it has stopped, which would end the process before the spans are sent.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    listener = socket.socket(fileno=int(sys.argv[1]))
    host, port = listener.getsockname()
    with scripted_model({story.PRESCRIBER: story.PRESCRIBE}):
        app = to_a2a(prescriber(), agent_card=card(f"http://{host}:{port}"))
        if "--propagate" in sys.argv:
            app.add_middleware(OpenTelemetryMiddleware)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
