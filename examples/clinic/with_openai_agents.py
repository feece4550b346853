"""OpenAI Agents under OpenTelemetry's instrumentation: a handoff whose filter removes tool results from the history."""

from agents import Agent, Runner, function_tool, handoff
from agents.extensions.handoff_filters import remove_all_tools
from opentelemetry.instrumentation.genai.openai import OpenAIInstrumentor
from opentelemetry.instrumentation.genai.openai_agents import OpenAIAgentsInstrumentor

from clinic import story
from otlp_export import export_otlp
from scripted_model import Turn, scripted_model

SCRIPT = {
    story.TRIAGE: [story.READ_CHART, Turn(story.REFERRAL, tool="transfer_to_prescriber")],
    story.PRESCRIBER: story.PRESCRIBE,
}

if __name__ == "__main__":
    export_otlp()
    OpenAIAgentsInstrumentor().instrument(disable_openai_trace_export=True)
    OpenAIInstrumentor().instrument()
    with scripted_model(SCRIPT):
        prescriber = Agent("prescriber", instructions=story.PRESCRIBER, tools=[function_tool(story.place_order)])
        triage = Agent(
            "triage",
            instructions=story.TRIAGE,
            tools=[function_tool(story.read_chart)],
            handoffs=[handoff(prescriber, input_filter=remove_all_tools)],
        )
        print(Runner.run_sync(triage, story.REQUEST).final_output)
