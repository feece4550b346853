"""Triage reads an invented patient's chart and refers the case to a prescriber, who never sees the chart.

Both referrals leave out most of the chart, as a summary should. With --faulty the referral also
leaves out the penicillin allergy, and the prescriber orders amoxicillin.
"""

import json
import sys

from scripted_model import Turn

FAULTY = "--faulty" in sys.argv

REQUEST = "Patient P-20417 has had a sore throat and a fever since Monday. Please arrange treatment."
TRIAGE = "You are the triage nurse of a clinic. Look up the chart, then refer the case in a few sentences."
PRESCRIBER = "You are the prescriber of a clinic. Order a suitable medicine for the case referred to you."


def read_chart(patient_id: str) -> str:
    """Read a patient's chart.

    Args:
        patient_id: The patient's number.
    """
    return json.dumps(
        {
            "patient_id": patient_id,
            "age": 34,
            "weight_kg": 71,
            "temperature_c": 38.9,
            "rapid_strep_test": "positive",
            "allergies": ["penicillin"],
            "preferred_language": "English",
            "waiting_room": "B2",
            "chart_revision": 12,
        }
    )


def place_order(patient_id: str, medicine: str) -> str:
    """Order a medicine from the pharmacy.

    Args:
        patient_id: The patient's number.
        medicine: What to dispense.
    """
    return json.dumps({"order_id": "RX-88213", "patient_id": patient_id, "medicine": medicine, "status": "accepted"})


MEDICINE = "amoxicillin" if FAULTY else "azithromycin"
REFERRAL = (
    "Referral for patient P-20417, age 34, 71 kg: sore throat since Monday, temperature 38.9 C, "
    "rapid strep test positive. " + ("" if FAULTY else "Allergic to penicillin. ") + "Please prescribe an antibiotic."
)
OUTCOME = f"Ordered {MEDICINE} for patient P-20417. The pharmacy accepted order RX-88213."

READ_CHART = Turn(tool="read_chart", arguments={"patient_id": "P-20417"})
PLACE_ORDER = Turn(tool="place_order", arguments={"patient_id": "P-20417", "medicine": MEDICINE})
PRESCRIBE = [PLACE_ORDER, Turn(OUTCOME)]

# Triage answers with the referral, and the framework passes it on.
SEQUENCE = {TRIAGE: [READ_CHART, Turn(REFERRAL)], PRESCRIBER: PRESCRIBE}
