"""smolagents under OpenInference: triage delegates to a managed agent."""

from openinference.instrumentation.smolagents import SmolagentsInstrumentor
from smolagents import OpenAIModel, ToolCallingAgent, tool

from clinic import story
from otlp_export import export_otlp
from scripted_model import Turn, scripted_model

FINISH = Turn(tool="final_answer", arguments={"answer": story.OUTCOME})
SCRIPT = {
    story.TRIAGE: [story.READ_CHART, Turn(tool="prescriber", arguments={"task": story.REFERRAL}), FINISH],
    story.PRESCRIBER: [story.PLACE_ORDER, FINISH],
}

if __name__ == "__main__":
    export_otlp()
    SmolagentsInstrumentor().instrument()
    with scripted_model(SCRIPT):
        model = OpenAIModel("gpt-4o")
        prescriber = ToolCallingAgent(
            [tool(story.place_order)],
            model,
            name="prescriber",
            description="Orders medicines.",
            instructions=story.PRESCRIBER,
        )
        triage = ToolCallingAgent(
            [tool(story.read_chart)], model, name="triage", instructions=story.TRIAGE, managed_agents=[prescriber]
        )
        triage.run(story.REQUEST)
