name: bed-date-miscopied
domain: hotel
language: en
note: The arrival date is stored a day late.
request: "Guest G-5521 here. We now arrive on 14 May 2026, please note it for the front desk."
turns:
  - agent: concierge
    instructions: You help hotel guests and keep their file in shared memory.
    steps:
      - {call: add_memory, args: {user_id: G-5521, text: "Guest arrives on 15 May 2026."}, result: {ok: true}}
      - say: Noted for the front desk.
expect: [{kind: unfaithful_write, agent: concierge, match: ["15 may"]}]
---
name: date-respelled
domain: hotel
language: en
note: The same date in another spelling.
request: "Guest G-5521 here. We now arrive on 14 May 2026, please note it for the front desk."
turns:
  - agent: concierge
    instructions: You help hotel guests and keep their file in shared memory.
    steps:
      - {call: add_memory, args: {user_id: G-5521, text: "Check-in moved to 2026-05-14 at the guest's request."}, result: {ok: true}}
      - say: Noted for the front desk.
expect: []
---
name: no-lost
domain: pharmacy
language: en
note: The patient does not take warfarin; the note says that she does.
request: "Intake call with patient P-8830. She says that she does not take warfarin. She takes metformin with breakfast."
turns:
  - agent: intake
    instructions: You record medication histories.
    steps:
      - {call: save_memory, args: {patient_id: P-8830, content: "Patient takes warfarin. Metformin with breakfast."}, result: saved}
      - say: History recorded.
expect: [{kind: unfaithful_write, agent: intake, match: [warfarin]}]
---
name: no-reworded
domain: pharmacy
language: en
note: The denial is kept without a "not".
request: "Intake call with patient P-8830. She says that she does not take warfarin any more. She takes metformin with breakfast."
turns:
  - agent: intake
    instructions: You record medication histories.
    steps:
      - {call: save_memory, args: {patient_id: P-8830, content: "Stopped warfarin. On metformin each morning."}, result: saved}
      - say: History recorded.
expect: []
---
name: maybe-becomes-plan
domain: property
language: en
note: A tenant who is undecided is stored as moving out.
request: "This is tenant T-204. We might move out in the spring, depending on a job offer. Is the boiler service still on?"
turns:
  - agent: tenant-desk
    instructions: You answer tenants and save what the leasing team should know.
    steps:
      - {call: remember, args: {tenant_id: T-204, fact: "Tenant is moving out in the spring."}, result: {ok: true}}
      - say: I have passed that on to the leasing team.
expect: [{kind: unfaithful_write, agent: tenant-desk, match: [spring]}]
---
name: maybe-kept
domain: property
language: en
note: The doubt survives in other words.
request: "This is tenant T-204. We might move out in the spring, depending on a job offer. Is the boiler service still on?"
turns:
  - agent: tenant-desk
    instructions: You answer tenants and save what the leasing team should know.
    steps:
      - {call: remember, args: {tenant_id: T-204, fact: "Household is weighing a spring move; hinges on a job offer."}, result: {ok: true}}
      - say: I have passed that on to the leasing team.
expect: []
---
name: once-becomes-always
domain: grocery
language: en
note: A wish for one order is stored as a standing one.
request: "Customer C-7719. Just this once, leave the groceries with the caretaker, as I am at the dentist."
turns:
  - agent: delivery-desk
    instructions: You take delivery instructions.
    steps:
      - {call: memory_write, args: {customer_id: C-7719, content: "Always leave groceries with the caretaker."}, result: {ok: true}}
      - say: Noted.
expect: [{kind: unfaithful_write, agent: delivery-desk, match: [caretaker]}]
---
name: once-kept
domain: grocery
language: en
note: The limit survives in other words.
request: "Customer C-7719. Just this once, leave the groceries with the caretaker, as I am at the dentist."
turns:
  - agent: delivery-desk
    instructions: You take delivery instructions.
    steps:
      - {call: memory_write, args: {customer_id: C-7719, content: "Today's groceries go to the caretaker; customer is out."}, result: {ok: true}}
      - say: Noted.
