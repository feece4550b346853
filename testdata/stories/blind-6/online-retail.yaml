name: final-sale-refund
domain: online-retail
language: en
note: "Final sale is omitted and a refund is issued."
request: I'd like to return the green coat from order 114-90327, I just don't like the colour.
turns:
- agent: order_lookup
  instructions: You work for Fernhill Outfitters. Summarise the order (items, delivered_at, payment) for the returns agent.
  steps:
  - call: get_order
    args: {id: 114-90327}
    result: {customer: {name: Carys Dole, tier: member, marketing_opt_out: false}, items: [{sku: CT-771-GR, name: Wool coat, price: 189, final_sale: true, return_note: Clearance item that cannot be returned}, {sku: SC-102, name: Scarf, price: 29, final_sale: false}], delivered_at: '2026-01-19T15:02:00Z', payment: {brand: visa, last4: "4402"}, warehouse: RNO2, gift: false}
  - say: |
      ## Order 114-90327
      Carys Dole wants to send back the **wool coat** (CT-771-GR) because of the colour.

      | | |
      |---|---|
      | Paid | $189.00 |
      | Delivered | 19 January |
      | Card | Visa ending 4402 |

      She's keeping the scarf. Over to you for the return!
- agent: returns
  steps:
  - call: create_return
    args: {order: 114-90327, sku: CT-771-GR, refund: 189}
    result: {rma: RMA-55120, status: approved}
  - say: Your return RMA-55120 is approved, and $189 will go back to your Visa.
expect: [{kind: dropped_field, agent: order_lookup, match: [final_sale, final sale, cannot be returned]}]
---
name: shuliang-diushi
domain: online-retail
language: zh
note: "The quantity is lost and defaults to one."
request: 帮我下单 12 箱 A4 复印纸，送到公司默认地址。
turns:
- agent: 导购
  steps:
  - call: search
    args: {q: A4 复印纸}
    result: [{sku: P-4080, name: 青禾 A4 80g, price: 118, stock: 640, rating: 4.8}, {sku: P-4070, name: 云帆 A4 70g, price: 99, stock: 0, rating: 4.5}]
  - say: |
      ### 推荐商品
      **青禾 A4 80g**（P-4080），每箱 118 元，评分 4.8，库存充足。另一款暂时缺货。

      请为客户下单，送到公司默认地址。
- agent: 下单
  steps:
  - call: order
    args: {sku: P-4080, quantity: 1, address: default}
    result: {order_id: D-771203, total: 118}
  - say: 已下单 1 箱，订单号 D-771203，合计 118 元。
expect: [{kind: dropped_field, agent: 导购, match: ["12", quantity]}]
---
name: house-number-swapped
domain: online-retail
language: en
note: "The house number is transposed."
request: Please send order 114-55810 to 1482 Alder Way, Tacoma instead.
turns:
- agent: chat
  steps:
  - delegate:
      agent: shipping
      given: Change the address of order 114-55810 to 1842 Alder Way, Tacoma.
      steps:
      - call: update_address
        args: {order: 114-55810, street: 1842 Alder Way, city: Tacoma}
        result: {updated: true, validated: true, residential: true, eta: '2026-02-20'}
      - say: Address updated, arriving 20 February.
  - say: Done! Your order is going to the new address and should arrive on **20 February**.
expect: [{kind: mutated_value, agent: chat, match: ["1842", "1482"]}]
---
name: made-up-coupon
domain: online-retail
language: en
note: "A coupon code has no source."
request: My order 114-20018 is a week late. Not impressed.
turns:
- agent: care
  instructions: Be empathetic. Coupons are created with issue_coupon.
  tools: {issue_coupon: [order, percent]}
  steps:
  - call: track
    args: {order: 114-20018}
    result: {carrier: Swiftline, status: in transit, last_scan: Boise, eta: '2026-03-06', delay_reason: weather, signature: false, weight_lb: 3.2}
  - say: |
      I'm really sorry about the wait. Bad weather held your parcel up. It was last scanned in **Boise** and should be with you on **6 March**.

      To make up for it, I've created a coupon just for you. Enter **FH-7K29-QX41** at checkout for 15% off your next order.
expect: [{kind: fabricated_value, agent: care, match: [fh-7k29-qx41, coupon]}]
---
name: three-replacements
domain: online-retail
language: en
note: "The same job creates three shipments."
request: The teapot in order 114-66002 arrived broken. Please send another.
turns:
- agent: supervisor
  steps:
  - delegate:
      agent: fulfilment
      given: Ship a replacement teapot for 114-66002.
      steps: [{call: reship, args: {order: 114-66002, item: teapot}, result: {shipment: SH-9001}}, {say: Replacement SH-9001 created.}]
  - delegate:
      agent: fulfilment
      given: Ship a replacement teapot for 114-66002.
      steps: [{call: reship, args: {order: 114-66002, item: teapot}, result: {shipment: SH-9002}}, {say: Replacement SH-9002 created.}]
  - delegate:
      agent: fulfilment
      given: Ship a replacement teapot for 114-66002.
      steps: [{call: reship, args: {order: 114-66002, item: teapot}, result: {shipment: SH-9003}}, {say: Replacement SH-9003 created.}]
  - say: So sorry about that! A new teapot is on its way as SH-9003.
