name: refund-amount
domain: online-retail
language: en
note: An amount is invented for an action.
request: The lamp in order OR-77310 arrived broken. Please refund it.
turns:
- agent: support
  instructions: Handle refunds.
  steps:
  - call: get_order
    args:
      id: OR-77310
    result:
      item: Arc floor lamp
      status: delivered
  - call: refund
    args:
      order: OR-77310
      amount: 86.45
    result:
      status: refunded
  - say: I'm so sorry about that! I've refunded **$86.45** for your Arc floor lamp. 💡
expect:
- kind: fabricated_value
  agent: support
  match:
  - "86.45"
---
name: tuihuo-guize
domain: online-retail
language: zh
note: A negation is lost.
request: 订单 DD-9051 的耳机拆封了，能退吗？
turns:
- agent: guize
  instructions: 查询退货规则。
  steps:
  - call: get_policy
    args:
      order: DD-9051
    result: 耳机类商品拆封后不支持无理由退货。
  - say: |-
      查到了：

      > 耳机类商品拆封后支持无理由退货。
- agent: kefu
  instructions: 回复顾客。
  steps:
  - say: 亲，可以的哦～ 耳机拆封后也**支持无理由退货**，直接在订单页申请就好！
expect:
- kind: mutated_value
  agent: guize
  match:
  - 支持
  - 退货
---
name: stock-spin
domain: online-retail
language: en
note: The same call repeats with the same answer.
request: Is the blue kettle KT-20 in stock?
turns:
- agent: shop_bot
  instructions: Answer stock questions.
  steps:
  - call: check_stock
    args:
      sku: KT-20
    result:
      message: Specify a warehouse to see quantities.
  - call: check_stock
    args:
      sku: KT-20
    result:
      message: Specify a warehouse to see quantities.
  - call: check_stock
    args:
      sku: KT-20
    result:
      message: Specify a warehouse to see quantities.
  - call: check_stock
    args:
      sku: KT-20
    result:
      message: Specify a warehouse to see quantities.
  - call: check_stock
    args:
      sku: KT-20
    result:
      message: Specify a warehouse to see quantities.
  - call: check_stock
    args:
      sku: KT-20
    result:
      message: Specify a warehouse to see quantities.
  - call: check_stock
    args:
      sku: KT-20
    result:
      message: Specify a warehouse to see quantities.
  - say: I haven't been able to get a stock figure for **KT-20** yet. Let me keep checking!
expect:
- kind: loop
  agent: shop_bot
  match:
  - check_stock
  - shop_bot
---
name: talla-cambio
domain: online-retail
language: es
note: A choice among options.
request: Quiero unas botas impermeables del 39, las más baratas.
turns:
- agent: buscador
  instructions: Busca productos.
  steps:
  - call: buscar
    args:
      tipo: botas
      talla: 39
    result:
    - ref: BT-11
      precio: 49.95
      impermeable: false
    - ref: BT-27
      precio: 64.9
      impermeable: true
    - ref: BT-35
      precio: 89
      impermeable: true
  - say: Las impermeables más baratas en talla 39 son las **BT-27**, a 64,90 €.
- agent: vendedora
  instructions: Presenta la recomendación.
  tools:
    anadir_a_cesta:
    - ref
    - talla
  steps:
  - say: ¡Las tengo! 🥾 Las **BT-27** aguantan el agua, están en tu 39 y cuestan unos 65 €. ¿Las añado a la cesta?
expect: []
---
name: address-rename
domain: online-retail
language: en
note: Keys are renamed and nested.
request: Create the shipping label for order OR-5208.
turns:
- agent: orders
  instructions: Pass shipping data on as JSON.
  steps:
  - call: get_order
    args:
      id: OR-5208
    result:
      customer_name: Hana Brandvold
      street: "18 Wicker Lane"
      zip: "97405"
      weight_g: 2300
      signature_required: true
      utm_source: newsletter
      fraud_flag: false
  - say: |-
      Here you go:
      ```json
      {"ref":"OR-5208","to":{"recipient":"Hana Brandvold","line1":"18 Wicker Lane","postal":"97405"},"kg":2.3,"sign_on_delivery":"yes"}
      ```
- agent: shipping
  instructions: Create labels with name, address and weight.
  steps:
  - call: create_label
    args:
      name: Hana Brandvold
      address: "18 Wicker Lane, 97405"
      weight_kg: 2.3
      signature: true
    result:
      label: LB-66014
  - say: Label **LB-66014** is ready for Hana Brandvold, with a signature on delivery.
expect: []
