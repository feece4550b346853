"""The guard for OpenAI Agents: `Runner.run(guarded(agent), ...)`."""

import asyncio
import copy
import dataclasses
import inspect
import json
import uuid
import weakref
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from agents import (
    Agent,
    AgentHookContext,
    AgentHooks,
    FunctionTool,
    Handoff,
    ModelResponse,
    RunContextWrapper,
    Tool,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolInputGuardrailData,
    ToolOutputGuardrail,
    ToolOutputGuardrailData,
    TResponseInputItem,
    handoff,
)
from agents.models import get_default_model

from batondiff_guard.client import Guard, RefusedError, Run, as_text

_RAIL = "batondiff_guard"
_Context = RunContextWrapper[Any]
_A = TypeVar("_A", bound=Agent[Any])


def guarded(agent: _A, guard: Guard | None = None) -> _A:
    """Guard an agent and all that it leads to, in place. Tools and handoffs that are added later are not guarded.

    A refused tool or handoff gives the model the reason. A refused call of the model raises RefusedError.
    """
    if isinstance(agent.hooks, _Hooks):
        return agent
    guard = guard or Guard()
    agent.hooks = _Hooks(guard, agent.hooks or AgentHooks())
    agent.tools = [_guard_tool(guard, tool) for tool in agent.tools]
    agent.handoffs = [_guard_handoff(guard, agent.name, way) for way in agent.handoffs]
    for server in agent.mcp_servers:
        if not any(rail.name == _RAIL for rail in server.tool_input_guardrails or []):
            check, report = _guardrails(guard, None)
            server.tool_input_guardrails = [*(server.tool_input_guardrails or []), check]
            server.tool_output_guardrails = [report, *(server.tool_output_guardrails or [])]
    return agent


@dataclasses.dataclass
class _State:
    """What the hooks of one run tell each other."""

    id: str = dataclasses.field(default_factory=lambda: uuid.uuid4().hex)
    starting: set[str] = dataclasses.field(default_factory=set)
    histories: dict[str, list[str]] = dataclasses.field(default_factory=dict)


_states: dict[int, _State] = {}


def _state(context: _Context) -> _State:
    """Find a run by its usage, which is the one object that all its contexts share."""
    key = id(context.usage)
    if key not in _states:
        _states[key] = _State()
        weakref.finalize(context.usage, _states.pop, key)
    return _states[key]


def _run(context: _Context) -> Run:
    return Run.current(_state(context).id)


def _guard_tool(guard: Guard, tool: Tool) -> Tool:
    if not isinstance(tool, FunctionTool):
        return tool
    # The SDK has no public way from a tool that Agent.as_tool made to its agent.
    helper = getattr(tool, "_agent_instance", None)
    check, report = _guardrails(guard, guarded(helper, guard).name if isinstance(helper, Agent) else None)
    tool = copy.copy(tool)
    tool.tool_input_guardrails = [*(r for r in tool.tool_input_guardrails or [] if r.name != _RAIL), check]
    tool.tool_output_guardrails = [report, *(r for r in tool.tool_output_guardrails or [] if r.name != _RAIL)]
    return tool


