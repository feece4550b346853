"""Google ADK: the guard is a plugin of the app."""

import asyncio

from google.adk import Agent
from google.adk.apps import App
from google.adk.runners import InMemoryRunner
from google.adk.telemetry.setup import maybe_set_otel_providers
from google.adk.tools.agent_tool import AgentTool

from batondiff_guard.adk import GuardPlugin
from guarded import story
from scripted_model import scripted_model


def agent(role: story.Role, *helpers: Agent) -> Agent:
    return Agent(
        name=role.name,
        model="gemini-2.5-flash",
        instruction=role.instructions,
        tools=[*role.tools, *map(AgentTool, helpers)],
    )


def ask(root: Agent, request: str) -> str | None:
    app = App(name="insurer", root_agent=root, plugins=[GuardPlugin()])
    answer = asyncio.run(InMemoryRunner(app=app).run_debug(request, quiet=True))[-1].content
    return answer.parts[0].text if answer and answer.parts else None


if __name__ == "__main__":
    maybe_set_otel_providers()
    intake = story.intake("request")
    with scripted_model(story.script(intake, story.RECOMMENDER, *story.ALONE)):
        print(ask(agent(intake, agent(story.RECOMMENDER)), intake.request))
        for role in story.ALONE:
            print(ask(agent(role), role.request))
