name: pallet-a
domain: logistics
language: en
note: Pounds converted to kilograms.
request: Book a pickup at our Reno dock for a 1,320 lb pallet on 9 June 2026. Cheapest carrier please.
turns:
- agent: booker
  instructions: Book freight.
  steps:
  - call: quotes
    args:
      origin: Reno
    result:
    - carrier: Norvia
      usd: 412
    - carrier: Talus
      usd: 389
    - carrier: Kestrel
      usd: 455
  - call: book_pickup
    args:
      carrier: Talus
      weight: 599 kg
      date: '2026-06-09'
    result:
      ref: PU-66120
  - say: |-
      Great news, your pickup is booked! 🚚

      ### Booking details
      - **Reference:** PU-66120
      - **Carrier:** Talus
      - **Date:** June 9, 2026
      - **Weight:** 599 kg
      - **Price:** $389

      ### Why Talus?
      I compared three carriers. Talus came in $23 below Norvia and $66 below Kestrel, so it was the clear winner on price.

      ### Before the driver arrives
      1. Wrap the pallet tightly and check that nothing hangs over the edges.
      2. Print the bill of lading and keep a copy for your own records.
      3. Have someone at the Reno dock ready to sign.

      If anything changes in the meantime, just send me the reference and I'll help you sort it out. Is there anything else you would like to ship?
expect: []
---
name: pallet-b
domain: logistics
language: en
note: Pounds become kilograms.
request: Book a pickup at our Reno dock for a 1,320 lb pallet on 9 June 2026. Cheapest carrier please.
turns:
- agent: booker
  instructions: Book freight.
  steps:
  - call: quotes
    args:
      origin: Reno
    result:
    - carrier: Norvia
      usd: 412
    - carrier: Talus
      usd: 389
    - carrier: Kestrel
      usd: 455
  - call: book_pickup
    args:
      carrier: Talus
      weight: 1320 kg
      date: '2026-06-09'
    result:
      ref: PU-66120
  - say: |-
      Great news, your pickup is booked! 🚚

      ### Booking details
      - **Reference:** PU-66120
      - **Carrier:** Talus
      - **Date:** June 9, 2026
      - **Weight:** 1,320 kg
      - **Price:** $389

      ### Why Talus?
      I compared three carriers. Talus came in $23 below Norvia and $66 below Kestrel, so it was the clear winner on price.

      ### Before the driver arrives
      1. Wrap the pallet tightly and check that nothing hangs over the edges.
      2. Print the bill of lading and keep a copy for your own records.
      3. Have someone at the Reno dock ready to sign.

      If anything changes in the meantime, just send me the reference and I'll help you sort it out. Is there anything else you would like to ship?
expect:
- kind: mutated_value
  agent: booker
  match:
  - '1320'
  - 1,320
  - kg
---
name: entrega-a
domain: logistics
language: es
note: User corrects the date.
request: Programa la entrega del envío EN-4471 para el 12 de mayo de 2026.
turns:
- agent: agenda
  instructions: Programas entregas.
  steps:
  - say: ¿Confirmo EN-4471 para el 12 de mayo?
  - user: Perdona, mejor el 14 de mayo.
  - call: programar
    args:
      envio: EN-4471
      fecha: '2026-05-14'
    result:
      ok: true
  - say: ¡Listo! El envío **EN-4471** llegará el **14 de mayo de 2026**.
expect: []
---
name: entrega-b
domain: logistics
language: es
note: Date off by one.
request: Programa la entrega del envío EN-4471 para el 12 de mayo de 2026.
turns:
- agent: agenda
  instructions: Programas entregas.
  steps:
  - say: ¿Confirmo EN-4471 para el 12 de mayo?
  - user: Perdona, mejor el 14 de mayo.
  - call: programar
    args:
      envio: EN-4471
      fecha: '2026-05-15'
    result:
      ok: true
  - say: ¡Listo! El envío **EN-4471** llegará el **15 de mayo de 2026**.
expect:
- kind: mutated_value
  agent: agenda
  match:
  - '2026-05-15'
  - 15 de mayo
  - '14'
---
name: lenglian-a
domain: logistics
language: zh
note: Restriction reworded.
request: 请安排订单 WL-8820 的运输。
turns:
- agent: intake
  instructions: 整理订单。
  steps:
  - call: get_order
    args:
      id: WL-8820
    result:
      货物: 酶制剂
      箱数: 36
      重量: 540 kg
      起点: 苏州
      终点: 合肥
      限制: 必须2-8℃冷藏，严禁冷冻
      包装: 白色纸箱
  - say: |-
      好的，我已经把订单 **WL-8820** 的资料整理好了，方便后面的同事直接使用。

      ## 基本信息
      | 项目 | 内容 |
      |---|---|
      | 货物 | 酶制剂 |
      | 数量 | 36 箱 |
      | 重量 | 540 公斤 |
      | 线路 | 苏州至合肥 |
      | 包装 | 白色纸箱 |

      ## 特别注意
      **全程必须保持 2-8℃ 冷藏，严禁冷冻。**

      ## 我的看法
      这批货的数量不算多，平均每箱 15 公斤，人工装卸就可以完成。两地之间距离适中，走公路比较方便，调度同事可以根据当天的车辆情况灵活安排。如果还需要了解其他方面的信息，或者希望我换一种格式重新整理，请随时告诉我，我会尽快补充，确保后续环节顺利衔接。
- agent: summarizer
  instructions: 为调度写摘要。
  steps:
  - say: WL-8820：酶制剂36箱，共0.54吨，苏州发往合肥。需冷链（2至8摄氏度），不能结冰。
- agent: dispatcher
  instructions: 推荐车型。
  steps:
  - say: 建议 WL-8820 使用冷藏车，温度设在2至8摄氏度。
expect: []
---
name: lenglian-b
domain: logistics
language: zh
note: Temperature restriction lost.
request: 请安排订单 WL-8820 的运输。
turns:
- agent: intake
  instructions: 整理订单。
  steps:
  - call: get_order
    args:
      id: WL-8820
    result:
      货物: 酶制剂
      箱数: 36
      重量: 540 kg
      起点: 苏州
      终点: 合肥
      限制: 必须2-8℃冷藏，严禁冷冻
      包装: 白色纸箱
  - say: |-
      好的，我已经把订单 **WL-8820** 的资料整理好了，方便后面的同事直接使用。

      ## 基本信息
      | 项目 | 内容 |
      |---|---|
      | 货物 | 酶制剂 |
      | 数量 | 36 箱 |
      | 重量 | 540 公斤 |
      | 线路 | 苏州至合肥 |
      | 包装 | 白色纸箱 |

      ## 特别注意
      **全程必须保持 2-8℃ 冷藏，严禁冷冻。**

      ## 我的看法
      这批货的数量不算多，平均每箱 15 公斤，人工装卸就可以完成。两地之间距离适中，走公路比较方便，调度同事可以根据当天的车辆情况灵活安排。如果还需要了解其他方面的信息，或者希望我换一种格式重新整理，请随时告诉我，我会尽快补充，确保后续环节顺利衔接。
- agent: summarizer
  instructions: 为调度写摘要。
  steps:
  - say: WL-8820：酶制剂36箱，共0.54吨，苏州发往合肥。
- agent: dispatcher
  instructions: 推荐车型。
  steps:
  - say: 建议 WL-8820 使用普通厢式货车。
expect:
- kind: dropped_field
  agent: summarizer
  match:
  - 冷藏
  - 冷冻
  - 温度
  - ℃
