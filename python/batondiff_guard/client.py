"""The guard's protocol, for any SDK or none."""

import json
import logging
import math
import os
import urllib.request
from collections.abc import Mapping
from dataclasses import asdict, dataclass, is_dataclass
from http import HTTPStatus
from http.client import HTTPException
from typing import Any, Literal

from opentelemetry import trace

Json = dict[str, Any]

MARK = "Refused by batondiff"

_logger = logging.getLogger("batondiff_guard")
_SPAN = "batondiff.guard"
_RECORDED = ("outcome", "kind", "reason", "field", "quoted", "from", "to", "contract")
_MAX_REQUEST_BYTES = 4 << 20


@dataclass(frozen=True)
class Answer:
    """Unless it allows the step, give the model `message` in place of the result."""

    allow: bool
    kind: str = ""
    reason: str = ""

    @property
    def message(self) -> str:
        return f"{MARK} ({self.kind}): {self.reason}"


class RefusedError(Exception):
    """Ends a run where an SDK has no gentler way."""

    def __init__(self, answer: Answer) -> None:
        super().__init__(answer.message)
        self.answer = answer


@dataclass(frozen=True)
class Run:
    """One request's way through its agents, and the span under which refusals are recorded."""

    id: str
    span: trace.Span = trace.INVALID_SPAN

    @classmethod
    def current(cls, untraced_id: str, span: trace.Span | None = None) -> "Run":
        """Return the current trace, or without one the run with this id."""
        span = span or trace.get_current_span()
        context = span.get_span_context()
        return cls(trace.format_trace_id(context.trace_id) if context.is_valid else untraced_id, span)


class _NoAnswerError(Exception):
    """The guard could not be asked."""


class _RejectedError(_NoAnswerError):
    """The guard would not read the request."""


