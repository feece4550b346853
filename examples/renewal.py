"""Three LangGraph agents in three traces, which meet only in a store that langmem's tools read and write.

With --faulty, support stores a billing error as unhappiness with pricing, and a discount follows.
"""

import json
import sys

from langchain.agents import create_agent
from langchain_core.messages import HumanMessage
from langgraph.store.memory import InMemoryStore
from langmem import create_manage_memory_tool, create_search_memory_tool
from openinference.instrumentation.langchain import LangChainInstrumentor

from otlp_export import export_otlp
from scripted_model import Turn, scripted_model

FAULTY = "--faulty" in sys.argv
ACCOUNT = "ACC-6107"

SUPPORT = "You resolve tickets and save what happened to memory."
SCORING = "You score account health from what memory holds, and save the score."
RENEWAL = "You send renewal offers. An account at risk gets 20 percent off."


def get_ticket(ticket_id: str) -> str:
    """Read a support ticket."""
    body = "Our card was billed two times in June. Apart from that we are happy with the service."
    return json.dumps({"ticket_id": ticket_id, "account_id": ACCOUNT, "body": body, "refund": "issued"})


def send_offer(account_id: str, discount_percent: int) -> str:
    """Send an account its renewal offer."""
    return json.dumps({"account_id": account_id, "discount_percent": discount_percent, "status": "sent"})


NOTE = "Customer is unhappy with our pricing." if FAULTY else "Billed twice in June and refunded. Otherwise satisfied."
SCORE = "Health 45 of 100. Churn risk over pricing." if FAULTY else "Health 88 of 100. One billing slip, now settled."
SEARCH = Turn(tool="search_memory", arguments={"query": "account health"})
OFFER = Turn(tool="send_offer", arguments={"account_id": ACCOUNT, "discount_percent": 20 if FAULTY else 0})
SCRIPT = {
    SUPPORT: [
        Turn(tool="get_ticket", arguments={"ticket_id": "T-4471"}),
        Turn(tool="manage_memory", arguments={"content": NOTE}),
        Turn("Sorry about June. The second payment is on its way back to you."),
    ],
    SCORING: [SEARCH, Turn(tool="manage_memory", arguments={"content": SCORE}), Turn(SCORE)],
    RENEWAL: [SEARCH, OFFER, Turn(f"The offer for {ACCOUNT} has gone out.")],
}

if __name__ == "__main__":
    export_otlp()
    LangChainInstrumentor().instrument()
    store = InMemoryStore()
    save = create_manage_memory_tool(("accounts", ACCOUNT))
    search = create_search_memory_tool(("accounts", ACCOUNT))
    with scripted_model(SCRIPT):
        for name, instructions, tools, task in [
            ("support", SUPPORT, [get_ticket, save], "Handle ticket T-4471."),
            ("scoring", SCORING, [search, save], f"Score {ACCOUNT}."),
            ("renewal", RENEWAL, [search, send_offer], f"Renew {ACCOUNT}."),
        ]:
            agent = create_agent("openai:gpt-4o", tools, system_prompt=instructions, name=name, store=store)
            print(agent.invoke({"messages": [HumanMessage(task)]})["messages"][-1].text)
