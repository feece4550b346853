"""Strands: a graph of two agents."""

from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.multiagent import GraphBuilder
from strands.telemetry import StrandsTelemetry
from strands.types.tools import AgentTool

from clinic import story
from scripted_model import scripted_model


def agent(name: str, instructions: str, *tools: AgentTool) -> Agent:
    model = OpenAIModel(model_id="gpt-4o")
    return Agent(name=name, system_prompt=instructions, model=model, tools=list(tools), callback_handler=None)


def run(read_chart: AgentTool) -> None:
    with scripted_model(story.SEQUENCE):
        graph = GraphBuilder()
        graph.add_node(agent("triage", story.TRIAGE, read_chart), "triage")
        graph.add_node(agent("prescriber", story.PRESCRIBER, tool(story.place_order)), "prescriber")
        graph.add_edge("triage", "prescriber")
        graph.set_max_node_executions(2)
        print(graph.build()(story.REQUEST).results["prescriber"].result)


if __name__ == "__main__":
    StrandsTelemetry().setup_otlp_exporter()
    run(tool(story.read_chart))
