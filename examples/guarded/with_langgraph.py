"""LangChain: the guard is a middleware of each agent. The first argument names the instrumentation."""

import sys
from collections.abc import Callable

from langchain.agents import create_agent
from langchain_core.messages import HumanMessage

from batondiff_guard import Guard
from batondiff_guard.langchain import GuardMiddleware
from clinic.with_langgraph import instrument
from guarded import story
from otlp_export import export_otlp
from scripted_model import scripted_model

# Nothing shows that a plain function runs an agent.
GUARD = Guard(handoffs={"recommender": "recommender"})


def ask(role: story.Role, request: str, *helpers: Callable[[str], str]) -> str:
    agent = create_agent(
        "openai:gpt-4o",
        [*role.tools, *helpers],
        system_prompt=role.instructions,
        name=role.name,
        middleware=[GuardMiddleware(GUARD)],
    )
    return str(agent.invoke({"messages": [HumanMessage(request)]})["messages"][-1].text)


def recommender(brief: str) -> str:
    """Ask for a recommendation."""
    return ask(story.RECOMMENDER, brief)


if __name__ == "__main__":
    export_otlp()
    instrument(sys.argv[1])
    intake = story.intake("brief")
    with scripted_model(story.script(intake, story.RECOMMENDER, *story.ALONE)):
        print(ask(intake, intake.request, recommender))
        for role in story.ALONE:
            print(ask(role, role.request))
