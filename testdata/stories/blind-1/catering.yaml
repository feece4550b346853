name: office-lunch
domain: catering
language: en
note: The requested vegan meals never reach the ordering agent.
request: I need lunch for 40 on 18 February 2027 at Harlow House. Six of the meals need to be vegan. Sandwich platters are fine.
turns:
- agent: intake
  instructions: Turn requests into a kitchen brief.
  steps:
  - say: |-
      Lovely, here's the brief:

      | | |
      |---|---|
      | **Date** | 18 Feb 2027 |
      | **Venue** | Harlow House |
      | **Guests** | 40 |
      | **Menu** | Sandwich platters |
- agent: kitchen
  instructions: Place the order.
  steps:
  - call: place_order
    args:
      date: "2027-02-18"
      venue: Harlow House
      guests: 40
      menu: sandwich platters
    result:
      order: CT-6041
      fillings:
      - ham
      - chicken
      - cheddar
  - say: 'Order **CT-6041** is in: ham, chicken and cheddar platters for 40 at Harlow House on 18 February.'
expect:
- kind: dropped_field
  agent: intake
  match:
  - vegan
---
name: headcount-change
domain: catering
language: en
note: The user corrects the head count.
request: Quote me the taco bar for 55 people please.
turns:
- agent: sales
  instructions: Quote and book catering.
  steps:
  - call: get_price
    args:
      menu: taco bar
    result:
      per_head_cents: 1850
      currency: USD
  - say: The taco bar is **$18.50** a head, so 55 guests comes to **$1,017.50**. Shall I book it?
  - user: Oops, ten more just said yes. Book it with them included.
  - call: book
    args:
      menu: taco bar
      guests: 65
      total: 1202.5
    result:
      booking: CT-7718
      status: confirmed
  - say: All set! 🌮 **CT-7718** is confirmed for 65 guests at **$1,202.50**.
expect: []
---
name: tarta-nueces
domain: catering
language: es
note: A negation is lost.
request: ¿Qué dice la ficha de la tarta de zanahoria? Es para la carta del banquete.
turns:
- agent: cocina
  instructions: Resume la ficha del plato.
  steps:
  - call: ver_ficha
    args:
      plato: tarta de zanahoria
    result: Tarta de zanahoria. 12 raciones. No es apta para celíacos. Conservar en frío.
  - say: |-
      ## Tarta de zanahoria

      - Da para **12 raciones**
      - Es apta para celíacos
      - Se conserva en frío
- agent: carta
  instructions: Redacta la línea de la carta.
  steps:
  - say: '**Tarta de zanahoria** (12 raciones), servida fría y apta para celíacos.'
expect:
- kind: mutated_value
  agent: cocina
  match:
  - celíac
  - apta
---
name: menu-blurb
domain: catering
language: en
note: Drafts improve under review.
request: Write a one-line menu description for our mushroom risotto.
turns:
- agent: writer
  instructions: Write menu copy.
  steps:
  - say: Mushroom risotto. It is rice with mushrooms.
- agent: editor
  instructions: Critique the copy.
  steps:
  - say: A bit flat! **Say something about texture**, and make it one sentence.
- agent: writer
  instructions: Write menu copy.
  sees:
  - history
  steps:
  - say: Creamy, slow-stirred risotto with lots of really very tasty mushrooms.
- agent: editor
  instructions: Critique the copy.
  steps:
  - say: Much better. Now swap "lots of really very tasty" for something more evocative.
- agent: writer
  instructions: Write menu copy.
  sees:
  - history
  steps:
  - say: Creamy, slow-stirred risotto folded with golden, earthy mushrooms.
- agent: editor
  instructions: Critique the copy.
  steps:
  - say: '**Approved:** *Creamy, slow-stirred risotto folded with golden, earthy mushrooms.*'
expect: []
---
name: nianhui-caidan
domain: catering
language: zh
note: The model is throttled and the agent returns nothing.
request: 帮我们公司年会设计一份八桌的菜单。
turns:
- agent: jiedai
  instructions: 整理客户需求。
  steps:
  - say: |-
      **需求整理**

      - 场合：公司年会
      - 桌数：8桌
      - 任务：设计菜单
- agent: zhuchu
  instructions: 根据需求设计菜单。
  steps:
  - model_error: 'ThrottlingException: Rate exceeded'
  - say: ''
expect:
- kind: empty_response
  agent: zhuchu
  match:
  - zhuchu
  - throttl
  - empty
  - nothing
---
name: buffet-auswahl
domain: catering
language: de
note: A choice among options with decimal commas.
request: Wir brauchen ein vegetarisches Buffet für 30 Personen, höchstens 25 € pro Kopf. Was empfehlen Sie?
turns:
- agent: suche
  instructions: Finde passende Buffets.
  steps:
  - call: buffets
    args: {}
    result:
    - name: Almhütte
      vegetarisch: false
      preis: 21.0
    - name: Gartenfest
      vegetarisch: true
      preis: 23.5
    - name: Levante
      vegetarisch: true
      preis: 28.9
  - say: 'Für 30 Personen, vegetarisch und bis 25 € pro Kopf, passt genau eines: **Gartenfest** zu 23,50 € je Gast.'
- agent: angebot
  instructions: Schreibe das Angebot.
  steps:
  - say: |-
      ### Unsere Empfehlung
      Das vegetarische Buffet **Gartenfest**: 30 × 23,50 € = **705,00 €**. Damit bleiben Sie pro Kopf 1,50 € unter Ihrem Limit.
expect: []
