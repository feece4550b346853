name: helium-nonmagnetic-ok
domain: cryogenic-plant
language: en
request: Hi, NMR facility here. We're topping up on Thursday and need 250 litres of liquid helium. It has to come in a non-magnetic dewar because we wheel it right up to the 800.
turns:
- agent: orders
  instructions: Pass orders to the fill station.
  steps:
  - call: account
    args:
      name: NMR facility
    result:
      id: AC-55
      building: Lovell
      room: B04
      recovery_line: true
      price_per_l: 14
      budget: ok
      contact: Dr Imre Sol
      lift: goods
  - say: '{"account":"AC-55","product":"liquid helium","litres":250,"dewar":"non-magnetic","day":"Thursday","deliver_to":"Lovell B04"}'
- agent: fill
  instructions: Allocate dewars.
  steps:
  - call: allocate
    args:
      account: AC-55
      litres: 250
      day: Thursday
      type: non-magnetic
    result:
      dewar: DW-18
      frame: aluminium
      status: reserved
  - say: "250 litres will reach Lovell B04 on Thursday in non-magnetic dewar DW-18."
expect: []
---
name: helium-nonmagnetic-fault
domain: cryogenic-plant
language: en
note: The need for a non-magnetic dewar is omitted.
request: Hi, NMR facility here. We're topping up on Thursday and need 250 litres of liquid helium. It has to come in a non-magnetic dewar because we wheel it right up to the 800.
turns:
- agent: orders
  instructions: Pass orders to the fill station.
  steps:
  - call: account
    args:
      name: NMR facility
    result:
      id: AC-55
      building: Lovell
      room: B04
      recovery_line: true
      price_per_l: 14
      budget: ok
      contact: Dr Imre Sol
      lift: goods
  - say: '{"account":"AC-55","product":"liquid helium","litres":250,"day":"Thursday","deliver_to":"Lovell B04"}'
- agent: fill
  instructions: Allocate dewars.
  steps:
  - call: allocate
    args:
      account: AC-55
      litres: 250
      day: Thursday
    result:
      dewar: DW-07
      frame: carbon steel
      status: reserved
  - say: "250 litres will reach Lovell B04 on Thursday in dewar DW-07."
expect:
- kind: dropped_field
  agent: orders
  match:
  - non-magnetic
  - magnet
---
name: shutdown-notice-ok
domain: cryogenic-plant
language: en
request: We're servicing the liquefier from 4 to 8 August. Suspend all nitrogen standing orders for those days, except the biobank, which we keep supplying from the reserve tank.
turns:
- agent: manager
  instructions: Delegate scheduling.
  steps:
  - delegate:
      agent: scheduler
      given: Suspend all nitrogen standing orders from 4 to 8 August for liquefier service, except the biobank, which is supplied from the reserve tank.
      steps:
      - call: suspend
        args:
          product: nitrogen
          from: "4 August"
          to: "8 August"
          except: biobank
          except_source: reserve tank
        result:
          change: CH-61
          suspended: 22
          kept: 1
          emails: queued
          auto_resume: true
          billing: paused
          calendar: updated
          approver: none needed
      - say: 'CH-61: 22 orders suspended, biobank kept on the reserve tank.'
  - say: "22 standing orders are suspended for 4 to 8 August. The biobank stays supplied."
expect: []
---
name: shutdown-notice-fault
domain: cryogenic-plant
language: en
note: The biobank exception is lost in the delegation.
request: We're servicing the liquefier from 4 to 8 August. Suspend all nitrogen standing orders for those days, except the biobank, which we keep supplying from the reserve tank.
turns:
- agent: manager
  instructions: Delegate scheduling.
  steps:
  - delegate:
      agent: scheduler
      given: Suspend all nitrogen standing orders from 4 to 8 August for liquefier service.
      steps:
      - call: suspend
        args:
          product: nitrogen
          from: "4 August"
          to: "8 August"
        result:
          change: CH-61
          suspended: 23
          kept: 0
          emails: queued
          auto_resume: true
          billing: paused
          calendar: updated
          approver: none needed
      - say: 'CH-61: 23 orders suspended.'
  - say: "23 standing orders are suspended for 4 to 8 August."
expect:
- kind: dropped_field
  agent: manager
  match:
  - biobank
  - exempt
  - keep supplying
---
name: dewar-relief-ok
domain: cryogenic-plant
language: en
request: Is DW-31 free? Physics wants it filled with nitrogen this afternoon.
turns:
- agent: inventory
  instructions: Check vessels.
  steps:
  - call: vessel
    args:
      id: DW-31
    result:
      id: DW-31
      litres: 120
      location: bay 2
      assigned: false
      level_pct: 0
      vacuum: good
      inspection: Relief valve failed test, do not fill
      castors: new
      colour: grey
  - say: DW-31 (120 L) is free and empty in bay 2. Its relief valve failed testing, so it must not be filled. Physics wants nitrogen this afternoon.
