"""Google ADK: a workflow of two agents."""

import asyncio

from google.adk import Agent, Workflow
from google.adk.runners import InMemoryRunner
from google.adk.telemetry.setup import maybe_set_otel_providers

from clinic import story
from scripted_model import scripted_model

MODEL = "gemini-2.5-flash"


def prescriber() -> Agent:
    return Agent(name="prescriber", model=MODEL, instruction=story.PRESCRIBER, tools=[story.place_order])


if __name__ == "__main__":
    maybe_set_otel_providers()
    with scripted_model(story.SEQUENCE):
        triage = Agent(name="triage", model=MODEL, instruction=story.TRIAGE, tools=[story.read_chart])
        clinic = Workflow(name="clinic", edges=[("START", triage, prescriber())])
        asyncio.run(InMemoryRunner(node=clinic).run_debug(story.REQUEST))
