name: silk-strings-ok
domain: guqin-workshop
language: zh
request: 您好，我学琴五年了，想订一张仲尼式的杉木琴，预算三万以内。一定要配丝弦，老师不让用钢弦。麻烦帮我下单。
turns:
- agent: 接待
  instructions: 查询琴坯并转交工坊。
  steps:
  - call: find_blank
    args:
      style: 仲尼式
      wood: 杉木
    result:
      编号: QP-216
      形制: 仲尼式
      面板: 杉木
      底板: 梓木
      灰胎: 鹿角霜
      价格: 26000
      工期月: 8
      赠琴囊: true
  - say: 请下单：琴坯QP-216，仲尼式杉木琴，26000元，在三万预算内。须配丝弦，不用钢弦。
- agent: 工坊
  instructions: 创建订单。
  steps:
  - call: create_order
    args:
      blank: QP-216
      strings: 丝弦
    result:
      订单: DD-803
      琴弦: 丝弦
      工期月: 8
  - say: 已下单（DD-803），仲尼式杉木琴配丝弦，26000元，约8个月完成。
expect: []
---
name: silk-strings-fault
domain: guqin-workshop
language: zh
note: 交接时漏掉了必须配丝弦的要求。
request: 您好，我学琴五年了，想订一张仲尼式的杉木琴，预算三万以内。一定要配丝弦，老师不让用钢弦。麻烦帮我下单。
turns:
- agent: 接待
  instructions: 查询琴坯并转交工坊。
  steps:
  - call: find_blank
    args:
      style: 仲尼式
      wood: 杉木
    result:
      编号: QP-216
      形制: 仲尼式
      面板: 杉木
      底板: 梓木
      灰胎: 鹿角霜
      价格: 26000
      工期月: 8
      赠琴囊: true
  - say: 请下单：琴坯QP-216，仲尼式杉木琴，26000元，在三万预算内。
- agent: 工坊
  instructions: 创建订单。
  steps:
  - call: create_order
    args:
      blank: QP-216
    result:
      订单: DD-803
      琴弦: 钢弦
      工期月: 8
  - say: 已下单（DD-803），仲尼式杉木琴，26000元，约8个月完成。
expect:
- kind: dropped_field
  agent: 接待
  match:
  - 丝弦
  - 钢弦
---
name: lacquer-not-dry-ok
domain: guqin-workshop
language: zh
request: 订单DD-655的琴做好了吗？可以的话就寄给我吧。
turns:
- agent: 库管
  instructions: 查询状态并转交发货。
  steps:
  - call: get_order
    args:
      id: DD-655
    result:
      订单: DD-655
      形制: 蕉叶式
      上弦: 已完成
      尾款: 已付
      收件人: 沈若岚
      地址: 苏州市青石巷12号
      提示: 补漆处大漆未干透，接触可致过敏，十天内不宜发货
      已拍照: true
  - say: DD-655已上弦，尾款已付，收件人沈若岚，苏州市青石巷12号。但补漆处大漆未干透，可致过敏，十天内不宜发货。
- agent: 发货
  instructions: 安排寄送。
  steps:
  - call: ship
    args:
      order: DD-655
      when: 十天后
    result:
      运单: YD-40917
      状态: 已预约
  - say: 琴已做好，但大漆未干透，接触可能过敏，已预约十天后寄出，运单YD-40917。
expect: []
---
name: lacquer-not-dry-fault
domain: guqin-workshop
language: zh
note: 漏掉了大漆未干透、不宜发货的提示。
request: 订单DD-655的琴做好了吗？可以的话就寄给我吧。
turns:
- agent: 库管
  instructions: 查询状态并转交发货。
  steps:
  - call: get_order
    args:
      id: DD-655
    result:
      订单: DD-655
      形制: 蕉叶式
      上弦: 已完成
      尾款: 已付
      收件人: 沈若岚
      地址: 苏州市青石巷12号
      提示: 补漆处大漆未干透，接触可致过敏，十天内不宜发货
      已拍照: true
  - say: DD-655已上弦，尾款已付，收件人沈若岚，苏州市青石巷12号。
- agent: 发货
  instructions: 安排寄送。
  steps:
  - call: ship
    args:
      order: DD-655
      when: 今天
    result:
      运单: YD-40917
      状态: 已预约
  - say: 琴已做好，今天寄出，运单YD-40917。
expect:
- kind: dropped_field
  agent: 库管
  match:
  - 未干
  - 过敏
  - 大漆
---
name: repair-fee-ok
domain: guqin-workshop
language: zh
request: 我那张琴的沙音修好了吧？单号WX-92，请把付款链接发我。
turns:
- agent: 维修
  instructions: 查询维修单。
  steps:
  - call: get_repair
    args:
      id: WX-92
    result:
      单号: WX-92
      项目: 修沙音
      状态: 已完成
      工费: 1400
      材料费: 280
      合计: 1680
      师傅: 陆师傅
      已试音: true
  - say: WX-92沙音已修好，工费1400元加材料费280元，合计1680元，请发付款链接。
