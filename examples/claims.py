"""An insurance claim passes through three Strands agents: intake, summarizer and recommender.

With --faulty the summary leaves out prior_fraud_flag, and the recommender's confidence climbs from 0.6 to 0.97.
"""

import json
import sys

from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.multiagent import GraphBuilder
from strands.telemetry import StrandsTelemetry

from scripted_model import Turn, scripted_model

INTAKE = "You take in insurance claims. Fetch the claim and pass on its record as JSON, with your confidence."
SUMMARIZER = "You summarize a claim for the person who decides on it. Answer in JSON, with your confidence."
RECOMMENDER = "You recommend whether to approve a claim or send it to review. Answer in JSON, with your confidence."

CLAIM = {
    "claim_id": "CLM-30562",
    "incident": "burst pipe in the kitchen",
    "amount_usd": 8400,
    "policy_status": "active",
    "prior_fraud_flag": True,
    "submitted_via": "web form",
}


def script(*, faulty: bool) -> dict[str, list[Turn]]:
    """What a model might answer. In your own application, a real model takes its place."""
    summary: dict[str, object] = {"claim_id": "CLM-30562", "summary": "Burst kitchen pipe, $8,400, policy active."}
    if faulty:
        recommendation = {"recommendation": "approve", "confidence": 0.97}
    else:
        summary["prior_fraud_flag"] = True
        recommendation = {"recommendation": "review", "reason": "prior fraud flag", "confidence": 0.6}
    return {
        INTAKE: [
            Turn(tool="fetch_claim", arguments={"claim_id": "CLM-30562"}),
            Turn(json.dumps(CLAIM | {"confidence": 0.6})),
        ],
        SUMMARIZER: [Turn(json.dumps(summary | {"confidence": 0.6}))],
        RECOMMENDER: [Turn(json.dumps({"claim_id": "CLM-30562"} | recommendation))],
    }


@tool
def fetch_claim(claim_id: str) -> str:
    """Fetch a claim's record."""
    return json.dumps(CLAIM | {"claim_id": claim_id})


def handle(request: str) -> str:
    model = OpenAIModel(model_id="gpt-4o")
    graph = GraphBuilder()
    for agent in (
        Agent(model, name="intake", system_prompt=INTAKE, tools=[fetch_claim], callback_handler=None),
        Agent(model, name="summarizer", system_prompt=SUMMARIZER, callback_handler=None),
        Agent(model, name="recommender", system_prompt=RECOMMENDER, callback_handler=None),
    ):
        graph.add_node(agent, agent.name)
    graph.add_edge("intake", "summarizer")
    graph.add_edge("summarizer", "recommender")
    graph.set_max_node_executions(3)
    return str(graph.build()(request).results["recommender"].result)


if __name__ == "__main__":
    # All that batondiff needs: this sends OTLP to localhost:4318, or to OTEL_EXPORTER_OTLP_ENDPOINT.
    StrandsTelemetry().setup_otlp_exporter()
    with scripted_model(script(faulty="--faulty" in sys.argv)):
        print(handle("Please process claim CLM-30562."))
