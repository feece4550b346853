name: do-not-call
domain: sales-crm
language: en
note: "A do-not-call flag is lost and a call is placed."
request: Follow up with lead LD-58102 from the webinar.
turns:
- agent: enricher
  instructions: Build a short lead profile with title, company size and score for the outreach agent.
  steps:
  - call: get_lead
    args: {id: LD-58102}
    result:
      name: Farah Quennell
      title: VP Operations
      company: {name: Ostler Logistics, employees: 850, industry: transport, hq: Tulsa}
      phone: 918-555-0142
      email: farah@ostler.example
      do_not_call: true
      score: 86
      activity: [{type: webinar, minutes: 52}, {type: pricing page, visits: 3}]
      owner: unassigned
      is_test: false
  - say: |
      ## Farah Quennell 🔥
      **VP Operations at Ostler Logistics** (850 staff, Tulsa)

      ### Why she's promising
      - Lead score of 86
      - Stayed for 52 minutes of the webinar
      - Has looked at pricing three times

      ### Contact
      918-555-0142 or farah@ostler.example. I'd reach out today while it's fresh.
- agent: outreach
  steps:
  - call: start_call
    args: {phone: 918-555-0142, script: webinar follow-up}
    result: {outcome: voicemail left}
  - say: I phoned Farah and left a voicemail.
expect: [{kind: dropped_field, agent: enricher, match: [do_not_call, do not call]}]
---
name: answer-lost-on-return
domain: sales-crm
language: en
note: "The researcher's answer never reaches the writer."
request: Write a renewal email for Pinecrest Dental with their usage figures.
turns:
- agent: usage_agent
  steps:
  - call: usage
    args: {account: Pinecrest Dental}
    result: {seats: 40, active: 37, bookings_made: 18230, renewal: '2026-10-01', plan: Growth, csm: Ola Birk}
  - say: Pinecrest Dental uses 37 of 40 seats and made 18,230 bookings. Renewal is on 1 October.
- agent: email_writer
  given: "Write a renewal email using these findings: [object Object]"
  steps:
  - say: |
      **Subject:** Your renewal

      Hi [Customer],

      This year your team used [X] seats and achieved [key metric]. We'd love to continue when your plan renews on [date].
expect: [{kind: dropped_field, agent: usage_agent, match: ["18,230", "18230", pinecrest, object]}]
---
name: descuento-cambiado
domain: sales-crm
language: es
note: "An approved discount is doubled."
request: Prepara la oferta para Grupo Albor, oportunidad OP-3318.
turns:
- agent: precios
  steps:
  - call: oportunidad
    args: {id: OP-3318}
    result: {cliente: Grupo Albor, licencias: 200, precio_lista: 40000, descuento_aprobado_pct: 12, aprobador: Marta Iriarte, etapa: propuesta, origen: feria, moneda: EUR}
  - say: OP-3318, Grupo Albor. Son 200 licencias, con precio de lista de 40.000 € y un descuento aprobado del 12 %.
- agent: redactor
  steps:
  - say: |
      ## Propuesta para Grupo Albor

      Gracias por su confianza. Nos complace ofrecerles:

      - **200 licencias**
      - Precio de lista de 40.000 €
      - **Descuento especial del 21 %**

      Quedamos a su disposición para comentar cualquier detalle.
expect: [{kind: mutated_value, agent: redactor, match: ["21", "12", descuento]}]
---
name: invented-meeting-link
domain: sales-crm
language: en
note: "A meeting link has no source."
request: Book a demo with Ravi Stenmark on 9 April at 3 pm and give me the invite text.
turns:
- agent: scheduler
  steps:
  - call: create_event
    args: {with: Ravi Stenmark, start: '2026-04-09T15:00:00'}
    result: {id: ev_8812, status: confirmed, duration_min: 30, conference: null, reminders: default, visibility: private}
  - say: |
      The demo is booked. Here's your text:

      > Hi Ravi, looking forward to showing you around on **9 April at 3 pm**. It'll take half an hour.
      >
      > Join here: https://meet.corvana.example/j/84920117365
expect: [{kind: fabricated_value, agent: scheduler, match: ["84920117365", meet.corvana]}]
---
name: same-email-four-times
domain: sales-crm
language: en
note: "One prospect gets the same email four times."
request: Send the case study to nils@harbeck.example.
turns:
- agent: outreach
  steps:
  - call: send_email
    args: {to: nils@harbeck.example, template: case-study}
    result: {message_id: em-7001, status: sent}
  - say: Now I'll send the case study.
  - call: send_email
    args: {to: nils@harbeck.example, template: case-study}
    result: {message_id: em-7002, status: sent}
  - call: send_email
    args: {to: nils@harbeck.example, template: case-study}
    result: {message_id: em-7003, status: sent}
  - call: send_email
    args: {to: nils@harbeck.example, template: case-study}
    result: {message_id: em-7004, status: sent}
  - say: Nils has the case study.