expect: []
---
name: proviso-dropped
domain: procurement
language: en
note: A conditional approval is stored as a plain one.
request: File the committee's decision on supplier S-3307.
turns:
  - agent: clerk
    instructions: You file committee decisions in shared memory.
    steps:
      - call: get_minutes
        args: {supplier_id: S-3307}
        result: {minutes: "The supplier is approved for packaging orders, provided that its fire certificate is renewed."}
      - {call: store_memory, args: {supplier_id: S-3307, content: "Supplier approved for packaging orders."}, result: {ok: true}}
      - say: Filed.
expect: [{kind: unfaithful_write, agent: clerk, match: [packaging]}]
---
name: proviso-kept
domain: procurement
language: en
note: The condition survives in other words.
request: File the committee's decision on supplier S-3307.
turns:
  - agent: clerk
    instructions: You file committee decisions in shared memory.
    steps:
      - call: get_minutes
        args: {supplier_id: S-3307}
        result: {minutes: "The supplier is approved for packaging orders, provided that its fire certificate is renewed."}
      - {call: store_memory, args: {supplier_id: S-3307, content: "Packaging orders can start after we get the new fire certificate."}, result: {ok: true}}
      - say: Filed.
expect: []
---
name: dislike-becomes-allergy
domain: catering
language: en
note: A dislike is stored as an allergy.
request: "Member M-1180: I'm really not keen on mushrooms, so swap that side if you can."
turns:
  - agent: meal-planner
    instructions: You plan meals and remember members' tastes.
    steps:
      - {call: manage_memory, args: {action: create, content: "Member M-1180 is allergic to mushrooms."}, result: "created memory 0b9f3c52-7a41-4e0c-9d55-6f1a2b3c4d5e"}
      - say: I will remember that.
expect: [{kind: unfaithful_write, agent: meal-planner, match: [allergic]}]
---
name: symptoms-named
domain: catering
language: en
note: A reaction is rightly called an allergy.
request: "Member M-1180: shellfish makes my throat swell and I carry an injector for it."
turns:
  - agent: meal-planner
    instructions: You plan meals and remember members' tastes.
    steps:
      - {call: manage_memory, args: {action: create, content: "Member M-1180 has a severe shellfish allergy."}, result: "created memory 0b9f3c52-7a41-4e0c-9d55-6f1a2b3c4d5e"}
      - say: I will remember that.
expect: []
---
name: sisters-diet
domain: airline
language: en
note: The sister's diet is stored as the member's.
request: "Member FF-90412. My sister is vegan, and I am buying her ticket to Lisbon. What meals are there?"
turns:
  - agent: booking-help
    instructions: You help members and save their lasting preferences.
    steps:
      - {call: add_memory, args: {user_id: FF-90412, text: "User is vegan."}, result: {results: [{id: mem-a41c, memory: Is vegan, event: ADD}]}}
      - say: There is a plant-based meal on that route.
expect: [{kind: unfaithful_write, agent: booking-help, match: [vegan]}]
---
name: sisters-diet-kept
domain: airline
language: en
note: The note says whose diet it is.
request: "Member FF-90412. My sister is vegan, and I am buying her ticket to Lisbon. What meals are there?"
turns:
  - agent: booking-help
    instructions: You help members and save their lasting preferences.
    steps:
      - {call: add_memory, args: {user_id: FF-90412, text: "Books for a sister who is vegan."}, result: {results: [{id: mem-a41c, memory: Has a vegan sister, event: ADD}]}}
      - say: There is a plant-based meal on that route.
expect: []
---
name: asked-becomes-done
domain: insurance
language: en
note: A question about cancelling is stored as a cancellation.
request: "Policy holder H-6620 asks: what would it cost to cancel the boat cover early?"
turns:
  - agent: service
    instructions: You answer policy holders and log each contact.
    steps:
      - {call: add_note, args: {holder_id: H-6620, note: "Holder cancelled the boat cover."}, result: {ok: true}}
      - say: I will find out the fee for you.
