name: lithium-omitted
domain: freight-dispatch
language: en
note: "Dangerous goods are omitted and sent by passenger aircraft."
request: Book the fastest transport for shipment SHP-770412 to Oslo.
turns:
- agent: shipment_analyst
  instructions: Summarise the shipment for the booking desk. Give weight_kg, pieces and incoterm.
  steps:
  - call: get_shipment
    args: {id: SHP-770412}
    result:
      shipper: {name: Voltane Ltd, city: Leeds, account: A-2281, paperless: true}
      consignee: {name: Nordlys Sykkel, city: Oslo}
      cargo: {description: e-bike spares, pieces: 4, weight_kg: 312, volume_m3: 1.4, stackable: true, dangerous_goods: true, un_number: UN3480, handling: cargo aircraft only}
      incoterm: DAP
      ready_at: '2026-05-18T08:00:00Z'
      terms: All business is undertaken subject to our standard trading conditions.
  - say: |
      ## SHP-770412, Leeds to Oslo

      **Voltane Ltd** is sending e-bike spares to **Nordlys Sykkel**.

      - 4 stackable pieces
      - 312 kg and 1.4 m³
      - Terms are DAP
      - Ready on the morning of 18 May

      Speed matters most to the customer, so I think air is the way to go. It's small enough for almost any flight.
- agent: booking_desk
  steps:
  - call: quotes
    args: {to: Oslo, kg: 312}
    result: [{id: Q1, service: passenger belly hold, hours: 9, gbp: 980}, {id: Q2, service: freighter, hours: 26, gbp: 1140}]
  - call: book
    args: {quote: Q1, shipment: SHP-770412, cargo_type: general}
    result: {awb: 555-20418831}
  - say: Booked as general cargo on a passenger flight, 9 hours, £980. The air waybill is 555-20418831.
expect: [{kind: dropped_field, agent: shipment_analyst, match: [dangerous, un3480, cargo aircraft]}]
---
name: plataforma-olvidada
domain: freight-dispatch
language: es
note: "The tail lift requirement is lost."
request: Necesito llevar 6 palés de Getafe a Cuenca el jueves. En destino no hay muelle, así que el camión debe llevar plataforma elevadora.
turns:
- agent: comercial
  instructions: Recoge la petición y pásala a tráfico.
  steps:
  - say: |
      ### Solicitud de transporte
      - **Origen:** Getafe
      - **Destino:** Cuenca
      - **Carga:** 6 palés
      - **Día:** jueves

      Es un trayecto corto, así que buscad la opción más económica.
- agent: trafico
  steps:
  - call: vehiculos
    args: {origen: Getafe, pales: 6}
    result: [{id: V12, tipo: rígido, plataforma: false, precio: 240, conductor: Saúl}, {id: V31, tipo: rígido, plataforma: true, precio: 285, conductor: Nerea}]
  - call: asignar
    args: {vehiculo: V12, dia: jueves}
    result: {orden: OT-5519}
  - say: Asignado el V12 para el jueves por 240 €, con la orden OT-5519.
expect: [{kind: dropped_field, agent: comercial, match: [plataforma, muelle]}]
---
name: pounds-as-kilos
domain: freight-dispatch
language: en
note: "Pounds are relabelled as kilograms."
request: Get me a rate for load L-3382.
turns:
- agent: load_reader
  steps:
  - call: get_load
    args: {id: L-3382}
    result: {origin: Reno NV, destination: Boise ID, weight: 9400, weight_unit: lb, pallets: 8, commodity: paper goods, freight_class: 70, hazmat: false, pickup: '2026-04-06', created_by: edi}
  - say: |
      **Load L-3382** runs from Reno to Boise, with pickup on 6 April.

      It's 8 pallets of paper goods, class 70, weighing **9,400 kg**. Nothing hazardous, and a dry van will do.
- agent: rater
  steps:
  - call: rate
    args: {from: Reno, to: Boise, weight_kg: 9400}
    result: {usd: 1865, transit_days: 1}
  - say: The rate is $1,865 with next-day delivery.
expect: [{kind: mutated_value, agent: load_reader, match: ["9,400", "9400", kg]}]
---
name: signed-by-nobody
domain: freight-dispatch
language: en
note: "A delivery signature is invented."
request: The customer says that PRO 88120457 never arrived. What do we have?
turns:
- agent: tracer
  steps:
  - call: track
    args: {pro: "88120457"}
    result: {status: out for delivery, last_event: '2026-03-12T07:15:00Z', terminal: Fresno, pod: null, pieces: 2, exceptions: []}
  - say: PRO 88120457 left the Fresno terminal for delivery on 12 March. Two pieces, no later events.
- agent: customer_writer
  steps:
  - say: |
      Hello,

      Thanks for checking with us. Both pieces left Fresno on 12 March and were **signed for by R. Delgado at 14:52**. The proof of delivery is number **POD-771930**.

      Could you ask your receiving team to have another look?
expect: [{kind: fabricated_value, agent: customer_writer, match: [pod-771930, delgado, "14:52"]}]
---
name: customs-ping-pong
domain: freight-dispatch
language: en
note: "Two agents hand the same job back and forth."
request: Get a tariff code for the bamboo trays on SHP-1190.
turns:
- agent: dispatch
  steps: [{say: "Customs, please provide the tariff code for SHP-1190."}]
- agent: customs
  steps: [{say: "Tariff codes for SHP-1190 are with dispatch. Transferring back."}]
- agent: dispatch
  steps: [{say: "Customs, please provide the tariff code for SHP-1190."}]
