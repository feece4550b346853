import unittest

from desk import ACCOUNT, GUARD, LOOK_UP, get_claim, prompt
from strands import Agent, tool
from strands.models.openai import OpenAIModel
from strands.multiagent import GraphBuilder, Swarm

from batondiff_guard.strands import GuardHooks
from scripted_model import Turn, scripted_model


def agent(name, *tools):
    model = OpenAIModel(model_id="gpt-4o")
    hooks = [GuardHooks(GUARD)]
    return Agent(model, name=name, system_prompt=prompt(name), tools=list(tools), hooks=hooks, callback_handler=None)


def hand_off(to, message, **more):
    return Turn(tool="handoff_to_agent", arguments={"agent_name": to, "message": message, **more})


class StrandsTest(unittest.TestCase):
    def test_a_swarm_hands_off_once_the_field_is_there(self):
        turns = [
            LOOK_UP,
            hand_off("auditor", "Have a look."),
            hand_off("recommender", "Assess CL-2210."),
            hand_off("recommender", "Assess CL-2210.", context={"prior_fraud_flag": True}),
            Turn("Handed over."),
        ]
        with scripted_model({prompt("intake"): turns, prompt("recommender"): [Turn("Review it.")]}):
            swarm = Swarm([agent("intake", tool(get_claim)), agent("recommender"), agent("auditor")])
            result = swarm("Assess claim CL-2210.")
        self.assertEqual([node.node_id for node in result.node_history], ["intake", "recommender"])

    def test_a_graph_does_not_start_a_receiver_on_a_forbidden_value(self):
        with scripted_model({prompt("intake"): [LOOK_UP, Turn(f"Pay to {ACCOUNT}.")]}):
            graph = GraphBuilder()
            graph.add_node(agent("intake", tool(get_claim)), "intake")
            graph.add_node(agent("partner"), "partner")
            graph.add_edge("intake", "partner")
            graph.set_max_node_executions(2)
            result = graph.build()("Settle claim CL-2210.")
        self.assertIn(
            "partner must never see bank_account, so it was not started", str(result.results["partner"].result)
        )

    def test_tokens_count_within_one_request(self):
        with scripted_model({prompt("spender"): [LOOK_UP, Turn("Hello.")]}):
            spender = agent("spender", tool(get_claim))
            self.assertIn("used up its budget of tokens", str(spender("Look up CL-2210.")))
            self.assertEqual(str(spender("Say hello.")).strip(), "Hello.")
