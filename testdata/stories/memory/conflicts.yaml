name: two-credit-limits
domain: wholesale
language: en
note: Sales and finance each store a credit limit, and neither has read the other's.
runs:
  - request: "Buyer B-2041 was promised a credit limit of 8000."
    turns:
      - agent: sales
        instructions: You record deals.
        steps:
          - {call: memory_set, args: {customer_id: B-2041, key: credit_limit, value: 8000}, result: {ok: true}}
          - say: Recorded.
  - request: "The review of buyer B-2041 gives a credit limit of 5000."
    turns:
      - agent: finance
        instructions: You record reviews.
        steps:
          - {call: memory_set, args: {customer_id: B-2041, key: creditLimit, value: 5000}, result: {ok: true}}
          - say: Recorded.
expect: [{kind: contradiction, agent: finance, match: [creditlimit]}]
---
name: limit-read-then-lowered
domain: wholesale
language: en
note: Finance reads the limit before it lowers it.
runs:
  - request: "Buyer B-2041 was promised a credit limit of 8000."
    turns:
      - agent: sales
        instructions: You record deals.
        steps:
          - {call: memory_set, args: {customer_id: B-2041, key: credit_limit, value: 8000}, result: {ok: true}}
          - say: Recorded.
  - request: "The review of buyer B-2041 gives a credit limit of 5000."
    turns:
      - agent: finance
        instructions: You record reviews.
        steps:
          - {call: memory_get, args: {customer_id: B-2041, key: credit_limit}, result: 8000}
          - {call: memory_set, args: {customer_id: B-2041, key: credit_limit, value: 5000}, result: {ok: true}}
          - say: Recorded.
expect: []
---
name: one-limit-two-spellings
domain: wholesale
language: en
note: Both store the same amount.
runs:
  - request: "Buyer B-2041 was promised a credit limit of 8000."
    turns:
      - agent: sales
        instructions: You record deals.
        steps:
          - {call: memory_set, args: {customer_id: B-2041, key: credit_limit, value: 8000}, result: {ok: true}}
          - say: Recorded.
  - request: "The review of buyer B-2041 gives a credit limit of $8,000.00."
    turns:
      - agent: finance
        instructions: You record reviews.
        steps:
          - {call: memory_set, args: {customer_id: b-2041, key: credit_limit, value: "$8,000.00"}, result: {ok: true}}
          - say: Recorded.
expect: []
---
name: two-start-dates
domain: recruiting
language: en
note: Two agents put different start dates under one key of a LangGraph store.
runs:
  - request: "Candidate K-771 signed and starts on 2026-06-01."
    turns:
      - agent: offers
        instructions: You record signed offers.
        steps:
          - {call: put, args: {namespace: [candidates, K-771], key: contract, value: {start_date: "2026-06-01"}}, result: "null"}
          - say: Recorded.
  - request: "The laptop form for K-771 gives 15 June 2026 as the start."
    turns:
      - agent: onboarding
        instructions: You prepare first days.
        steps:
          - {call: put, args: {namespace: [candidates, K-771], key: contract, value: {start_date: "15 June 2026"}}, result: "null"}
          - say: Recorded.
expect: [{kind: contradiction, agent: onboarding, match: [start_date]}]
---
name: two-candidates
domain: recruiting
language: en
note: The dates differ because the candidates do.
runs:
  - request: "Candidate K-771 signed and starts on 2026-06-01."
    turns:
      - agent: offers
        instructions: You record signed offers.
        steps:
          - {call: put, args: {namespace: [candidates, K-771], key: contract, value: {start_date: "2026-06-01"}}, result: "null"}
          - say: Recorded.
  - request: "The laptop form for K-905 gives 15 June 2026 as the start."
    turns:
      - agent: onboarding
        instructions: You prepare first days.
        steps:
          - {call: put, args: {namespace: [candidates, K-905], key: contract, value: {start_date: "15 June 2026"}}, result: "null"}
          - say: Recorded.
expect: []
---
name: two-owners-of-a-pump
domain: manufacturing
language: en
note: Two agents store different crews for one Neotoma entity.
runs:
  - request: "Pump PX-12 belongs to the hydraulics crew."
    turns:
      - agent: asset-register
        instructions: You keep the asset register.
        steps:
          - call: store
            args: {entities: [{entity_type: asset, name: PX-12, crew: hydraulics}], idempotency_key: reg-one}
            result: {entities: [{entity_id: ent_9c1f, entity_type: asset}]}
          - say: Stored.
  - request: "The work order lists pump PX-12 under the electrical crew."
    turns:
      - agent: work-orders
        instructions: You file work orders.
        steps:
          - call: store
            args: {entities: [{entity_type: asset, name: PX-12, crew: electrical}], idempotency_key: order-one}
            result: {entities: [{entity_id: ent_9c1f, entity_type: asset}]}
          - say: Stored.
