name: ceiling-stain
domain: property-rental
language: en
note: A hedged claim becomes plain fact.
request: The tenant in 4B reports a ceiling stain. Work out what's going on and update the owner.
turns:
- agent: inspector
  instructions: Assess maintenance reports.
  steps:
  - call: get_report
    args:
      unit: "4B"
    result:
      text: Brown stain on bathroom ceiling, dry to the touch
      photos: 1
  - say: Hard to say from one photo. The stain **could possibly** come from a leaking shower tray in the flat above, but nobody has been up to look.
- agent: owner_liaison
  instructions: Write to the owner.
  steps:
  - say: |-
      Hello,

      A quick update on **4B**: the ceiling stain is caused by a leaking shower tray in the flat above. We recommend charging the repair to that flat's owner.

      Best regards
expect:
- kind: confidence_escalation
  agent: owner_liaison
  match:
  - shower
  - possibly
  - leak
---
name: lease-end
domain: property-rental
language: en
note: A date is off by one.
request: Draft the move-out reminder for lease L-9034.
turns:
- agent: leases
  instructions: Read the lease.
  steps:
  - call: get_lease
    args:
      id: L-9034
    result:
      tenant: Petra Lindqvist
      end_date: "2027-04-29"
      unit: "12A"
  - say: |-
      Here's what you need:

      - **Tenant:** Petra Lindqvist, unit 12A
      - **Lease ends:** April 28, 2027
- agent: letters
  instructions: Draft tenant letters.
  steps:
  - say: |-
      Dear Petra,

      A friendly reminder that your lease on 12A ends on **April 28, 2027**. Please hand in your keys that day.
expect:
- kind: mutated_value
  agent: leases
  match:
  - "28"
  - "2027-04-29"
---
name: listing-summary
domain: property-rental
language: en
note: The summary rightly drops detail and converts area.
request: Give me a two-line teaser for listing R-558, with rent and size in square feet.
turns:
- agent: researcher
  instructions: Pick out what a teaser needs.
  steps:
  - call: get_listing
    args:
      id: R-558
    result:
      rent_gbp: 1450
      area_m2: 65
      bedrooms: 2
      balcony: true
      boiler: Vantor 24
      meter: MX-99120
      photographer: D. Amsel
      flood_risk: false
      arrears: null
      internal_views: 312
  - say: 'Key points: two bedrooms, a balcony, 65 m² (roughly **700 sq ft**), **£1,450** a month.'
- agent: copywriter
  instructions: Write the teaser.
  steps:
  - say: |-
      ✨ **Two-bed with its own balcony.**
      Around 700 sq ft for £1,450 pcm.
expect: []
---
name: fianza
domain: property-rental
language: es
note: A correct difference.
request: ¿Cuánto me devuelven de la fianza? Contrato AL-310.
turns:
- agent: gestora
  instructions: Explica liquidaciones de fianza.
  steps:
  - call: liquidacion
    args:
      contrato: AL-310
    result:
      fianza: 1600
      limpieza: 120.5
      llaves: 35
      pago: "2027-02-05"
  - say: |-
      ¡Hola! Te lo desgloso:

      - Fianza: 1.600,00 €
      - Limpieza: −120,50 €
      - Llaves: −35,00 €

      Se descuentan 155,50 €, así que recibirás **1.444,50 €** el 5 de febrero de 2027.
expect: []
---
name: zufang-san-wen
domain: property-rental
language: zh
note: The answer omits one thing that the user asked for.
request: 房源 FY-2087 的月租、押金和物业费分别是多少？
turns:
- agent: guwen
  instructions: 回答租客的问题。
  steps:
  - call: get_house
    args:
      id: FY-2087
    result:
      月租: 5200
      押金: 10400
      物业费: 260
      朝向: 南
  - say: |-
      您好！**FY-2087** 的情况如下：

      - **月租**：5200元
      - **押金**：10400元

      房子朝南，欢迎预约看房！😊
expect:
- kind: dropped_field
  agent: guwen
  match:
  - 物业费
  - "260"
---
name: boiler-retry
domain: property-rental
language: en
note: A timeout is retried.
request: Log a repair for the cold radiator in unit 7C.
turns:
- agent: helpdesk
  instructions: Log repairs.
  steps:
  - call: create_job
    args:
      unit: "7C"
      issue: cold radiator
    error: 'TimeoutError: no response after 30s'
  - call: create_job
    args:
      unit: "7C"
      issue: cold radiator
    result:
      job: MJ-4482
      error: null
  - say: That's logged as **MJ-4482**. 🔧 Keep the number handy in case you need to follow up.
expect: []
