import unittest
import uuid

from agents import Agent, AgentHooks, Runner, function_tool, handoff, set_tracing_disabled
from agents.extensions.handoff_filters import remove_all_tools
from desk import ACCOUNT, GUARD, LOOK_UP, get_claim, prompt

from batondiff_guard import RefusedError, Run
from batondiff_guard.openai_agents import guarded
from scripted_model import Turn, scripted_model

set_tracing_disabled(True)


def agent(name, *tools, **more):
    return Agent(name, instructions=prompt(name), tools=[function_tool(tool) for tool in tools], **more)


def ask(root):
    return Runner.run_sync(guarded(root, GUARD), "Assess claim CL-2210.")


class OpenAIAgentsTest(unittest.TestCase):
    def test_a_handoff_goes_ahead_once_the_field_is_there(self):
        started = []

        class Own(AgentHooks):
            async def on_start(self, context, agent):
                started.append(agent.name)

        transfer = Turn(tool="transfer_to_recommender")
        with scripted_model(
            {prompt("intake"): [transfer, LOOK_UP, transfer], prompt("recommender"): [Turn("Review.")]}
        ):
            result = ask(agent("intake", get_claim, handoffs=[agent("recommender", hooks=Own())]))
        self.assertEqual((result.final_output, started), ("Review.", ["recommender"]))

    def test_what_a_filter_leaves_is_judged_when_the_receiver_starts(self):
        def hand_off(words):
            script = {
                prompt("intake"): [LOOK_UP, Turn(words, tool="transfer_to_partner")],
                prompt("partner"): [Turn("Ok.")],
            }
            with scripted_model(script):
                return ask(
                    agent("intake", get_claim, handoffs=[handoff(agent("partner"), input_filter=remove_all_tools)])
                )

        self.assertEqual(hand_off("Over to you.").final_output, "Ok.")
        with self.assertRaisesRegex(RefusedError, "partner must never see bank_account"):
            hand_off(f"Pay to {ACCOUNT}.")

    def test_tokens_count(self):
        with scripted_model({prompt("spender"): [LOOK_UP]}), self.assertRaisesRegex(RefusedError, "budget of tokens"):
            ask(agent("spender", get_claim))

    def test_a_write_that_raised_stands_in_no_one_s_way(self):
        def write_memory(customer_id: str, plan: str) -> str:
            """Store a plan."""
            raise ConnectionError("the store is down")

        customer, other = {"customer_id": uuid.uuid4().hex}, Run(uuid.uuid4().hex)
        GUARD.report_tool(other, "billing", "read_memory", customer, {"plan": "basic"}, failed=False)
        write = Turn(tool="write_memory", arguments=customer | {"plan": "gold"})
        with scripted_model({prompt("marketing"): [write, Turn("It failed.")]}):
            ask(agent("marketing", write_memory))
        self.assertTrue(GUARD.check_tool(other, "billing", "write_memory", customer | {"plan": "silver"}).allow)