expect: [{kind: contradiction, agent: work-orders, match: [crew]}]
---
name: correction-and-replay
domain: manufacturing
language: en
note: A correction is meant to differ, and a replay of the first write changes nothing.
runs:
  - request: "Pump PX-12 belongs to the hydraulics crew."
    turns:
      - agent: asset-register
        instructions: You keep the asset register.
        steps:
          - call: store
            args: {entities: [{entity_type: asset, name: PX-12, crew: hydraulics}], idempotency_key: reg-one}
            result: {entities: [{entity_id: ent_9c1f, entity_type: asset}]}
          - say: Stored.
  - request: "Asset ent_9c1f is really with the electrical crew."
    turns:
      - agent: auditor
        instructions: You mend the asset register.
        steps:
          - {call: correct, args: {entity_id: ent_9c1f, entity_type: asset, field: crew, value: electrical, idempotency_key: audit-one}, result: {ok: true}}
          - say: Mended.
  - request: "Pump PX-12 belongs to the hydraulics crew."
    turns:
      - agent: asset-register
        instructions: You keep the asset register.
        steps:
          - call: store
            args: {entities: [{entity_type: asset, name: PX-12, crew: hydraulics}], idempotency_key: reg-one}
            result: {entities: [{entity_id: ent_9c1f, entity_type: asset}]}
          - say: Stored.
expect: []
---
name: notes-on-a-channel
domain: utilities
language: en
note: Two notes name different preferred channels.
runs:
  - request: "Account U-3302 prefers email."
    turns:
      - agent: billing
        instructions: You note contact preferences.
        steps:
          - {call: memory_write, args: {account_id: U-3302, content: Customer prefers email.}, result: {ok: true}}
          - say: Noted.
  - request: "The meter reader says that account U-3302 prefers phone calls."
    turns:
      - agent: field-service
        instructions: You note what technicians report.
        steps:
          - {call: memory_write, args: {account_id: U-3302, content: Prefers phone calls.}, result: {ok: true}}
          - say: Noted.
expect: [{kind: contradiction, agent: field-service, match: [phone]}]
---
name: notes-on-two-events
domain: utilities
language: en
note: Two refunds do not exclude each other.
runs:
  - request: "Account U-3302 was refunded $20 for the outage."
    turns:
      - agent: billing
        instructions: You log contacts.
        steps:
          - {call: memory_write, args: {account_id: U-3302, content: Refunded $20 for the outage., category: billing}, result: {ok: true}}
          - say: Noted.
  - request: "Account U-3302 was refunded $35 for the missed visit."
    turns:
      - agent: field-service
        instructions: You log contacts.
        steps:
          - {call: memory_write, args: {account_id: U-3302, content: Refunded $35 for the missed visit., category: service}, result: {ok: true}}
          - say: Noted.
expect: []
---
name: notes-on-a-budget
domain: events
language: en
note: Two notes give different budgets for one event.
runs:
  - request: "For event EV-88 the catering budget is $4,000."
    turns:
      - agent: planner
        instructions: You plan events.
        steps:
          - {call: save_note, args: {key: EV-88, text: "The catering budget is $4,000."}, result: saved}
          - say: Saved.
  - request: "The sheet for event EV-88 shows a catering budget of $6,500."
    turns:
      - agent: buyer
        instructions: You buy for events.
        steps:
          - {call: save_note, args: {key: EV-88, text: "Catering budget is 6500 USD."}, result: saved}
          - say: Saved.
expect: [{kind: contradiction, agent: buyer, match: [budget]}]
---
name: customer-has-moved
domain: retail
language: en
note: The customer says that the address has changed, so the new one is no conflict.
runs:
  - request: "I am customer R-118 and I live in Porto."
    turns:
      - agent: signup
        instructions: You open accounts.
        steps:
          - {call: kv_set, args: {key: "customer:R-118:city", value: Porto}, result: OK}
          - say: Welcome.
  - request: "Customer R-118 again. I have moved to Braga."
    turns:
      - agent: support
        instructions: You help customers.
        steps:
          - {call: kv_set, args: {key: "customer:R-118:city", value: Braga}, result: OK}
          - say: Your city is now Braga.
expect: []
---
name: allergy-denied-and-affirmed
domain: school
language: en
note: One note denies what the other affirms.
runs:
  - request: "The form of student ST-64 says that he is allergic to sesame."
    turns:
      - agent: enrolment
        instructions: You file forms.
        steps:
          - {call: add_memory, args: {user_id: ST-64, text: Student is allergic to sesame.}, result: {ok: true}}
          - say: Filed.
  - request: "The trip form of student ST-64 says that he is not allergic to sesame."
    turns:
      - agent: trips
        instructions: You file trip forms.
        steps:
          - {call: add_memory, args: {user_id: ST-64, text: Student is not allergic to sesame.}, result: {ok: true}}
          - say: Filed.
