"""The guard for Strands: `Agent(..., hooks=[GuardHooks()])`."""

import asyncio
import uuid
from collections.abc import Iterable, Mapping
from typing import Any

from strands import Agent
from strands.hooks import (
    AfterModelCallEvent,
    AfterToolCallEvent,
    BeforeModelCallEvent,
    BeforeToolCallEvent,
    HookOrder,
    HookProvider,
    HookRegistry,
)
from strands.types.content import Messages
from strands.types.tools import AgentTool

from batondiff_guard.client import Answer, Guard, Run, as_text

# The tool that a swarm gives each of its agents.
_SWARM_HANDOFF = "handoff_to_agent"


class GuardHooks(HookProvider):
    """A refused tool gives the model the reason. A refused call of the model ends the agent's turn with it."""

    def __init__(self, guard: Guard | None = None) -> None:
        self._guard = guard or Guard()

    def register_hooks(self, registry: HookRegistry, **kwargs: object) -> None:
        # Other hooks may still change a call, so the guard sees it last.
        registry.add_callback(BeforeToolCallEvent, self._before_tool, order=HookOrder.SDK_LAST)
        registry.add_callback(BeforeModelCallEvent, self._before_model, order=HookOrder.SDK_LAST)
        registry.add_callback(AfterToolCallEvent, self._after_tool)
        registry.add_callback(AfterModelCallEvent, self._after_model)

    async def _before_tool(self, event: BeforeToolCallEvent) -> None:
        if event.cancel_tool or _type_of(event.selected_tool) == "structured_output":
            return
        answer = await asyncio.to_thread(self._check_tool, event, _run(event.invocation_state))
        if not answer.allow:
            event.cancel_tool = answer.message

    def _check_tool(self, event: BeforeToolCallEvent, run: Run) -> Answer:
        agent, arguments, call_id = event.agent.name, event.tool_use["input"], event.tool_use["toolUseId"]
        name = _name_of(event)
        if isinstance(helper := getattr(event.selected_tool, "agent", None), Agent):
            task = arguments.get("input", "") if isinstance(arguments, dict) else arguments
            return self._guard.check_handoff(run, agent, helper.name, task, kind="delegate", call_id=call_id)
        if name == _SWARM_HANDOFF and isinstance(arguments, dict) and arguments.get("agent_name"):
            # The sender's own input holds the rest of what a swarm passes on: the user's request and earlier context.
            given = [*_swarm_state(event.agent.messages), arguments.get("message"), arguments.get("context")]
            return self._guard.check_handoff(run, agent, str(arguments["agent_name"]), given, call_id=call_id)
        return self._guard.check_tool(run, agent, name, arguments, call_id)

    async def _after_tool(self, event: AfterToolCallEvent) -> None:
        if event.cancel_message is None and _type_of(event.selected_tool) not in ("agent", "structured_output"):
            await asyncio.to_thread(
                self._guard.report_tool,
                _run(event.invocation_state),
                event.agent.name,
                _name_of(event),
                event.tool_use["input"],
                "\n".join(_texts(event.result["content"])),
                failed=event.result["status"] == "error",
                call_id=event.tool_use["toolUseId"],
            )

    async def _before_model(self, event: BeforeModelCallEvent) -> None:
        if event.cancel:
            return
        agent, given = event.agent, None
        if not any("toolResult" in block for message in agent.messages[-1:] for block in message["content"]):
            given = [text for message in agent.messages for text in _texts(message["content"])]
        step = (agent.name, _model_of(agent), given, agent.system_prompt or "")
        answer = await asyncio.to_thread(self._guard.check_model, _run(event.invocation_state), *step)
        if not answer.allow:
            event.cancel = answer.message

    async def _after_model(self, event: AfterModelCallEvent) -> None:
        if event.stop_response and (usage := event.stop_response.message.get("metadata", {}).get("usage")):
            step = (event.agent.name, _model_of(event.agent), usage["inputTokens"], usage["outputTokens"])
            await asyncio.to_thread(self._guard.report_model, _run(event.invocation_state), *step)


def _run(invocation_state: dict[str, Any]) -> Run:
    return Run.current(invocation_state.setdefault("batondiff_run", uuid.uuid4().hex))


def _type_of(tool: AgentTool | None) -> str:
    return tool.tool_type if tool else ""


def _name_of(event: BeforeToolCallEvent | AfterToolCallEvent) -> str:
    """Go by the tool that runs, which a hook may have put in place of the one that was asked for."""
    return event.selected_tool.tool_name if event.selected_tool else event.tool_use["name"]


def _model_of(agent: Agent) -> str:
    config = agent.model.get_config()
    return str(config.get("model_id", "")) if isinstance(config, Mapping) else ""


def _swarm_state(messages: Messages) -> list[str]:
    """Leave out the message that the sender was handed, which the next agent is not."""
    opening = "\n".join(_texts(messages[0]["content"])) if messages else ""
    return [opening[max(opening.find("User Request:"), 0) :]]


def _texts(blocks: Iterable[Mapping[str, Any]]) -> list[str]:
    texts: list[str] = []
    for block in blocks:
        texts += [as_text(block[key]) for key in ("text", "json") if key in block]
        if "toolUse" in block:
            texts.append(as_text(block["toolUse"]["input"]))
        if "toolResult" in block:
            texts += _texts(block["toolResult"]["content"])
    return texts
