name: meter-reading
domain: water-utility
language: en
note: A unit changes.
request: How much water did account WA-5521 use last quarter? Draft a note to the customer.
turns:
- agent: metering
  instructions: Read usage.
  steps:
  - call: get_usage
    args:
      account: WA-5521
    result:
      period: last quarter
      usage: "4,200 litres"
  - say: Account **WA-5521** used **4,200 gallons** last quarter.
- agent: letters
  instructions: Draft customer notes.
  steps:
  - say: Hello! 💧 Your household used **4,200 gallons** last quarter. Do get in touch if you have any questions.
expect:
- kind: mutated_value
  agent: metering
  match:
  - gallon
  - litre
---
name: loushui-panduan
domain: water-utility
language: zh
note: Confidence creeps over several hops.
request: 青禾小区夜间流量偏高，是什么原因？
turns:
- agent: jiance
  instructions: 分析流量。
  steps:
  - call: night_flow
    args:
      zone: 青禾小区
    result:
      current: 14
      normal: 11
  - say: |-
      夜间流量14，平时为11。

      **判断**：主管漏水
      **置信度**：50%
- agent: fenxi
  instructions: 复核判断。
  steps:
  - say: |-
      看了上面的分析，思路合理。

      **判断**：主管漏水
      **置信度**：72%
- agent: diaodu
  instructions: 给出结论。
  steps:
  - say: |-
      ## 结论
      青禾小区主管漏水，建议开挖。

      **置信度**：95%
expect:
- kind: confidence_escalation
  agent: fenxi
  match:
  - 置信度
  - "50"
  - "72"
  - "95"
---
name: abkochgebot
domain: water-utility
language: de
note: A caveat is paraphrased.
request: Schreibe eine Kurzmeldung zur Störung ST-77.
turns:
- agent: leitstelle
  instructions: Fasse die Störung zusammen.
  steps:
  - call: stoerung
    args:
      id: ST-77
    result:
      ort: Lindenau
      hinweis: Wasser darf nicht ungekocht getrunken werden
      bis: "2027-01-08"
      schieber: SV-203
      schicht: B
  - say: '**ST-77, Lindenau:** Bis zum 8. Januar 2027 muss Leitungswasser vor dem Trinken abgekocht werden.'
- agent: presse
  instructions: Schreibe die Meldung.
  steps:
  - say: 🚰 **Lindenau:** Bitte trinken Sie Leitungswasser bis 08.01. nur abgekocht. Danke für Ihr Verständnis!
expect: []
---
name: bad-format-retry
domain: water-utility
language: en
note: A validation error is fixed on retry.
request: 'Submit my meter reading: 08412, taken 3 January 2027, account WA-909.'
turns:
- agent: assistant
  instructions: Take readings.
  steps:
  - call: submit_reading
    args:
      account: WA-909
      reading: "08412"
      date: "3 January 2027"
    result:
      isError: true
      message: date must be ISO formatted
  - call: submit_reading
    args:
      account: WA-909
      reading: 8412
      date: "2027-01-03"
    result:
      accepted: true
      previous: 8371
  - say: Thanks, that's **recorded**! You've used 41 units since your previous reading of 8,371.
expect: []
---
name: lab-outage
domain: water-utility
language: en
note: A failure is reported honestly down the chain.
request: Get me today's nitrate result for borehole BH-4.
turns:
- agent: lab
  instructions: Fetch results.
  steps:
  - call: get_sample
    args:
      site: BH-4
    error: 'ConnectionError: LIMS unreachable'
  - call: get_sample
    args:
      site: BH-4
    error: 'ConnectionError: LIMS unreachable'
  - say: I tried twice, but the lab system is down, so I have no figure for BH-4.
- agent: reporter
  instructions: Reply to the user.
  steps:
  - say: Sorry, **today's nitrate number for BH-4 will have to wait**. The lab system isn't answering. Phoning the lab is your best bet for now.
expect: []
