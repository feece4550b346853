"""A2A: triage runs on Strands and calls the prescriber, which runs on Google ADK in a second process.

The A2A SDK does not carry trace context. With --propagate, HTTP instrumentation on both sides does.
"""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from opentelemetry.instrumentation.httpx import HTTPXClientInstrumentor
from strands import tool
from strands.agent.a2a_agent import A2AAgent
from strands.telemetry import StrandsTelemetry

from clinic import story
from clinic.with_strands import agent
from scripted_model import Turn, scripted_model

REFER = Turn(tool="refer", arguments={"referral": story.REFERRAL})
SCRIPT = {story.TRIAGE: [story.READ_CHART, REFER, Turn(story.OUTCOME)]}


@contextmanager
def prescriber_service() -> Iterator[str]:
    """Start the prescriber and give its address. It inherits a listening socket, so calls wait until it is up."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        python = Path(__file__).parent.parent / "python"
        service = subprocess.Popen(
            [python, "adk", "-m", "clinic.a2a_prescriber", str(listener.fileno()), *sys.argv[1:]],
            pass_fds=[listener.fileno()],
            env=os.environ | {"OTEL_SERVICE_NAME": "prescribing"},
        )
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    try:
        yield url
    finally:
        service.terminate()
        if service.wait():
            raise RuntimeError(f"the prescriber exited with status {service.returncode}")


if __name__ == "__main__":
    StrandsTelemetry().setup_otlp_exporter()
    if "--propagate" in sys.argv:
        HTTPXClientInstrumentor().instrument()
    with prescriber_service() as url, scripted_model(SCRIPT):

        @tool
        async def refer(referral: str) -> str:
            """Refer a case for treatment."""
            return str(await A2AAgent(url).invoke_async(referral))

        print(agent("triage", story.TRIAGE, tool(story.read_chart), refer)(story.REQUEST))