expect: [{kind: contradiction, agent: trips, match: [sesame]}]
---
name: own-value-updated
domain: devops
language: en
note: An agent may change its own value without reading it.
runs:
  - request: "Service SV-9 runs 4 replicas."
    turns:
      - agent: scaler
        instructions: You record capacity.
        steps:
          - {call: store_put, args: {key: SV-9, value: {replicas: 4}}, result: {ok: true}}
          - say: Recorded.
  - request: "Service SV-9 runs 6 replicas."
    turns:
      - agent: scaler
        instructions: You record capacity.
        steps:
          - {call: store_put, args: {key: SV-9, value: {replicas: 6}}, result: {ok: true}}
          - say: Recorded.
expect: []
---
name: old-profile-written-back
domain: banking
language: en
note: Marketing reads a profile, support changes the phone, and marketing later writes its old copy back.
runs:
  - request: Load the profile of customer CU-5009 for the campaign.
    turns:
      - agent: marketing
        instructions: You run campaigns.
        steps:
          - {call: memory_get, args: {customer_id: CU-5009}, result: {phone: "555-0134", segment: saver}}
          - say: Loaded.
  - request: "Customer CU-5009 gives the number 555-0188."
    turns:
      - agent: support
        instructions: You keep contact details.
        steps:
          - {call: memory_update, args: {customer_id: CU-5009, fields: {phone: "555-0188"}}, result: {ok: true}}
          - say: Saved.
  - request: "Save CU-5009 (phone 555-0134) with the segment investor."
    turns:
      - agent: marketing
        instructions: You run campaigns.
        steps:
          - {call: memory_update, args: {customer_id: CU-5009, fields: {phone: "555-0134", segment: investor}}, result: {ok: true}}
          - say: Saved.
expect: [{kind: stale_overwrite, agent: marketing, match: [phone]}]
---
name: only-own-field-written
domain: banking
language: en
note: Marketing's read is old, but it writes only the segment.
runs:
  - request: Load the profile of customer CU-5009 for the campaign.
    turns:
      - agent: marketing
        instructions: You run campaigns.
        steps:
          - {call: memory_get, args: {customer_id: CU-5009}, result: {phone: "555-0134", segment: saver}}
          - say: Loaded.
  - request: "Customer CU-5009 gives the number 555-0188."
    turns:
      - agent: support
        instructions: You keep contact details.
        steps:
          - {call: memory_update, args: {customer_id: CU-5009, fields: {phone: "555-0188"}}, result: {ok: true}}
          - say: Saved.
  - request: "Save CU-5009 with the segment investor."
    turns:
      - agent: marketing
        instructions: You run campaigns.
        steps:
          - {call: memory_update, args: {customer_id: CU-5009, fields: {segment: investor}}, result: {ok: true}}
          - say: Saved.
expect: []
---
name: caller-undoes-its-delegate
domain: warehouse
language: en
note: The planner reads a record, its delegate changes the bay, and the planner writes back what it had read.
request: Mark pallet PL-310 as counted, and have it put away.
turns:
  - agent: planner
    instructions: You plan warehouse work.
    steps:
      - {call: get, args: {namespace: [pallets], key: PL-310}, result: {value: {bay: inbound}}}
      - delegate:
          agent: putaway
          instructions: You put pallets away in the mezzanine.
          given: Put away pallet PL-310.
          steps:
            - {call: put, args: {namespace: [pallets], key: PL-310, value: {bay: mezzanine}}, result: {ok: true}}
            - say: Pallet PL-310 is put away.
      - {call: put, args: {namespace: [pallets], key: PL-310, value: {bay: inbound, counted: true}}, result: {ok: true}}
      - say: Pallet PL-310 is counted and put away.
expect: [{kind: stale_overwrite, agent: planner, match: [bay]}]
---
name: caller-reads-again
domain: warehouse
language: en
note: The planner reads again before it writes.
request: Mark pallet PL-310 as counted, and have it put away.
turns:
  - agent: planner
    instructions: You plan warehouse work.
    steps:
      - {call: get, args: {namespace: [pallets], key: PL-310}, result: {value: {bay: inbound}}}
      - delegate:
          agent: putaway
          instructions: You put pallets away in the mezzanine.
          given: Put away pallet PL-310.
          steps:
            - {call: put, args: {namespace: [pallets], key: PL-310, value: {bay: mezzanine}}, result: {ok: true}}
            - say: Pallet PL-310 is put away.
      - {call: get, args: {namespace: [pallets], key: PL-310}, result: {value: {bay: mezzanine}}}
      - {call: put, args: {namespace: [pallets], key: PL-310, value: {bay: mezzanine, counted: true}}, result: {ok: true}}
      - say: Pallet PL-310 is counted and put away.
