"""A model on loopback that answers from a script, so that real SDKs run without a key or a network.

It speaks just enough of OpenAI's Chat Completions and Responses APIs, and of Gemini's generateContent.
"""

import json
import os
import secrets
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]

# Long enough that a trace viewer draws the calls in order.
THINKING_SECONDS = 0.05


@dataclass(frozen=True)
class Turn:
    """One answer of the model: text, a tool call or both."""

    text: str = ""
    tool: str = ""
    arguments: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Answer:
    """A turn as given to one request."""

    turn: Turn
    model: str
    input_tokens: int
    id: str = field(default_factory=lambda: secrets.token_hex(12))

    @property
    def output_tokens(self) -> int:
        return len(self.turn.text + json.dumps(self.turn.arguments)) // 4

    def usage(self, input_key: str, output_key: str, total_key: str = "total_tokens") -> Json:
        total = self.input_tokens + self.output_tokens
        return {input_key: self.input_tokens, output_key: self.output_tokens, total_key: total}

    def function(self) -> Json:
        return {"name": self.turn.tool, "arguments": json.dumps(self.turn.arguments)}


def chat_completion(answer: Answer, *, stream: bool) -> Json:
    message: Json = {"role": "assistant", "content": answer.turn.text or None}
    if answer.turn.tool:
        call = {"index": 0, "id": f"call_{answer.id}", "type": "function", "function": answer.function()}
        message["tool_calls"] = [call]
    reason = "tool_calls" if answer.turn.tool else "stop"
    return {
        "id": f"chatcmpl-{answer.id}",
        "object": "chat.completion.chunk" if stream else "chat.completion",
        "created": int(time.time()),
        "model": answer.model,
        "choices": [{"index": 0, "delta" if stream else "message": message, "finish_reason": reason}],
        "usage": answer.usage("prompt_tokens", "completion_tokens"),
    }


def chat_stream(answer: Answer) -> str:
    chunk = chat_completion(answer, stream=True)
    events = [json.dumps(chunk | {"usage": None}), json.dumps(chunk | {"choices": []}), "[DONE]"]
    return "".join(f"data: {event}\n\n" for event in events)


def response(answer: Answer) -> Json:
    output: list[Json] = []
    if answer.turn.text:
        content = [{"type": "output_text", "text": answer.turn.text, "annotations": []}]
        output.append({"type": "message", "id": f"msg_{answer.id}", "role": "assistant", "content": content})
    if answer.turn.tool:
        ids = {"id": f"fc_{answer.id}", "call_id": f"call_{answer.id}"}
        output.append({"type": "function_call", **ids, **answer.function()})
    return {
        "id": f"resp_{answer.id}",
        "object": "response",
        "created_at": int(time.time()),
        "status": "completed",
        "model": answer.model,
        "output": [item | {"status": "completed"} for item in output],
        "usage": answer.usage("input_tokens", "output_tokens"),
    }


def generated_content(answer: Answer) -> Json:
    parts: list[Json] = [{"text": answer.turn.text}] if answer.turn.text else []
    if answer.turn.tool:
        parts.append({"functionCall": {"name": answer.turn.tool, "args": answer.turn.arguments}})
    return {
        "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
        "usageMetadata": answer.usage("promptTokenCount", "candidatesTokenCount", "totalTokenCount"),
    }


@contextmanager
def scripted_model(script: Mapping[str, Sequence[Turn]]) -> Iterator[None]:
    """Serve the script and point the OpenAI and Gemini clients at it.

    The script maps each agent's instructions to its turns. Leaving any unused is an error.
    """
    remaining = {instructions: list(turns) for instructions, turns in script.items()}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers["Content-Length"])).decode()
            turns = next((turns for instructions, turns in remaining.items() if instructions in body), None)
            if not turns:
                self.send_error(400, "the script has no turn left for these instructions")
                return
            request = json.loads(body)
            answer = Answer(turns.pop(0), request.get("model", ""), input_tokens=len(body) // 4)
            time.sleep(THINKING_SECONDS)
            if self.path.endswith(":generateContent"):
                self.reply(json.dumps(generated_content(answer)))
            elif self.path.endswith("/responses"):
                self.reply(json.dumps(response(answer)))
            elif request.get("stream"):
                self.reply(chat_stream(answer), "text/event-stream")
            else:
                self.reply(json.dumps(chat_completion(answer, stream=False)))

        def reply(self, body: str, content_type: str = "application/json") -> None:
            self.send_response(200)
            self.send_header("Content-Type", content_type)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
            """Log errors only."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        os.environ.update(OPENAI_BASE_URL=f"{url}/v1", OPENAI_API_KEY="unused")
        os.environ.update(GOOGLE_GEMINI_BASE_URL=url, GOOGLE_API_KEY="unused")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
    if unused := [turn for turns in remaining.values() for turn in turns]:
        raise RuntimeError(f"the agents stopped before these turns: {unused}")
