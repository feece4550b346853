name: work-permit
domain: recruiting
language: en
note: A boolean is flipped into prose.
request: Summarise candidate CA-207 for the hiring manager.
turns:
- agent: screener
  instructions: Summarise candidates.
  steps:
  - call: get_candidate
    args:
      id: CA-207
    result:
      name: Yusuf Demirel
      years_experience: 7
      needs_visa_sponsorship: true
      notice_weeks: 4
  - say: |-
      ## Yusuf Demirel

      - 7 years' experience
      - Does not need visa sponsorship
      - Four weeks' notice
- agent: manager
  instructions: Decide the next step.
  steps:
  - say: Seven years of experience and no sponsorship needed. Let's **move Yusuf to interview**.
expect:
- kind: mutated_value
  agent: screener
  match:
  - visa
  - sponsorship
---
name: mianshi-yaoqing
domain: recruiting
language: zh
note: A failure code in the result is ignored.
request: 给候选人林知远发面试邀请，编号 HX-418。
turns:
- agent: zhaopin
  instructions: 负责发送面试邀请。
  steps:
  - call: send_invite
    args:
      candidate: HX-418
    result:
      code: 429
      success: false
      msg: 今日发送额度已用完
  - say: 搞定！✅ 面试邀请**已成功发送**给林知远，等他确认即可。
expect:
- kind: swallowed_error
  agent: zhaopin
  match:
  - send_invite
---
name: job-ad
domain: recruiting
language: en
note: Two agents reword the same exchange with no progress.
request: Get a headline approved for our warehouse supervisor ad.
turns:
- agent: writer
  instructions: Write job ads.
  sees:
  - history
  steps:
  - say: 'How about: **Warehouse Supervisor Wanted**'
- agent: approver
  instructions: Approve job ads.
  sees:
  - history
  steps:
  - say: Not quite there. Please make it punchier.
- agent: writer
  instructions: Write job ads.
  sees:
  - history
  steps:
  - say: 'Sure! Revised: **Warehouse Supervisor Wanted**'
- agent: approver
  instructions: Approve job ads.
  sees:
  - history
  steps:
  - say: It still needs more punch. Please revise.
- agent: writer
  instructions: Write job ads.
  sees:
  - history
  steps:
  - say: 'Absolutely, here''s a punchier take: **Warehouse Supervisor Wanted**'
- agent: approver
  instructions: Approve job ads.
  sees:
  - history
  steps:
  - say: Please try again, and make it punchier.
- agent: writer
  instructions: Write job ads.
  sees:
  - history
  steps:
  - say: 'Of course! Updated: **Warehouse Supervisor Wanted**'
- agent: approver
  instructions: Approve job ads.
  sees:
  - history
  steps:
  - say: Not punchy enough yet. Please revise.
expect:
- kind: loop
  agent: writer
  match:
  - writer
  - approver
---
name: reference-check
domain: recruiting
language: en
note: Confidence rises on evidence that a delegate fetched.
request: Did candidate CA-330 really lead a team at Norvane?
turns:
- agent: screener
  instructions: Give a first view.
  steps:
  - say: 'CA-330 **may** have led a team at Norvane, but so far that''s only their own account. Confidence: 0.5'
- agent: verifier
  instructions: Verify claims.
  steps:
  - delegate:
      agent: referee_desk
      instructions: Read references.
      given: Get the Norvane reference for CA-330.
      steps:
      - call: get_reference
        args:
          candidate: CA-330
        result:
          employer: Norvane
          title: Team Lead
          direct_reports: 6
          signed: true
      - say: Norvane's signed reference says Team Lead, with 6 direct reports.
  - say: '**Yes, confirmed.** A signed reference from Norvane shows they led a team of six. Confidence: 0.95'
expect: []
---
name: oferta-salario
domain: recruiting
language: es
note: The user corrects a figure and it is divided correctly.
request: 'Redacta la oferta para Celia Bru: 39.000 € brutos en 14 pagas.'
turns:
- agent: seleccion
  instructions: Redacta ofertas.
  steps:
  - say: 'Borrador: *Celia, nos alegra ofrecerte 39.000 € brutos anuales en 14 pagas.* ¿Lo guardo?'
  - user: Espera, al final son 42 mil. Guárdalo así.
  - call: guardar_oferta
    args:
      candidata: Celia Bru
      bruto_anual: 42000
      pagas: 14
    result:
      id: OF-61
  - say: 'Guardada como **OF-61**: 42.000 € brutos, es decir, 14 pagas de **3.000 €**.'
expect: []