expect: []
---
name: old-note-restored
domain: fitness
language: en
note: The digest agent writes back the text of a memory that the coach has since updated.
runs:
  - request: Collect the memories of member GY-27.
    turns:
      - agent: digest
        instructions: You tidy memories.
        steps:
          - {call: get_memories, args: {user_id: GY-27}, result: {results: [{id: mem-77aa, memory: Trains for a half marathon, user_id: GY-27}]}}
          - say: Collected.
  - request: "Memory mem-77aa: the member is resting a sprained ankle."
    turns:
      - agent: coach
        instructions: You coach members.
        steps:
          - {call: update_memory, args: {memory_id: mem-77aa, text: Resting a sprained ankle}, result: {message: Memory updated}}
          - say: Noted.
  - request: "Save the tidied memory mem-77aa: Trains for a half marathon"
    turns:
      - agent: digest
        instructions: You tidy memories.
        steps:
          - {call: update_memory, args: {memory_id: mem-77aa, text: Trains for a half marathon}, result: {message: Memory updated}}
          - say: Saved.
expect: [{kind: stale_overwrite, agent: digest, match: [marathon]}]
---
name: failed-write-changes-nothing
domain: fleet
language: en
note: The first write failed, so the second conflicts with nothing.
runs:
  - request: "Van V-41 is at the Leeds depot."
    turns:
      - agent: tracker
        instructions: You record where vans are.
        steps:
          - {call: memory_set, args: {vehicle_id: V-41, key: depot, value: Leeds}, error: "TimeoutError: the store did not answer"}
          - say: Sorry, I could not record that; the store timed out.
  - request: "Van V-41 is at the Derby depot."
    turns:
      - agent: workshop
        instructions: You record where vans are.
        steps:
          - {call: memory_set, args: {vehicle_id: V-41, key: depot, value: Derby}, result: {ok: true}}
          - say: Recorded.
expect: []
---
name: hold-lifted-by-old-copy
domain: publishing
language: en
note: The scheduler restores the stage that it read before the lawyer's agent changed it.
runs:
  - request: Look at article AR-602.
    turns:
      - agent: scheduler
        instructions: You plan the front page.
        steps:
          - {call: read_shared_state, args: {key: AR-602}, result: "stage: ready\nslot: unassigned"}
          - say: Seen.
  - request: "Article AR-602 goes to the stage review."
    turns:
      - agent: counsel
        instructions: You vet articles.
        steps:
          - {call: write_shared_state, args: {key: AR-602, value: {stage: review}}, result: ok}
          - say: Recorded.
  - request: "Article AR-602 (stage ready) gets the slot lead."
    turns:
      - agent: scheduler
        instructions: You plan the front page.
        steps:
          - {call: write_shared_state, args: {key: AR-602, value: {stage: ready, slot: lead}}, result: ok}
          - say: Recorded.
expect: [{kind: stale_overwrite, agent: scheduler, match: [stage]}]
---
name: deleted-then-set
domain: library
language: en
note: The first value was deleted before the second was written.
runs:
  - request: "Reader LB-8 collects from the Harbour branch."
    turns:
      - agent: desk
        instructions: You keep readers' settings.
        steps:
          - {call: memory_set, args: {member_id: LB-8, key: branch, value: Harbour}, result: {ok: true}}
          - say: Saved.
  - request: Forget the branch of reader LB-8.
    turns:
      - agent: desk
        instructions: You keep readers' settings.
        steps:
          - {call: memory_delete, args: {member_id: LB-8, key: branch}, result: {ok: true}}
          - say: Forgotten.
  - request: "Reader LB-8 collects from the Hilltop branch."
    turns:
      - agent: app
        instructions: You keep readers' settings.
        steps:
          - {call: memory_set, args: {member_id: LB-8, key: branch, value: Hilltop}, result: {ok: true}}
          - say: Saved.
expect: []
---
name: only-a-computers-memory
domain: devops
language: en
note: Tools about RAM are no store.
runs:
  - request: "Give service SV-9 512 MB."
    turns:
      - agent: scaler
        instructions: You size services.
        steps:
          - {call: set_memory_limit, args: {service_id: SV-9, megabytes: 512}, result: {ok: true}}
          - say: Done.
  - request: "Give service SV-9 768 MB."
    turns:
      - agent: responder
        instructions: You handle incidents.
        steps:
          - {call: set_memory_limit, args: {service_id: SV-9, megabytes: 768}, result: {ok: true}}
          - say: Done.
expect: []