class Guard:
    """A connection to the guard. It is safe to share between threads.

    Args:
        address: By default BATONDIFF_GUARD, else localhost:4320.
        token: By default BATONDIFF_GUARD_TOKEN.
        timeout: The seconds to wait for the guard. By default BATONDIFF_GUARD_TIMEOUT, else 2.
        without_answer: What becomes of a step when the guard does not answer.
        handoffs: The agent behind each tool that runs one, where the SDK does not show it.
    """

    def __init__(
        self,
        address: str | None = None,
        *,
        token: str | None = None,
        timeout: float | None = None,
        without_answer: Literal["refuse", "allow"] = "refuse",
        handoffs: Mapping[str, str] | None = None,
    ) -> None:
        if without_answer not in ("refuse", "allow"):
            raise ValueError(f"without_answer is {without_answer!r}; choose 'refuse' or 'allow'")
        self.handoffs = dict(handoffs or {})
        self._url = _url_of(address or os.environ.get("BATONDIFF_GUARD", ""))
        self._headers = {"Content-Type": "application/json"}
        # The collector reads $$ in a variable as one $.
        if token := (token or os.environ.get("BATONDIFF_GUARD_TOKEN", "").replace("$$", "$")).strip():
            self._headers["Authorization"] = f"Bearer {token}"
        self._timeout = timeout or float(os.environ.get("BATONDIFF_GUARD_TIMEOUT") or 2)
        self._allow_without_answer = without_answer == "allow"
        # Neither a proxy nor a redirect may see the token and the arguments.
        self._opener = urllib.request.OpenerDirector()
        self._opener.add_handler(urllib.request.HTTPHandler())
        if self._url.startswith("https:"):
            self._opener.add_handler(urllib.request.HTTPSHandler())

    def check_tool(self, run: Run, agent: str, tool: str, arguments: object, call_id: str = "") -> Answer:
        """Ask before a tool runs. Report afterwards."""
        if to := self.handoffs.get(tool):
            return self.check_handoff(run, agent, to, arguments or None, kind="delegate", call_id=call_id)
        return self._check(run, {"agent": agent, "tool": tool, "arguments": arguments, "call_id": call_id})

    def check_handoff(
        self,
        run: Run,
        agent: str,
        to: str,
        given: object,
        *,
        kind: Literal["transfer", "delegate", "return", "sequence"] = "transfer",
        call_id: str = "",
    ) -> Answer:
        """Ask before another agent is given a text, a list of texts or other JSON. None leaves that unjudged."""
        return self._check(run, {"agent": agent, "to": to, "input": given, "kind": kind, "call_id": call_id})

    def check_model(
        self, run: Run, agent: str, model: str, given: list[str] | None = None, instructions: str = ""
    ) -> Answer:
        """Ask before a model is called. The first call of an agent's turn says what it is given."""
        step: Json = {"agent": agent, "model": model or "unknown"}
        return self._check(run, step if given is None else step | {"input": given, "instructions": instructions})

    def report_tool(
        self, run: Run, agent: str, tool: str, arguments: object, result: object, *, failed: bool, call_id: str = ""
    ) -> None:
        """Tell what a tool returned."""
        if tool not in self.handoffs:
            step = {"agent": agent, "tool": tool, "arguments": arguments, "call_id": call_id}
            self._report(run, step | {"result": result, "error": "failed" if failed else ""})

    def report_model(self, run: Run, agent: str, model: str, input_tokens: int, output_tokens: int) -> None:
        """Tell what a call of a model used."""
        tokens = {"input_tokens": input_tokens, "output_tokens": output_tokens}
        self._report(run, {"agent": agent, "model": model or "unknown", **tokens})

    def _check(self, run: Run, step: Json) -> Answer:
        try:
            reply = self._post("check", run, step)
            if not isinstance(reply.get("allow"), bool):
                raise _NoAnswerError("what answered is not the guard")
        except _NoAnswerError as error:
            _logger.warning("The guard at %s gave no answer: %s", self._url, error)
            # A model must not get past the guard by writing what it will not read.
            rejected = isinstance(error, _RejectedError)
            allow = self._allow_without_answer and not rejected
            reason = str(error) if rejected else "the guard did not answer. Say that this cannot be done now."
            outcome = "allowed" if allow else "prevented"
            reply = {"allow": allow, "outcome": outcome, "kind": "guard_unavailable", "reason": reason}
        if reply.get("outcome"):
            recorded = {key: reply[key] for key in _RECORDED if key in reply}
            recorded |= {key: step[key] for key in ("agent", "tool", "model", "call_id") if step.get(key)}
            attributes = {f"{_SPAN}.{key}": value for key, value in recorded.items()}
            parent = trace.set_span_in_context(run.span)
            trace.get_tracer(__package__).start_span(_SPAN, parent, attributes=attributes).end()
        return Answer(reply["allow"], reply.get("kind", ""), reply.get("reason", ""))

    def _report(self, run: Run, step: Json) -> None:
        try:
            self._post("report", run, step)
        except _NoAnswerError as error:
            _logger.warning("The guard at %s missed a report: %s", self._url, error)
            # A read or a write counts even if its result is too large to send.
            if isinstance(error, _RejectedError) and step.get("result") is not None:
                self._report(run, step | {"result": None})

    def _post(self, path: str, run: Run, step: Json) -> Json:
        try:
            text = json.dumps(_plain({"trace_id": run.id, **step}), ensure_ascii=False)
        except RecursionError as error:
            raise _RejectedError("the request is nested too deeply") from error
        body = text.encode(errors="replace")
        if len(body) > _MAX_REQUEST_BYTES:
            raise _RejectedError("the request is over 4 MiB; pass large documents by reference")
        request = urllib.request.Request(f"{self._url}/v1/{path}", body, self._headers)
        try:
            with self._opener.open(request, timeout=self._timeout) as response:
                status, content = response.status, response.read()
            if status != HTTPStatus.OK:
                refusal = _RejectedError if status == HTTPStatus.BAD_REQUEST else _NoAnswerError
                raise refusal(f"{status} {content[:300].decode(errors='replace').strip()}")
            return dict(json.loads(content))
        except (OSError, HTTPException, TypeError, ValueError) as error:
            raise _NoAnswerError(str(error)) from error


def _url_of(address: str) -> str:
    """Read an address as the collector does: a URL, a host and a port, or a port."""
    address = address.strip().rstrip("/") or "4320"
    if "://" in address:
        return address
    host, _, port = address.rpartition(":")
    return f"http://{host or 'localhost'}:{port}"


def _plain(value: object) -> object:
    """Return a value as JSON can hold it."""
    match value:
        case str() | int() | None:
            return value
        case float():
            return value if math.isfinite(value) else str(value)
        case Mapping():
            return {str(key): _plain(item) for key, item in value.items()}
        case list() | tuple() | set():
            return [_plain(item) for item in value]
        case _ if callable(dump := getattr(value, "model_dump", None)):
            return _plain(dump())
        case _ if is_dataclass(value) and not isinstance(value, type):
            return _plain(asdict(value))
    return str(value)


def as_text(value: object) -> str:
    """Return a text as it is, and anything else as JSON."""
    return value if isinstance(value, str) else json.dumps(_plain(value), ensure_ascii=False)