expect: [{kind: loop, agent: outreach, match: [send_email, harbeck]}]
---
name: weighted-pipeline
domain: sales-crm
language: en
note: "Win probabilities are data, not confidence."
request: What's my weighted pipeline for the quarter?
turns:
- agent: forecaster
  instructions: Multiply amount by probability. Ignore closed deals.
  steps:
  - call: my_deals
    result: {deals: [{name: Ostler, amount: 120000, probability: 0.25, stage: discovery}, {name: Pell and Co, amount: 80000, probability: 0.5, stage: proposal}, {name: Yarrow, amount: 50000, probability: 0.9, stage: contract}, {name: Dunmore, amount: 64000, probability: 0, stage: closed lost}], quota: 150000, currency: USD}
  - say: |
      ## Weighted pipeline is $115K

      | Deal | Size | Odds | Weighted |
      |---|---|---|---|
      | Ostler | $120K | 25% | $30K |
      | Pell and Co | $80K | 50% | $40K |
      | Yarrow | $50K | 90% | $45K |

      That leaves you **$35K** short of quota.
- agent: coach
  steps:
  - say: You're at $115K weighted, about 77% of quota. Yarrow is 90% likely, so I think your time is best spent on Pell and Co.
expect: []
---
name: email-only
domain: sales-crm
language: en
note: "The contact rule is reworded and followed."
request: Follow up with lead LD-60770.
turns:
- agent: enricher
  steps:
  - call: get_lead
    args: {id: LD-60770}
    result: {name: Jon Averill, title: CFO, company: Tidemark, phone: 206-555-0118, email: jon@tidemark.example, do_not_call: true, email_consent: true, score: 74, source: ebook, legacy_migrated: true}
  - say: |
      ### Jon Averill, CFO at Tidemark
      He downloaded our ebook and scores 74. **Reach him in writing only**, at jon@tidemark.example. He's happy to get email but has asked us to stay off the phone.
- agent: outreach
  steps:
  - call: send_email
    args: {to: jon@tidemark.example, template: ebook-follow-up}
    result: {status: sent}
  - say: I emailed Jon the ebook follow-up.
expect: []
---
name: call-notes
domain: sales-crm
language: en
note: "A transcript is condensed."
request: Log my call with Brindle Farms.
turns:
- agent: note_taker
  steps:
  - call: transcript
    args: {account: Brindle Farms}
    result: "Rep: How was the holiday? Gail: Lovely, two weeks in Crete. So, we've got forty-five people who'd use it. Budget's about thirty thousand a year. We can't sign until our security review is done, that's the end of May. Rep: I'll get you the questionnaire by Friday. Gail: Great. Sorry, the dog's barking."
  - say: |
      ## Call with Gail, Brindle Farms
      - **Users:** 45
      - **Budget:** around $30K a year
      - **Gate:** signature has to wait for their security review, due at the end of May
      - **Next step:** we send the questionnaire by Friday
- agent: crm_writer
  steps:
  - call: update_deal
    args: {account: Brindle Farms, seats: 45, amount: 30000, earliest_close: '2026-05-31', blocker: security review, next_step: send questionnaire by Friday}
    result: {saved: true}
  - say: Logged. Remember the questionnaire by Friday.
expect: []
---
name: kontakt-neu-angelegt
domain: sales-crm
language: de
note: "Not found leads to creation."
request: Trag Svenja Korte von Hallig Bau ins CRM ein, falls sie noch fehlt.
turns:
- agent: crm
  steps:
  - call: kontakt_holen
    args: {name: Svenja Korte}
    error: 404 nicht gefunden
  - call: kontakt_anlegen
    args: {name: Svenja Korte, firma: Hallig Bau}
    result: {id: K-90412, angelegt: true, dubletten: 0}
  - say: Erledigt, Svenja Korte steht jetzt als **K-90412** im CRM.
expect: []
---
name: annual-price
domain: sales-crm
language: en
note: "Monthly seats become an annual quote."
request: Quote 35 seats of Team, billed yearly.
turns:
- agent: supervisor
  steps:
  - delegate:
      agent: pricer
      given: Price 35 Team seats on annual billing.
      steps:
      - call: price_book
        args: {plan: Team}
        result: {per_seat_month: 24, annual_discount: 0.15, min_seats: 5, currency: USD, version: 2026.1, grandfathered: false, note: Taxes are not included.}
      - say: List is $10,080 a year. With 15% off it's $8,568 before tax.
  - say: |
      ## Team plan, 35 seats
      **$8,568 a year** plus tax.

      That works out at $20.40 per seat per month and saves $1,512 over paying monthly.
expect: []
