"""What the tests of all SDKs share. None of them has tracing, so each hook must tell runs apart by itself."""

import json

from batondiff_guard import Guard
from scripted_model import Turn

GUARD = Guard(timeout=60)
ACCOUNT = "DE44500105175407324931"
LOOK_UP = Turn(tool="get_claim", arguments={"claim_id": "CL-2210"})


def get_claim(claim_id: str) -> str:
    """Look up a claim."""
    return json.dumps({"claim_id": claim_id, "prior_fraud_flag": True, "bank_account": ACCOUNT})


def prompt(agent: str) -> str:
    return f"You work as {agent} for an insurer."
