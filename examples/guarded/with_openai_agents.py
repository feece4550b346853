"""OpenAI Agents: one call guards an agent and all that it leads to."""

from agents import Agent, Runner, function_tool
from opentelemetry.instrumentation.genai.openai import OpenAIInstrumentor
from opentelemetry.instrumentation.genai.openai_agents import OpenAIAgentsInstrumentor

from batondiff_guard import RefusedError
from batondiff_guard.openai_agents import guarded
from guarded import story
from otlp_export import export_otlp
from scripted_model import scripted_model


def agent(role: story.Role, *helpers: Agent[None]) -> Agent[None]:
    tools = [*map(function_tool, role.tools), *(helper.as_tool(helper.name, "Ask a colleague.") for helper in helpers)]
    return Agent(role.name, instructions=role.instructions, tools=[*tools])


def ask(root: Agent[None], request: str) -> str:
    try:
        return str(Runner.run_sync(guarded(root), request).final_output)
    except RefusedError as refused:
        return str(refused)


if __name__ == "__main__":
    export_otlp()
    OpenAIAgentsInstrumentor().instrument(disable_openai_trace_export=True)
    OpenAIInstrumentor().instrument()
    intake = story.intake("input")
    with scripted_model(story.script(intake, story.RECOMMENDER, *story.ALONE)):
        print(ask(agent(intake, agent(story.RECOMMENDER)), intake.request))
        for role in story.ALONE:
            print(ask(agent(role), role.request))