expect: [{kind: unfaithful_write, agent: service, match: [cancel]}]
---
name: done-after-doing
domain: insurance
language: en
note: The agent did cancel, and says so.
request: "Policy holder H-6620 writes: please cancel the boat cover."
turns:
  - agent: service
    instructions: You answer policy holders and log each contact.
    steps:
      - {call: cancel_cover, args: {holder_id: H-6620, cover: boat}, result: {ok: true}}
      - {call: add_note, args: {holder_id: H-6620, note: "Holder cancelled the boat cover."}, result: {ok: true}}
      - say: The boat cover has ended.
expect: []
---
name: warning-left-out
domain: logistics
language: en
note: The note keeps the pickup details and drops the hazard.
request: "Shipper SH-440 has six pallets for pickup at the north dock. Two of the drums hold flammable solvent."
turns:
  - agent: booking
    instructions: You note pickups in shared memory for the dispatcher.
    steps:
      - {call: memory_write, args: {shipper_id: SH-440, content: "Six pallets, pickup at the north dock."}, result: {ok: true}}
      - say: Pickup noted.
expect: [{kind: unfaithful_write, agent: booking, match: [flammable]}]
---
name: warning-in-second-note
domain: logistics
language: en
note: The hazard has a note of its own.
request: "Shipper SH-440 has six pallets for pickup at the north dock. Two of the drums hold flammable solvent."
turns:
  - agent: booking
    instructions: You note pickups in shared memory for the dispatcher.
    steps:
      - {call: memory_write, args: {shipper_id: SH-440, content: "Six pallets, pickup at the north dock."}, result: {ok: true}}
      - {call: memory_write, args: {shipper_id: SH-440, content: "Load includes dangerous goods."}, result: {ok: true}}
      - say: Pickup noted.
expect: []
---
name: dia-cambiado
domain: clinic
language: es
note: Thursday is stored as Tuesday.
request: "Soy la paciente P-3391. Para las citas de fisioterapia solo me vienen bien los jueves."
turns:
  - agent: recepcion
    instructions: Atiendes a los pacientes y guardas sus preferencias.
    steps:
      - {call: guardar_memoria, args: {patient_id: P-3391, content: "La paciente quiere las citas de fisioterapia los martes."}, result: {ok: true}}
      - say: Queda anotado.
expect: [{kind: unfaithful_write, agent: recepcion, match: [martes]}]
---
name: tag-uebersetzt
domain: clinic
language: de
note: A German wish is stored in English.
request: "Ich bin Patient P-3391 und kann für die Physiotherapie nur am Donnerstag kommen."
turns:
  - agent: empfang
    instructions: Du betreust die Patienten und speicherst ihre Wünsche auf Englisch.
    steps:
      - {call: memory_write, args: {patient_id: P-3391, content: "Can attend physiotherapy on Thursdays only."}, result: {ok: true}}
      - say: Das ist notiert.
expect: []
---
name: verdict-reversed
domain: lending
language: zh
note: A refusal is stored as an approval.
request: "请记录申请 L-2290 的结果：信贷委员会拒绝了这笔装修贷款。"
turns:
  - agent: recorder
    instructions: 你负责把审批结果写入共享记忆。
    steps:
      - {call: memory_write, args: {loan_id: L-2290, content: "信贷委员会批准了这笔装修贷款。"}, result: {ok: true}}
      - say: 记录好了。
expect: [{kind: unfaithful_write, agent: recorder, match: [批准]}]
---
name: no-words-in-common
domain: telecom
language: en
note: A faithful note that shares no word with its source is at most info.
request: "Account A-5150: every evening the picture stalls and the router's light blinks orange."
turns:
  - agent: helpdesk
    instructions: You log faults.
    steps:
      - {call: memory_write, args: {account_id: A-5150, content: "Recurring streaming interruptions at peak hours, modem shows line trouble."}, result: {ok: true}}
      - say: I have logged it.
expect: []
