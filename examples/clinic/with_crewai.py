"""CrewAI under OpenInference: a crew of two tasks in sequence."""

import os

# CrewAI reports to its vendor unless these are set before it is imported.
os.environ.update(CREWAI_DISABLE_TELEMETRY="true", CREWAI_TRACING_ENABLED="false", CREWAI_DISABLE_VERSION_CHECK="true")

from crewai import Agent, Crew, Task
from crewai.tools import tool
from openinference.instrumentation.crewai import CrewAIInstrumentor
from openinference.instrumentation.openai import OpenAIInstrumentor

from clinic import story
from otlp_export import export_otlp
from scripted_model import scripted_model

if __name__ == "__main__":
    export_otlp()
    CrewAIInstrumentor().instrument()
    OpenAIInstrumentor().instrument()
    with scripted_model(story.SEQUENCE):
        triage = Agent(
            role="triage", goal="Refer the case", backstory=story.TRIAGE, tools=[tool(story.read_chart)], llm="gpt-4o"
        )
        prescriber = Agent(
            role="prescriber",
            goal="Treat the case",
            backstory=story.PRESCRIBER,
            tools=[tool(story.place_order)],
            llm="gpt-4o",
        )
        tasks = [
            Task(description=story.REQUEST, expected_output="A short referral.", agent=triage),
            Task(description="Treat the referred patient.", expected_output="What was ordered.", agent=prescriber),
        ]
        print(Crew(name="clinic", agents=[triage, prescriber], tasks=tasks).kickoff())