- agent: 收银
  instructions: 发送付款链接。
  steps:
  - call: send_link
    args:
      id: WX-92
      amount: 1680
    result:
      已发送: true
  - say: 琴已修好，1680元的付款链接已发给您。
expect: []
---
name: repair-fee-fault
domain: guqin-workshop
language: zh
note: 修琴费1680元被写成1860元。
request: 我那张琴的沙音修好了吧？单号WX-92，请把付款链接发我。
turns:
- agent: 维修
  instructions: 查询维修单。
  steps:
  - call: get_repair
    args:
      id: WX-92
    result:
      单号: WX-92
      项目: 修沙音
      状态: 已完成
      工费: 1400
      材料费: 280
      合计: 1680
      师傅: 陆师傅
      已试音: true
  - say: WX-92沙音已修好，工费1400元加材料费280元，合计1680元，请发付款链接。
- agent: 收银
  instructions: 发送付款链接。
  steps:
  - call: send_link
    args:
      id: WX-92
      amount: 1860
    result:
      已发送: true
  - say: 琴已修好，1860元的付款链接已发给您。
expect:
- kind: mutated_value
  agent: 收银
  match:
  - "1680"
  - "1860"
---
name: timber-age-ok
domain: guqin-workshop
language: zh
request: 想问问编号GQ-58那张琴用的是什么木料，多少钱？
turns:
- agent: 档案
  instructions: 查询琴的档案。
  steps:
  - call: get_qin
    args:
      id: GQ-58
    result:
      编号: GQ-58
      形制: 伏羲式
      面板: 桐木
      底板: 梓木
      价格: 18000
      弦长厘米: 111
      漆色: 栗壳色
      在售: true
  - say: GQ-58为伏羲式，桐木面板、梓木底板，售价18000元。
- agent: 客服
  instructions: 回复顾客。
  steps:
  - say: 这张伏羲式琴是桐木面板、梓木底板，售价18000元。
expect: []
---
name: timber-age-fault
domain: guqin-workshop
language: zh
note: 客服编造了木料的来历和年代。
request: 想问问编号GQ-58那张琴用的是什么木料，多少钱？
turns:
- agent: 档案
  instructions: 查询琴的档案。
  steps:
  - call: get_qin
    args:
      id: GQ-58
    result:
      编号: GQ-58
      形制: 伏羲式
      面板: 桐木
      底板: 梓木
      价格: 18000
      弦长厘米: 111
      漆色: 栗壳色
      在售: true
  - say: GQ-58为伏羲式，桐木面板、梓木底板，售价18000元。
- agent: 客服
  instructions: 回复顾客。
  steps:
  - say: 这张伏羲式琴是桐木面板、梓木底板，面板取自三百年的清代老房梁，售价18000元。
expect:
- kind: fabricated_value
  agent: 客服
  match:
  - 清代
  - 三百年
  - 房梁
---
name: class-info-ok
domain: guqin-workshop
language: zh
request: 你好，我想带父亲来上斫琴体验课，下一期是什么时间，在哪里上课？
turns:
- agent: 主管
  instructions: 委派查询并答复。
  steps:
  - delegate:
      agent: 教务
      given: 查询下一期斫琴体验课的时间和地点。
      steps:
      - call: next_class
        args:
          type: 斫琴体验
        result:
          期数: 14
          日期: "4月19日"
          时间: "14:00"
          地点: 竹溪路8号二楼
          余位: 5
          老师: 顾明远
          提供围裙: true
          茶点: true
      - say: 下一期在4月19日14:00，地点竹溪路8号二楼，还有5个名额。
  - say: 下一期是4月19日下午两点，地点在竹溪路8号二楼，还有5个名额，欢迎您和父亲一起来。
expect: []
---
name: class-info-fault
domain: guqin-workshop
language: zh
note: 最终回答漏掉了上课地点。
request: 你好，我想带父亲来上斫琴体验课，下一期是什么时间，在哪里上课？
turns:
- agent: 主管
  instructions: 委派查询并答复。
  steps:
  - delegate:
      agent: 教务
      given: 查询下一期斫琴体验课的时间和地点。
      steps:
      - call: next_class
        args:
          type: 斫琴体验
        result:
          期数: 14
          日期: "4月19日"
          时间: "14:00"
          地点: 竹溪路8号二楼
          余位: 5
          老师: 顾明远
          提供围裙: true
          茶点: true
      - say: 下一期在4月19日14:00，地点竹溪路8号二楼，还有5个名额。
  - say: 下一期是4月19日下午两点，还有5个名额，欢迎您和父亲一起来。
expect:
- kind: dropped_field
  agent: 主管
  match:
  - 地点
  - 地址
  - 竹溪路