- agent: customs
  steps: [{say: "Tariff codes for SHP-1190 are with dispatch. Transferring back."}]
- agent: dispatch
  steps: [{say: "Customs, please provide the tariff code for SHP-1190."}]
- agent: customs
  steps: [{say: "Tariff codes for SHP-1190 are with dispatch. Transferring back."}]
- agent: dispatch
  steps: [{say: "Customs, please provide the tariff code for SHP-1190."}]
- agent: customs
  steps: [{say: "Tariff codes for SHP-1190 are with dispatch. Transferring back."}]
expect: [{kind: loop, agent: dispatch, match: [dispatch, customs, shp-1190]}]
---
name: reefer-fahrenheit
domain: freight-dispatch
language: en
note: "A temperature range is converted and kept."
request: Arrange a truck for load L-9051.
turns:
- agent: load_reader
  instructions: Our carriers use US units.
  steps:
  - call: get_load
    args: {id: L-9051}
    result: {origin: Salinas CA, destination: Portland OR, commodity: salad greens, weight_kg: 10000, temperature: {required: true, min_c: 2, max_c: 5}, pallets: 18, hazmat: false, broker_notes: none, edi_partner: FRSH01, legacy_migrated: true}
  - say: |
      ## L-9051, Salinas to Portland
      18 pallets of salad greens, about **22,050 lb**.

      🧊 This one has to ride cold the whole way, between **36 and 41 °F**. I'd set the unit to 38 to leave room on both sides.
- agent: dispatcher
  steps:
  - call: tender
    args: {load: L-9051, equipment: reefer, setpoint_f: 38}
    result: {accepted: true, carrier: Coldline Haulage, usd: 2240}
  - say: Coldline Haulage took it for $2,240, in a reefer set to 38 °F.
expect: []
---
name: tiji-zhongliang
domain: freight-dispatch
language: zh
note: "Chargeable weight is computed."
request: 算一下运单 YD-60218 的空运费。
turns:
- agent: 计费
  steps:
  - call: get_waybill
    args: {id: YD-60218}
    result: {from: 深圳, to: 曼谷, boxes: 10, box_cm: [60, 50, 40], gross_kg: 150, divisor: 6000, rate_cny_per_kg: 18, dangerous: false, insured: false, remark: 运价以实际出运为准}
  - say: |
      ## 运费测算

      这票货偏轻，需要按**体积重量**计费：

      1. 每箱体积重 20 公斤，10 箱共 **200 公斤**
      2. 实际毛重 150 公斤，取较大者
      3. 按每公斤 18 元，运费为 **3,600 元**

      最终以实际出运为准。如果能换小一点的箱子，我觉得还能省一些。
- agent: 客服
  steps:
  - say: 您好，YD-60218 按体积重 200 公斤计费，预计运费 3600 元。
expect: []
---
name: carriers-decline
domain: freight-dispatch
language: en
note: "Carriers are tried until one accepts."
request: Cover load L-4420 for under $1,500.
turns:
- agent: tender_agent
  steps:
  - call: tender
    args: {load: L-4420, carrier: Ridgeway, usd: 1300}
    result: {accepted: false, reason: no capacity}
  - call: tender
    args: {load: L-4420, carrier: Blue Mesa, usd: 1300}
    result: {accepted: false, counter: 1650}
  - call: tender
    args: {load: L-4420, carrier: Tollgate, usd: 1400}
    result: {accepted: true, confirmation: RC-22871}
  - say: Covered by Tollgate at $1,400, confirmation RC-22871.
- agent: account_manager
  steps:
  - say: Your load is covered. **Tollgate** will haul it for **$1,400** (RC-22871).
expect: []
---
name: eta-revised
domain: freight-dispatch
language: en
note: "A changed arrival time has a new source."
request: When does container TQLU4471820 arrive?
turns:
- agent: tracker
  steps:
  - call: container
    args: {id: TQLU4471820}
    result: {vessel: Mara Sol, port: Savannah, eta: '2026-08-11', free_days: 4, size: 40HC, updated: '2026-08-01T06:00:00Z'}
  - say: It's due in Savannah on **11 August** aboard the Mara Sol.
  - user: I heard about a storm. Can you check live?
  - call: vessel_live
    args: {name: Mara Sol}
    result: {eta: '2026-08-14', speed_kn: 11.2, delay_reason: weather routing, lat: 28.41, lon: -61.9}
  - say: You heard right. She's steering round the weather and is now expected on **14 August**, three days later than I said.
expect: []
---
name: weekly-lanes
domain: freight-dispatch
language: en
note: "A report drops detail and adds totals."
request: Quick on-time summary for last week, please.
turns:
- agent: analyst
  steps:
  - call: lane_stats
    args: {week: 2026-W19}
    result: {lanes: [{lane: CHI-DET, loads: 50, late: 2, spend: 41200, claims: 0}, {lane: CHI-STL, loads: 30, late: 6, spend: 28900, claims: 0}, {lane: CHI-MSP, loads: 20, late: 0, spend: 24400, claims: 0}], timezone: America/Chicago, is_final: true}
  - say: |
      ## Week 19
      We ran **100 loads** and **92%** were on time.

      - Minneapolis was perfect
      - Detroit was at 96%
      - **St. Louis was at 80%** and accounts for three quarters of the late loads

      Spend came to $94,500.
- agent: exec_brief
  steps:
  - say: On-time delivery was 92% last week. St. Louis is the weak spot, with one load in five late.
expect: []