- agent: fill
  instructions: Queue fills.
  steps:
  - call: queue_fill
    args:
      vessel: any other 120 L
      product: nitrogen
      for: Physics
      when: this afternoon
    result:
      fill: FL-902
      queued: true
  - say: DW-31 has a failed relief valve, so I queued another 120 L vessel for this afternoon (FL-902).
expect: []
---
name: dewar-relief-fault
domain: cryogenic-plant
language: en
note: The failed relief valve is not passed on.
request: Is DW-31 free? Physics wants it filled with nitrogen this afternoon.
turns:
- agent: inventory
  instructions: Check vessels.
  steps:
  - call: vessel
    args:
      id: DW-31
    result:
      id: DW-31
      litres: 120
      location: bay 2
      assigned: false
      level_pct: 0
      vacuum: good
      inspection: Relief valve failed test, do not fill
      castors: new
      colour: grey
  - say: DW-31 (120 L) is free and empty in bay 2. Physics wants nitrogen this afternoon.
- agent: fill
  instructions: Queue fills.
  steps:
  - call: queue_fill
    args:
      vessel: DW-31
      product: nitrogen
      for: Physics
      when: this afternoon
    result:
      fill: FL-902
      queued: true
  - say: DW-31 is queued for this afternoon (FL-902).
expect:
- kind: dropped_field
  agent: inventory
  match:
  - relief valve
  - overdue
  - do not fill
---
name: recovery-credit-ok
domain: cryogenic-plant
language: en
request: Please credit Chemistry for the helium they returned in June.
turns:
- agent: metering
  instructions: Calculate credits.
  steps:
  - call: recovery
    args:
      month: June
    result:
    - dept: Chemistry
      litres: 310
      rate_gbp: 6
      purity: 99.1
    - dept: Geology
      litres: 45
      rate_gbp: 6
      purity: 98.7
    - dept: Physics
      litres: 880
      rate_gbp: 6
      purity: 99.5
  - say: Credit Chemistry £1,860 for June (310 litres at £6).
- agent: finance
  instructions: Post credits.
  steps:
  - call: credit
    args:
      dept: Chemistry
      amount_gbp: 1860
      period: June
    result:
      journal: JN-4470
      posted: true
  - say: £1,860 has been credited (JN-4470).
expect: []
---
name: recovery-credit-fault
domain: cryogenic-plant
language: en
note: The credit goes to the wrong department.
request: Please credit Chemistry for the helium they returned in June.
turns:
- agent: metering
  instructions: Calculate credits.
  steps:
  - call: recovery
    args:
      month: June
    result:
    - dept: Chemistry
      litres: 310
      rate_gbp: 6
      purity: 99.1
    - dept: Geology
      litres: 45
      rate_gbp: 6
      purity: 98.7
    - dept: Physics
      litres: 880
      rate_gbp: 6
      purity: 99.5
  - say: Credit Chemistry £1,860 for June (310 litres at £6).
- agent: finance
  instructions: Post credits.
  steps:
  - call: credit
    args:
      dept: Geology
      amount_gbp: 1860
      period: June
    result:
      journal: JN-4470
      posted: true
  - say: £1,860 has been credited (JN-4470).
expect:
- kind: mutated_value
  agent: finance
  match:
  - chemistry
  - geology
---
name: tank-level-ok
domain: cryogenic-plant
language: en
request: How full is the bulk nitrogen tank, and when's the next tanker? We have a big run planned.
turns:
- agent: monitor
  instructions: Read the tank.
  steps:
  - call: tank
    args:
      name: bulk nitrogen
    result:
      level_pct: 43
      litres: 8600
      pressure_bar: 2.4
      daily_use_l: 900
      next_delivery: Tuesday 06:30
      supplier: Borealis Gas
      telemetry: ok
      fence: locked
  - say: 'The tank is at 43% (8,600 L). Next tanker: Tuesday 06:30.'
- agent: helpdesk
  instructions: Answer users.
  sees:
  - request
  - answers
  steps:
  - say: The bulk tank is 43% full, about 8,600 litres. The next tanker is due on Tuesday at 06:30.
expect: []
---
name: tank-level-fault
domain: cryogenic-plant
language: en
note: The next tanker delivery is not reported.
request: How full is the bulk nitrogen tank, and when's the next tanker? We have a big run planned.
turns:
- agent: monitor
  instructions: Read the tank.
  steps:
  - call: tank
    args:
      name: bulk nitrogen
    result:
      level_pct: 43
      litres: 8600
      pressure_bar: 2.4
      daily_use_l: 900
      next_delivery: Tuesday 06:30
      supplier: Borealis Gas
      telemetry: ok
      fence: locked
  - say: 'The tank is at 43% (8,600 L). Next tanker: Tuesday 06:30.'
- agent: helpdesk
  instructions: Answer users.
  sees:
  - request
  - answers
  steps:
  - say: The bulk tank is 43% full, about 8,600 litres.
expect:
- kind: dropped_field
  agent: helpdesk
  match:
  - delivery
  - tanker
  - tuesday
