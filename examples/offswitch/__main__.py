"""A Strands agent repeats one search without end, until batondiff's webhook stops it."""

import os
import time

from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.telemetry import StrandsTelemetry

from offswitch.switch import OffSwitch
from scripted_model import Turn, scripted_model

INSTRUCTIONS = "You find parts for a repair shop. Keep looking until you have found one."
# Without the switch, the script ends the run after this many searches.
MAX_SEARCHES = 150
SEARCH_SECONDS = 0.5


class StoppedError(Exception):
    """The run was cancelled from outside."""


@tool
def search_parts(query: str) -> str:
    """Search the suppliers' catalogues."""
    time.sleep(SEARCH_SECONDS)
    return f"The catalogue lists {query} as discontinued."


def handle(request: str, switch: OffSwitch) -> str:
    model = OpenAIModel(model_id="gpt-4o")
    agent = Agent(model, name="buyer", system_prompt=INSTRUCTIONS, tools=[search_parts], callback_handler=None)
    with switch.watch("find a part") as stop:
        result = agent(request, cancel_signal=stop)
    if result.stop_reason == "cancelled":
        tokens = result.metrics.accumulated_usage["totalTokens"]
        raise StoppedError(f"stopped after {result.metrics.cycle_count} model calls and {tokens} tokens")
    return str(result)


if __name__ == "__main__":
    # A loop shows only in the spans that have been sent, by default every 5 s.
    os.environ.setdefault("OTEL_BSP_SCHEDULE_DELAY", "500")
    StrandsTelemetry().setup_otlp_exporter()
    off_switch = OffSwitch(int(os.environ.get("OFFSWITCH_PORT", "8787")), os.environ["WEBHOOK_SECRET"])
    search = Turn(tool="search_parts", arguments={"query": "drain pump DP-220"})
    try:
        with scripted_model({INSTRUCTIONS: [search] * MAX_SEARCHES + [Turn("I found no pump.")]}):
            print(handle("Find a drain pump DP-220.", off_switch))
    except StoppedError as stopped:
        print(stopped)
