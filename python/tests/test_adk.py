import asyncio
import unittest

from desk import ACCOUNT, GUARD, LOOK_UP, get_claim, prompt
from google.adk import Agent, Workflow
from google.adk.apps import App
from google.adk.runners import InMemoryRunner

from batondiff_guard.adk import GuardPlugin
from scripted_model import Turn, scripted_model


def agent(name, *tools, **more):
    return Agent(name=name, model="gemini-2.5-flash", instruction=prompt(name), tools=list(tools), **more)


def ask(root):
    app = App(name="insurer", root_agent=root, plugins=[GuardPlugin(GUARD)])
    events = asyncio.run(InMemoryRunner(app=app).run_debug("Assess claim CL-2210.", quiet=True))
    return [(e.author, part.text) for e in events if e.content for part in e.content.parts if part.text][-1]


def transfer(to):
    return Turn(tool="transfer_to_agent", arguments={"agent_name": to})


class ADKTest(unittest.TestCase):
    def test_a_transfer_goes_ahead_once_the_field_is_there_and_may_return(self):
        script = {
            prompt("intake"): [transfer("recommender"), LOOK_UP, transfer("recommender"), Turn("Reviewed.")],
            prompt("recommender"): [transfer("intake")],
        }
        with scripted_model(script):
            last = ask(agent("intake", get_claim, sub_agents=[agent("recommender")]))
        self.assertEqual(last, ("intake", "Reviewed."))

    def test_a_workflow_does_not_start_a_receiver_on_a_forbidden_value(self):
        with scripted_model({prompt("intake"): [LOOK_UP, Turn(f"Pay to {ACCOUNT}.")]}):
            _, text = ask(Workflow(name="flow", edges=[("START", agent("intake", get_claim), agent("partner"))]))
        self.assertIn("partner must never see bank_account, so it was not started", text)

    def test_tokens_count(self):
        with scripted_model({prompt("spender"): [LOOK_UP]}):
            self.assertIn("used up its budget of tokens", ask(agent("spender", get_claim))[1])