def _guardrails(guard: Guard, helper: str | None) -> tuple[ToolInputGuardrail[Any], ToolOutputGuardrail[Any]]:
    async def check(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
        call, run, agent = data.context, _run(data.context), data.agent.name
        arguments, call_id = _parse(call.tool_arguments), call.tool_call_id
        if helper:
            task = arguments["input"] if isinstance(arguments, dict) and set(arguments) == {"input"} else arguments
            answer = await asyncio.to_thread(
                guard.check_handoff, run, agent, helper, task, kind="delegate", call_id=call_id
            )
        else:
            answer = await asyncio.to_thread(guard.check_tool, run, agent, call.tool_name, arguments, call_id)
        if answer.allow:
            return ToolGuardrailFunctionOutput.allow()
        return ToolGuardrailFunctionOutput.reject_content(answer.message)

    async def report(data: ToolOutputGuardrailData) -> ToolGuardrailFunctionOutput:
        if not helper:
            call = data.context
            # The SDK has made a text of any error by now, which the guard reads.
            step = (_run(call), data.agent.name, call.tool_name, _parse(call.tool_arguments), data.output)
            await asyncio.to_thread(guard.report_tool, *step, failed=False, call_id=call.tool_call_id)
        return ToolGuardrailFunctionOutput.allow()

    return ToolInputGuardrail(check, _RAIL), ToolOutputGuardrail(report, _RAIL)


def _parse(arguments: str) -> object:
    try:
        return json.loads(arguments or "{}")
    except ValueError:
        return arguments


def _guard_handoff(guard: Guard, sender: str, way: Agent[Any] | Handoff[Any, Any]) -> Handoff[Any, Any]:
    original = handoff(guarded(way, guard)) if isinstance(way, Agent) else way

    async def invoke(context: _Context, arguments: str) -> Agent[Any]:
        # What a filter leaves is known only when the receiver starts, and is judged then.
        given = None if original.input_filter else _state(context).histories.get(sender)
        answer = await asyncio.to_thread(guard.check_handoff, _run(context), sender, original.agent_name, given)
        if not answer.allow:
            raise RefusedError(answer)
        receiver: Agent[Any] = await original.on_invoke_handoff(context, arguments)
        return guarded(receiver, guard)

    async def explain(context: _Context, error: Exception) -> str:
        if isinstance(error, RefusedError):
            return error.answer.message
        if original.failure_error_function is None:
            raise error
        text = original.failure_error_function(context, error)
        return await text if inspect.isawaitable(text) else text

    guarded_way = copy.copy(original)
    guarded_way.on_invoke_handoff, guarded_way.failure_error_function = invoke, explain
    return guarded_way


class _Hooks(AgentHooks[Any]):
    """Guards an agent's calls of its model, and passes every event on to the hooks that it had."""

    def __init__(self, guard: Guard, own: AgentHooks[Any]) -> None:
        self._guard, self._own = guard, own

    async def on_start(self, context: AgentHookContext[Any], agent: Agent[Any]) -> None:
        _state(context).starting.add(agent.name)
        await self._own.on_start(context, agent)

    async def on_llm_start(
        self, context: _Context, agent: Agent[Any], system_prompt: str | None, input_items: list[TResponseInputItem]
    ) -> None:
        state = _state(context)
        history = state.histories[agent.name] = _texts(input_items)
        given = history if agent.name in state.starting else None
        state.starting.discard(agent.name)
        step = (agent.name, _model_of(agent), given, system_prompt or "")
        answer = await asyncio.to_thread(self._guard.check_model, _run(context), *step)
        if not answer.allow:
            raise RefusedError(answer)
        await self._own.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(self, context: _Context, agent: Agent[Any], response: ModelResponse) -> None:
        _state(context).histories.setdefault(agent.name, []).extend(_texts(response.to_input_items()))
        step = (agent.name, _model_of(agent), response.usage.input_tokens, response.usage.output_tokens)
        await asyncio.to_thread(self._guard.report_model, _run(context), *step)
        await self._own.on_llm_end(context, agent, response)

    async def on_tool_start(self, context: _Context, agent: Agent[Any], tool: Tool) -> None:
        # A shell or a computer has no guardrails, so a refusal can only end the run.
        if not isinstance(tool, FunctionTool):
            answer = await asyncio.to_thread(self._guard.check_tool, _run(context), agent.name, tool.name, {})
            if not answer.allow:
                raise RefusedError(answer)
        await self._own.on_tool_start(context, agent, tool)

    async def on_tool_end(self, context: _Context, agent: Agent[Any], tool: Tool, result: object) -> None:
        await self._own.on_tool_end(context, agent, tool, result)

    async def on_handoff(self, context: _Context, agent: Agent[Any], source: Agent[Any]) -> None:
        await self._own.on_handoff(context, agent, source)

    async def on_end(self, context: AgentHookContext[Any], agent: Agent[Any], output: object) -> None:
        await self._own.on_end(context, agent, output)


def _model_of(agent: Agent[Any]) -> str:
    model = agent.model or get_default_model()
    return model if isinstance(model, str) else str(getattr(model, "model", ""))


def _texts(items: Iterable[object]) -> list[str]:
    texts: list[str] = []
    for item in items:
        for key in ("content", "text", "arguments", "output"):
            value = item.get(key) if isinstance(item, Mapping) else None
            texts += _texts(value) if isinstance(value, list) else [as_text(value)] if value else []
    return texts
