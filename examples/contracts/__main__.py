"""An evaluation: three orders pass through three Strands agents. The argument is the summarizer's prompt file."""

import json
import sys
from pathlib import Path

from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.multiagent import GraphBuilder
from strands.telemetry import StrandsTelemetry

from scripted_model import Json, Turn, scripted_model

INTAKE = "You take in delivery requests. Fetch the order and pass on its record as JSON."
DISPATCHER = "You choose a van for an order."

ORDERS: dict[str, Json] = {
    "ORD-4417": {"items": "two oak chairs", "address": "Mill Lane 4", "delivery_window": "morning", "channel": "web"},
    "ORD-5902": {"items": "a wool rug", "address": "Quay Street 18", "delivery_window": "evening", "channel": "phone"},
    "ORD-6338": {"items": "a floor lamp", "address": "Elm Court 7", "delivery_window": "afternoon", "channel": "web"},
}


@tool
def fetch_order(order_id: str) -> str:
    """Fetch an order's record."""
    return json.dumps({"order_id": order_id} | ORDERS[order_id])


def script(order_id: str, prompt: str) -> dict[str, list[Turn]]:
    """Stands in for a model that does as it is told: its summary has the fields that the prompt names."""
    record = {"order_id": order_id} | ORDERS[order_id]
    summary = {key: value for key, value in record.items() if key.replace("_", " ") in prompt}
    return {
        INTAKE: [Turn(tool="fetch_order", arguments={"order_id": order_id}), Turn(json.dumps(record))],
        prompt.splitlines()[0]: [Turn(json.dumps(summary))],
        DISPATCHER: [Turn(f"The small van fits {order_id}.")],
    }


def handle(request: str, prompt: str) -> str:
    model = OpenAIModel(model_id="gpt-4o")
    graph = GraphBuilder()
    for agent in (
        Agent(model, name="intake", system_prompt=INTAKE, tools=[fetch_order], callback_handler=None),
        Agent(model, name="summarizer", system_prompt=prompt, callback_handler=None),
        Agent(model, name="dispatcher", system_prompt=DISPATCHER, callback_handler=None),
    ):
        graph.add_node(agent, agent.name)
    graph.add_edge("intake", "summarizer")
    graph.add_edge("summarizer", "dispatcher")
    graph.set_max_node_executions(3)
    return str(graph.build()(request).results["dispatcher"].result).strip()


if __name__ == "__main__":
    StrandsTelemetry().setup_otlp_exporter()
    summarizer_prompt = Path(sys.argv[1]).read_text().strip()
    for order in ORDERS:
        with scripted_model(script(order, summarizer_prompt)):
            print(handle(f"Please arrange order {order}.", summarizer_prompt))
