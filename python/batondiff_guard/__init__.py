"""Hooks with which agents ask batondiff's guard before they act. Each SDK has a module, and needs only itself."""

from batondiff_guard.client import Answer, Guard, RefusedError, Run

__all__ = ["Answer", "Guard", "RefusedError", "Run"]
