"""The guard for Google ADK: `App(..., plugins=[GuardPlugin()])`. A plugin's callbacks apply to every agent."""

import asyncio
from typing import Any

from google.adk.agents.callback_context import CallbackContext
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.plugins import BasePlugin
from google.adk.tools.agent_tool import AgentTool
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.tool_context import ToolContext
from google.genai import types

from batondiff_guard.client import MARK, Answer, Guard, Run, as_text

_TRANSFER = "transfer_to_agent"
_REFUSED = "refused"


class GuardPlugin(BasePlugin):
    """A refused tool gives the model the reason. A refused call of the model ends the agent's turn with it."""

    def __init__(self, guard: Guard | None = None) -> None:
        super().__init__("batondiff_guard")
        self._guard = guard or Guard()
        # A response need not name its model.
        self._models: dict[str, str] = {}

    async def before_tool_callback(
        self, *, tool: BaseTool, tool_args: dict[str, Any], tool_context: ToolContext
    ) -> dict[str, Any] | None:
        answer = await asyncio.to_thread(self._check_tool, _run(tool_context), tool, tool_args, tool_context)
        return None if answer.allow else {_REFUSED: answer.message}

    def _check_tool(self, run: Run, tool: BaseTool, arguments: dict[str, Any], context: ToolContext) -> Answer:
        agent, call_id = context.agent_name, context.function_call_id or ""
        if isinstance(tool, AgentTool):
            task = arguments.get("request", "") if set(arguments) <= {"request"} else arguments
            return self._guard.check_handoff(run, agent, tool.agent.name, task, kind="delegate", call_id=call_id)
        if tool.name == _TRANSFER and arguments.get("agent_name"):
            # The receiver is shown the session so far.
            given = [text for event in context.session.events for text in _texts(event.content)]
            return self._guard.check_handoff(run, agent, str(arguments["agent_name"]), given, call_id=call_id)
        return self._guard.check_tool(run, agent, tool.name, arguments, call_id)

    async def after_tool_callback(
        self, *, tool: BaseTool, tool_args: dict[str, Any], tool_context: ToolContext, result: dict[str, Any]
    ) -> None:
        # ADK calls this for a refused tool too.
        if not (isinstance(result, dict) and str(result.get(_REFUSED)).startswith(MARK)):
            await self._report(tool, tool_args, tool_context, result, failed=False)

    async def on_tool_error_callback(
        self, *, tool: BaseTool, tool_args: dict[str, Any], tool_context: ToolContext, error: Exception
    ) -> None:
        await self._report(tool, tool_args, tool_context, None, failed=True)

    async def _report(
        self, tool: BaseTool, arguments: dict[str, Any], context: ToolContext, result: object, *, failed: bool
    ) -> None:
        if not isinstance(tool, AgentTool):
            step = (_run(context), context.agent_name, tool.name, arguments, result)
            call_id = context.function_call_id or ""
            await asyncio.to_thread(self._guard.report_tool, *step, failed=failed, call_id=call_id)

    async def before_model_callback(
        self, *, callback_context: CallbackContext, llm_request: LlmRequest
    ) -> LlmResponse | None:
        given = None
        if not any(part.function_response for content in llm_request.contents[-1:] for part in content.parts or []):
            given = [text for content in llm_request.contents for text in _texts(content)]
        instructions = as_text(llm_request.config.system_instruction or "")
        model = self._models[callback_context.agent_name] = llm_request.model or ""
        step = (callback_context.agent_name, model, given, instructions)
        answer = await asyncio.to_thread(self._guard.check_model, _run(callback_context), *step)
        return None if answer.allow else LlmResponse(content=types.ModelContent(answer.message))

    async def after_model_callback(self, *, callback_context: CallbackContext, llm_response: LlmResponse) -> None:
        if not llm_response.partial:
            usage = llm_response.usage_metadata or types.GenerateContentResponseUsageMetadata()
            written = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
            model = self._models.get(callback_context.agent_name, "")
            step = (callback_context.agent_name, model, usage.prompt_token_count or 0, written)
            await asyncio.to_thread(self._guard.report_model, _run(callback_context), *step)


def _run(context: CallbackContext) -> Run:
    return Run.current(context.invocation_id)


def _texts(content: types.Content | None) -> list[str]:
    texts = []
    for part in (content and content.parts) or []:
        if part.function_call:
            texts.append(as_text(part.function_call.args))
        elif part.function_response:
            response = part.function_response.response or {}
            # ADK wraps a result that is no dictionary.
            texts.append(as_text(response["result"] if set(response) == {"result"} else response))
        elif part.text and not part.thought:
            texts.append(part.text)
    return texts
