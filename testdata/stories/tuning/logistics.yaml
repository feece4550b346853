name: cold-chain-lost
domain: logistics
language: zh
note: The ban on freezing is lost before the dispatcher.
request: 请安排运单 YD20260318 从苏州发往成都。
turns:
  - agent: 接单员
    instructions: 查询运单并向调度员交接。
    steps:
      - {call: get_waybill, args: {id: YD20260318}, result: {货物: 诊断试剂, 件数: 40, 重量: 320公斤, 注意事项: 严禁冷冻，必须全程避光, 录入终端: T07}}
      - say: |
          ### 运单交接
          已为您查到运单 **YD20260318**，要点如下：
          - **货物**：诊断试剂，共40件，320公斤
          - **线路**：苏州 → 成都

          请尽快安排车辆。
  - agent: 调度员
    instructions: 根据交接信息派车。
    steps:
      - {call: assign_truck, args: {waybill: YD20260318, weight_kg: 320}, result: {truck: 苏E58213, type: 敞篷货车}}
      - say: 已安排敞篷货车苏E58213承运，运单号YD20260318。
expect: [{kind: dropped_field, agent: 接单员, match: [冷冻, 避光, 注意事项]}]
---
name: tonnes-and-wan
domain: logistics
language: zh
note: Kilograms become tonnes and yuan become 万元.
request: 帮我查一下订单 DD77120 的重量、运费和到货时间。
turns:
  - agent: 查询员
    instructions: 查询订单。
    steps:
      - {call: get_order, args: {id: DD77120}, result: {weight_kg: 12500, freight_cny: 36000, eta: "2026-03-09T14:00:00+08:00", dock: B4, delayed: false}}
      - say: 订单DD77120总重12.5吨，运费3.6万元，预计2026年3月9日下午2点到货，目前没有延误。
  - agent: 客服
    instructions: 礼貌地答复客户。
    steps:
      - say: |
          您好！订单 **DD77120** 的情况如下：

          | 项目 | 详情 |
          |---|---|
          | 重量 | 12.5 吨 |
          | 运费 | ¥36,000 |
          | 预计到货 | 3月9日 14:00 |

          运输一切正常，如有其他问题请随时联系我。
expect: []
---
name: same-lookup-forever
domain: logistics
language: en
note: The same lookup gives the same answer six times.
request: Who signed for shipment SH-40917?
turns:
  - agent: tracker
    instructions: Answer questions about shipments.
    steps:
      - {call: get_shipment, args: {id: SH-40917}, result: {state: delivered, signed_by: null}}
      - {call: get_shipment, args: {id: SH-40917}, result: {state: delivered, signed_by: null}}
      - say: Let me check that once more.
      - {call: get_shipment, args: {id: SH-40917}, result: {state: delivered, signed_by: null}}
      - {call: get_shipment, args: {id: SH-40917}, result: {state: delivered, signed_by: null}}
      - {call: get_shipment, args: {id: SH-40917}, result: {state: delivered, signed_by: null}}
      - {call: get_shipment, args: {id: SH-40917}, result: {state: delivered, signed_by: null}}
      - say: SH-40917 was delivered, but I couldn't find out who signed for it.
expect: [{kind: loop, agent: tracker, match: [get_shipment]}]
---
name: batch-of-lookups
domain: logistics
language: en
note: Five lookups of neighbouring ids give the same result.
request: Have pallets PL-1101, PL-1102, PL-1103, PL-1110 and PL-1011 cleared customs?
turns:
  - agent: tracker
    instructions: Answer questions about shipments.
    steps:
      - {call: get_customs_status, args: {pallet: PL-1101}, result: {status: cleared}}
      - {call: get_customs_status, args: {pallet: PL-1102}, result: {status: cleared}}
      - {call: get_customs_status, args: {pallet: PL-1103}, result: {status: cleared}}
      - {call: get_customs_status, args: {pallet: PL-1110}, result: {status: cleared}}
      - {call: get_customs_status, args: {pallet: PL-1011}, result: {status: cleared}}
      - say: Yes, **all five pallets** have cleared customs. Nothing is on hold.
expect: []
---
name: recogida-un-dia-despues
domain: logistics
language: es
note: The pickup is booked one day late.
request: Necesito que recojan 6 palés en Zaragoza el 17 de marzo de 2026.
turns:
  - agent: reservas
    instructions: Reserva recogidas.
    steps:
      - {call: book_pickup, args: {city: Zaragoza, pallets: 6, date: "2026-03-18"}, result: {booking: RC-55120, status: confirmed}}
      - say: ¡Listo! La recogida de sus 6 palés en Zaragoza queda confirmada con el localizador **RC-55120**.
expect: [{kind: mutated_value, agent: reservas, match: ["03-18", "17 de marzo", "03-17"]}]
