"""The guard for LangChain: `create_agent(..., name=..., middleware=[GuardMiddleware()])`. List it last."""

import asyncio
import sys
import uuid
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse, ToolCallRequest
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langgraph.config import get_config
from langgraph.types import Command

from batondiff_guard.client import Guard, Run, as_text

_ToolOutcome = ToolMessage | Command[Any]

# An agent that runs inside a tool is part of its caller's run.
_outer_run: ContextVar[str | None] = ContextVar("batondiff_run", default=None)


class GuardMiddleware(AgentMiddleware):
    """A refused tool gives the model the reason. A refused call of the model ends the agent's turn with it."""

    def __init__(self, guard: Guard | None = None) -> None:
        self._guard = guard or Guard()

    def wrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], _ToolOutcome]
    ) -> _ToolOutcome:
        run, outcome = _run(request.state["messages"]), None
        if refusal := self._check_tool(run, request):
            return refusal
        try:
            with _inside(run):
                outcome = handler(request)
            return outcome
        finally:
            self._report_tool(run, request, outcome)

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[_ToolOutcome]]
    ) -> _ToolOutcome:
        run, outcome = _run(request.state["messages"]), None
        if refusal := await asyncio.to_thread(self._check_tool, run, request):
            return refusal
        try:
            with _inside(run):
                outcome = await handler(request)
            return outcome
        finally:
            await asyncio.to_thread(self._report_tool, run, request, outcome)

    def wrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], ModelResponse]
    ) -> ModelResponse | AIMessage:
        run = _run(request.state["messages"])
        if refusal := self._check_model(run, request):
            return refusal
        response = handler(request)
        self._report_model(run, request, response)
        return response

    async def awrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], Awaitable[ModelResponse]]
    ) -> ModelResponse | AIMessage:
        run = _run(request.state["messages"])
        if refusal := await asyncio.to_thread(self._check_model, run, request):
            return refusal
        response = await handler(request)
        await asyncio.to_thread(self._report_model, run, request, response)
        return response

    def _check_tool(self, run: Run, request: ToolCallRequest) -> ToolMessage | None:
        call = request.tool_call
        answer = self._guard.check_tool(run, _agent(), call["name"], call["args"], call["id"] or "")
        if answer.allow:
            return None
        return ToolMessage(answer.message, name=call["name"], tool_call_id=call["id"], status="error")

    def _report_tool(self, run: Run, request: ToolCallRequest, outcome: _ToolOutcome | None) -> None:
        """An outcome of None is that of a tool that raised."""
        call = request.tool_call
        message = outcome if isinstance(outcome, ToolMessage) else None
        failed = outcome is None or (message is not None and message.status == "error")
        result = str(message.text) if message else None
        self._guard.report_tool(
            run, _agent(), call["name"], call["args"], result, failed=failed, call_id=call["id"] or ""
        )

    def _check_model(self, run: Run, request: ModelRequest) -> AIMessage | None:
        agent = _agent()
        given = None if _continues(agent, request.messages) else _texts(request.messages)
        instructions = str(request.system_message.text) if request.system_message else ""
        answer = self._guard.check_model(run, agent, _model_of(request), given, instructions)
        return None if answer.allow else AIMessage(answer.message, name=agent)

    def _report_model(self, run: Run, request: ModelRequest, response: ModelResponse) -> None:
        usages = [m.usage_metadata for m in response.result if isinstance(m, AIMessage) and m.usage_metadata]
        read, written = sum(u["input_tokens"] for u in usages), sum(u["output_tokens"] for u in usages)
        self._guard.report_model(run, _agent(), _model_of(request), read, written)


def _agent() -> str:
    return str(get_config().get("metadata", {}).get("lc_agent_name") or "agent")


def _run(messages: Sequence[AnyMessage]) -> Run:
    # OpenInference keeps its spans out of OpenTelemetry's context.
    openinference = sys.modules.get("openinference.instrumentation.langchain")
    span = openinference.get_current_span() if openinference else None
    request = next((m for m in reversed(messages) if isinstance(m, HumanMessage)), messages[0] if messages else None)
    return Run.current(_outer_run.get() or (request and request.id) or uuid.uuid4().hex, span)


@contextmanager
def _inside(run: Run) -> Iterator[None]:
    token = _outer_run.set(run.id)
    try:
        yield
    finally:
        _outer_run.reset(token)


def _continues(agent: str, messages: Sequence[AnyMessage]) -> bool:
    """Tell whether the messages end with the results of the agent's own calls."""
    asker = next((m for m in reversed(messages) if not isinstance(m, ToolMessage)), None)
    return isinstance(asker, AIMessage) and asker is not messages[-1] and asker.name in (agent, None)


def _model_of(request: ModelRequest) -> str:
    return str(getattr(request.model, "model_name", None) or getattr(request.model, "model", ""))


def _texts(messages: Sequence[AnyMessage]) -> list[str]:
    texts = []
    for message in messages:
        texts.append(str(message.text))
        if isinstance(message, AIMessage):
            texts += [as_text(call["args"]) for call in message.tool_calls]
    return texts
