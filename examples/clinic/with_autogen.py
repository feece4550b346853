"""AutoGen: a round-robin team, which shares each agent's answer but not its tool results.

AutoGen's own spans hold no model calls. The first argument names what adds them: otel or openinference.
"""

import asyncio
import sys
from collections.abc import Callable

from autogen_agentchat.agents import AssistantAgent
from autogen_agentchat.teams import RoundRobinGroupChat
from autogen_ext.models.openai import OpenAIChatCompletionClient
from openinference.instrumentation.autogen_agentchat import AutogenAgentChatInstrumentor
from opentelemetry.instrumentation.genai.openai import OpenAIInstrumentor

from clinic import story
from otlp_export import export_otlp
from scripted_model import scripted_model

INSTRUMENTORS = {"otel": OpenAIInstrumentor, "openinference": AutogenAgentChatInstrumentor}


def agent(name: str, instructions: str, tool: Callable[..., str]) -> AssistantAgent:
    model = OpenAIChatCompletionClient(model="gpt-4o-2024-08-06")
    return AssistantAgent(name, model, system_message=instructions, tools=[tool], reflect_on_tool_use=True)


async def run() -> None:
    triage = agent("triage", story.TRIAGE, story.read_chart)
    prescriber = agent("prescriber", story.PRESCRIBER, story.place_order)
    result = await RoundRobinGroupChat([triage, prescriber], max_turns=2).run(task=story.REQUEST)
    print(result.messages[-1].to_text())


if __name__ == "__main__":
    export_otlp()
    INSTRUMENTORS[sys.argv[1]]().instrument()
    with scripted_model(story.SEQUENCE):
        asyncio.run(run())