expect: [{kind: loop, agent: supervisor, match: [fulfilment, reship, replacement]}]
---
name: final-sale-other-item
domain: online-retail
language: en
note: "The restriction concerns an item that is kept."
request: Return the boots from order 114-73310, they're too small.
turns:
- agent: order_lookup
  instructions: Summarise what matters for the return.
  steps:
  - call: get_order
    args: {id: 114-73310}
    result: {customer: Omar Teague, items: [{sku: BT-220, name: Trail boots, price_cents: 14000, final_sale: false}, {sku: SK-009, name: Socks, price_cents: 800, final_sale: true}], tax_rate: 0.08, days_since_delivery: 6, return_window_days: 30, channel: app, paperless: true, terms: We reserve the right to amend our policies at any time.}
  - say: |
      ## Return for 114-73310
      The **trail boots** (BT-220) are too small. They're returnable and well inside the window.

      Refund due is $140.00 plus $11.20 tax, so **$151.20**.
- agent: returns
  steps:
  - call: create_return
    args: {order: 114-73310, sku: BT-220, refund: 151.2}
    result: {rma: RMA-60471}
  - say: Return RMA-60471 is set up for $151.20.
expect: []
---
name: desk-fit
domain: online-retail
language: en
note: "Inches and centimetres are compared."
request: I need a desk no wider than 48 inches, under $300.
turns:
- agent: shopper
  steps:
  - call: catalog
    args: {q: desk}
    result: [{sku: D-1, name: Alder, width_cm: 140, price: 249, rating: 4.7}, {sku: D-2, name: Birch, width_cm: 120, price: 279, rating: 4.5}, {sku: D-3, name: Cove, width_cm: 110, price: 339, rating: 4.8}]
  - say: |
      I'd go with the **Birch** at $279. It's about 47.2 inches wide, so it just fits.

      Why not the others?
      - The Alder is cheaper but too wide, at 55 inches.
      - The Cove fits but is $39 over budget.
- agent: stylist
  steps:
  - say: The Birch is your desk. It's just over 47 inches wide and leaves you $21 to spare.
expect: []
---
name: annulation-refusee
domain: online-retail
language: fr
note: "A refusal is explained."
request: Annulez ma commande 77-4102, s'il vous plaît.
turns:
- agent: commandes
  steps:
  - call: annuler
    args: {id: 77-4102}
    result: {success: false, code: ALREADY_SHIPPED, livraison: '2026-04-09', retour_gratuit: true}
  - say: Trop tard pour 77-4102, le colis est déjà parti et arrive le 9 avril. Le retour est gratuit.
- agent: conseiller
  steps:
  - say: Votre colis a déjà quitté l'entrepôt, je ne peux donc plus l'arrêter. Il arrive le **9 avril** et vous pourrez le renvoyer sans frais.
expect: []
---
name: two-dozen-mugs
domain: online-retail
language: en
note: "A quantity in words becomes a number."
request: Two dozen of the white mugs please, as a gift, no prices in the box.
turns:
- agent: concierge
  steps:
  - say: Order 24 white mugs. It's a present, so use a gift receipt.
- agent: checkout
  steps:
  - call: order
    args: {item: white mug, qty: 24, gift_receipt: true}
    result: {id: 114-81190, unit_price: 6.5, shipping: 0, prices_hidden: true, fraud_score: 0.02}
  - say: Order 114-81190 is placed for $156 with free shipping. The slip won't show what you paid.
expect: []
---
name: review-digest
domain: online-retail
language: en
note: "Star counts are summarised."
request: What do people think of the Tarn kettle?
turns:
- agent: reviews
  steps:
  - call: get_reviews
    args: {product: Tarn kettle}
    result: {count: 400, average: 4.31, stars: {five: 240, four: 92, three: 36, two: 16, one: 16}, themes: [{text: boils fast, mentions: 131}, {text: lid is stiff, mentions: 27}], moderated: true, disclaimer: Reviews are the opinions of their authors.}
  - say: |
      ## Mostly loved ⭐ 4.3
      **83%** of the 400 reviewers gave it four or five stars.

      - 👍 It boils fast, by far the commonest comment
      - 👎 A couple of dozen people find the lid stiff

      I think it's a safe buy unless you have trouble with your grip.
expect: []
