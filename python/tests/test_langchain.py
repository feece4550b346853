import asyncio
import unittest

from desk import ACCOUNT, GUARD, LOOK_UP, get_claim, prompt
from langchain.agents import create_agent
from langgraph.graph import START, MessagesState, StateGraph

from batondiff_guard.langchain import GuardMiddleware
from scripted_model import Turn, scripted_model

REQUEST = {"messages": [("user", "Settle claim CL-2210.")]}


def agent(name, *tools):
    middleware = [GuardMiddleware(GUARD)]
    return create_agent("openai:gpt-4o", list(tools), system_prompt=prompt(name), name=name, middleware=middleware)


class LangChainTest(unittest.TestCase):
    def test_a_graph_does_not_start_a_receiver_on_a_forbidden_value(self):
        with scripted_model({prompt("intake"): [LOOK_UP, Turn(f"Pay to {ACCOUNT}.")]}):
            graph = StateGraph(MessagesState).add_sequence(
                [("intake", agent("intake", get_claim)), ("partner", agent("partner"))]
            )
            last = graph.add_edge(START, "intake").compile().invoke(REQUEST)["messages"][-1]
        self.assertIn("partner must never see bank_account, so it was not started", last.text)

    def test_tokens_count_in_an_async_run(self):
        with scripted_model({prompt("spender"): [LOOK_UP]}):
            *_, result, last = asyncio.run(agent("spender", get_claim).ainvoke(REQUEST))["messages"]
        self.assertIn("used up its budget of tokens", result.text)
        self.assertIn("used up its budget of tokens", last.text)
