"""LangGraph: two agents as nodes. The state keeps the chart, but the prescriber's model is shown only the referral.

The first argument names the instrumentation: openinference, openllmetry, otel or langsmith.
"""

import os
import sys
from importlib import import_module
from typing import TypedDict

from langchain.agents import create_agent
from langchain_core.messages import HumanMessage
from langchain_core.tracers.langchain import wait_for_all_tracers
from langgraph.graph import START, StateGraph

from clinic import story
from otlp_export import export_otlp
from scripted_model import scripted_model

INSTRUMENTORS = {
    "openinference": ("openinference.instrumentation.langchain", "LangChainInstrumentor"),
    "openllmetry": ("opentelemetry.instrumentation.langchain", "LangchainInstrumentor"),
    "otel": ("opentelemetry.instrumentation.genai.langchain", "LangChainInstrumentor"),
}


class Case(TypedDict, total=False):
    request: str
    chart: str
    referral: str
    outcome: str


def triage(state: Case) -> Case:
    agent = create_agent("openai:gpt-4o", [story.read_chart], system_prompt=story.TRIAGE, name="triage")
    *_, chart, referral = agent.invoke({"messages": [HumanMessage(state["request"])]})["messages"]
    return {"chart": chart.text, "referral": referral.text}


def prescriber(state: Case) -> Case:
    agent = create_agent("openai:gpt-4o", [story.place_order], system_prompt=story.PRESCRIBER, name="prescriber")
    return {"outcome": agent.invoke({"messages": [HumanMessage(state["referral"])]})["messages"][-1].text}


def instrument(name: str) -> None:
    if name == "langsmith":
        os.environ.update(LANGSMITH_TRACING="true", LANGSMITH_TRACING_MODE="otel")
    else:
        module, instrumentor = INSTRUMENTORS[name]
        getattr(import_module(module), instrumentor)().instrument()


if __name__ == "__main__":
    export_otlp()
    instrument(sys.argv[1])
    with scripted_model(story.SEQUENCE):
        graph = StateGraph(Case).add_sequence([triage, prescriber]).add_edge(START, "triage")
        print(graph.compile(name="clinic").invoke(Case(request=story.REQUEST))["outcome"])
    wait_for_all_tracers()
