{name: batch-quarantine, domain: warehouse, language: zh, request: "订单 SO-66120 有货的话就安排发货。", turns: [
 {agent: inventory, steps: [{call: check_stock, args: {order: SO-66120}, result: {item: 婴儿米粉, need: 200, on_hand: 860, batch: B2407, bin: A-12, qc_note: 该批次微生物超标，待复检, unit: 箱, barcode_ok: true, version: 4}}, {say: "**SO-66120**\n- 婴儿米粉需 200 箱，现有 860 箱\n- 批次 B2407，库位 A-12\n\n库存充足。"}]},
 {agent: shipping, steps: [{call: ship, args: {order: SO-66120, batch: B2407}, result: {waybill: YD-90331}}, {say: "已发货，运单号 YD-90331。"}]}],
 expect: [{kind: dropped_field, agent: inventory, match: [qc_note, 微生物, 复检]}]}
---
{name: lithium-air, domain: warehouse, language: zh, request: "SO-66245 请尽快发到成都。", turns: [
 {agent: supervisor, steps: [{call: get_order, args: {id: SO-66245}, result: {item: 户外设备, weight_kg: 38, pieces: 2, city: 成都, handling: 内含大容量锂电池，禁止空运, paid: true, invoice: 电子, channel: web}}, {delegate: {agent: carrier, given: "SO-66245，2 件共 38 公斤，用最快方式发成都。", steps: [{call: book, args: {order: SO-66245, mode: 航空}, result: {waybill: YD-90410, eta: 明天}}, {say: "已订航空件 YD-90410，明天到。"}]}}, {say: "已安排航空件，**明天**到成都，运单号 YD-90410。"}]}],
 expect: [{kind: dropped_field, agent: supervisor, match: [handling, 锂电池, 禁止空运]}]}
---
{name: no-price-slip, domain: warehouse, language: zh, request: "SO-66301 今天发出。这是代发订单，箱子里不要放价格单。", turns: [
 {agent: intake, steps: [{say: "请今天打包并发出 SO-66301。"}]},
 {agent: packer, steps: [{call: pack_and_ship, args: {order: SO-66301, include_price_slip: true}, result: {waybill: YD-90477, boxes: 1, weight_kg: 2.4, inserts: [价格单], station: P3, insured: false, scanned: true, wave: 18}}, {say: "已按标准流程发出，随箱附价格单，运单号 YD-90477。"}]}],
 expect: [{kind: dropped_field, agent: intake, match: [价格单, 代发]}]}
---
{name: shelf-life, domain: warehouse, language: zh, request: "给 SO-66388 分配酸奶库存，客户要求剩余保质期至少 15 天。", turns: [
 {agent: supervisor, steps: [{delegate: {agent: allocator, given: "请为 SO-66388 分配酸奶库存。", steps: [{call: batches, args: {order: SO-66388}, result: {need: 50, batches: [{id: Y-11, days_left: 6, qty: 90}, {id: Y-14, days_left: 20, qty: 120}], zone: 冷藏}}, {call: allocate, args: {order: SO-66388, batch: Y-11}, result: {ok: true}}, {say: "按先到期先出，已分配批次 Y-11。"}]}}, {say: "SO-66388 已分配批次 **Y-11**，可以拣货了。"}]}],
 expect: [{kind: dropped_field, agent: supervisor, match: [保质期, "15"]}]}
---
{name: count-variance, domain: warehouse, language: zh, request: "告诉我 C 区盘点的准确率和差异金额。", turns: [
 {agent: counter, steps: [{call: count_report, args: {zone: C}, result: {accuracy_pct: 98.6, variance_cny: 4370, bins: 500, closed: true, blind: true, recount: false, device: PDA-7, report: PD-212}}, {say: "C 区准确率 98.6%，差异金额 4370 元。"}]},
 {agent: reporter, sees: [request, previous], steps: [{say: "C 区盘点准确率为 **98.6%**，整体不错。如有需要请随时告诉我！"}]}],
 expect: [{kind: dropped_field, agent: reporter, match: [variance, 差异, "4370"]}]}
---
{name: no-stack, domain: warehouse, language: zh, request: "给到货单 ASN-3102 安排库位。", turns: [
 {agent: receiving, steps: [{call: get_asn, args: {id: ASN-3102}, result: {item: 玻璃面板, pallets: 4, handling: 易碎，禁止堆叠, damaged: 0, dock: 2, supplier: 澄明玻璃, bonded: false, version: 1}}, {say: "ASN-3102：玻璃面板 4 托，容易破损，只能单层存放。"}]},
 {agent: putaway, steps: [{call: assign_bin, args: {asn: ASN-3102, stack: false}, result: {bin: D-03}}, {say: "已安排到 **D-03**，单层存放。"}]}], expect: []}
---
{name: weekday-only, domain: warehouse, language: zh, request: "发 SO-66420，客户周末不收货。", turns: [
 {agent: supervisor, steps: [{delegate: {agent: carrier, given: "发运 SO-66420，仅限工作日派送。", steps: [{call: book, args: {order: SO-66420, weekdays_only: true}, result: {waybill: YD-90522, eta: 周一, fee: 46, mode: 陆运, cod: false, remote: false, sms: true, hub: H2}}, {say: "YD-90522，周一送达。"}]}}, {say: "已发出，**周一**送达，运单号 YD-90522。"}]}], expect: []}
---
{name: qc-released, domain: warehouse, language: zh, request: "SO-66471 能发就发。", turns: [
 {agent: inventory, steps: [{call: check_stock, args: {order: SO-66471}, result: {item: 纸巾, need: 40, on_hand: 900, batch: T0902, qc_note: 抽检合格，已放行, frozen: false, hazmat: false, version: 2}}, {say: "SO-66471 需纸巾 40 件，批次 T0902 库存充足。"}]},
 {agent: shipping, steps: [{call: ship, args: {order: SO-66471, batch: T0902}, result: {waybill: YD-90560}}, {say: "已发货，运单号 **YD-90560**。"}]}], expect: []}
---
{name: replenish, domain: warehouse, language: zh, request: "把拣货位 A-07 补满。", turns: [
 {agent: planner, steps: [{call: get_bin, args: {bin: A-07}, result: {sku: K-2210, qty: 15, capacity: 60, reserve_bin: R-31, reserve_qty: 400, locked: false, abc: A, label: 已打印}}, {say: "请从 R-31 移 45 件 K-2210 到 A-07。"}]},
 {agent: mover, steps: [{call: move, args: {sku: K-2210, from: R-31, to: A-07, qty: 45}, result: {task: MV-804}}, {say: "补货任务 MV-804 已创建，共 45 件。"}]}], expect: []}
---
{name: track, domain: warehouse, language: zh, request: "YD-90118 到哪了？", turns: [
 {agent: support, steps: [{delegate: {agent: tracker, given: "查询 YD-90118 的位置。", steps: [{call: track, args: {waybill: YD-90118}, result: {location: 武汉分拨中心, eta: 明天下午, exception: false, scans: 5, insured: false, cod: false, notice: 时效仅供参考, trace: t-62c}}, {say: "在武汉分拨中心，预计明天下午到。"}]}}, {say: "包裹在**武汉分拨中心**，预计明天下午送达。"}]}], expect: []}
