"""Strands: the guard is a hook of each agent."""

from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.telemetry import StrandsTelemetry

from batondiff_guard.strands import GuardHooks
from guarded import story
from scripted_model import scripted_model


def agent(role: story.Role, *helpers: Agent) -> Agent:
    return Agent(
        OpenAIModel(model_id="gpt-4o"),
        name=role.name,
        system_prompt=role.instructions,
        tools=[*map(tool, role.tools), *(helper.as_tool() for helper in helpers)],
        callback_handler=None,
        hooks=[GuardHooks()],
    )


if __name__ == "__main__":
    StrandsTelemetry().setup_otlp_exporter()
    intake = story.intake("input")
    with scripted_model(story.script(intake, story.RECOMMENDER, *story.ALONE)):
        print(str(agent(intake, agent(story.RECOMMENDER))(intake.request)).strip())
        for role in story.ALONE:
            print(str(agent(role)(role.request)).strip())
