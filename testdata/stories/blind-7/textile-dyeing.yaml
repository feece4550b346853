name: elastane-temperature-cap
domain: textile-dyeing
language: en
note: A temperature cap is dropped and a hotter cycle is chosen.
request: Put batch B-60412 on jet 5 in navy.
turns:
- agent: batch_prep
  instructions: Summarise the batch card for the dyer. Mention weight_kg, fibre and shade.
  steps:
  - call: batch_card
    args: {batch: B-60412}
    result:
      customer: Norrland Active
      fabric: {fibre: polyester blend, knit: interlock, gsm: 210, width_cm: 160}
      weight_kg: 420
      rolls: 18
      shade: {name: Deep Navy, code: NV-882}
      process_limit: {max_temp_c: 120, why: stretch yarn degrades above this}
      packing: polybag
      merchandiser: Lio Tan
      printed: "2027-01-08 06:02"
  - say: |-
      ### B-60412 for jet 5
      - **Cloth:** 420 kg of polyester-blend interlock, 210 gsm, in 18 rolls
      - **Shade:** Deep Navy NV-882
      - **Customer:** Norrland Active

      It's a heavy shade, so I'd plan on a reduction clear afterwards to get the wash fastness.
- agent: dyer
  steps:
  - {call: load_program, args: {jet: 5, batch: B-60412, shade: NV-882, top_temp_c: 135, hold_min: 45, reduction_clear: true}, result: {loaded: true, cycle_min: 260}}
  - say: Jet 5 has the standard dark polyester cycle, 135 °C for 45 minutes, then a reduction clear.
expect:
- {kind: dropped_field, agent: batch_prep, match: [max_temp, "120", process_limit]}
---
name: grams-become-kilos
domain: textile-dyeing
language: en
note: A dye weight in grams is dispensed in kilograms.
request: Dispense the shading addition for batch B-60433.
turns:
- agent: colourist
  steps:
  - {call: correction, args: {batch: B-60433}, result: {delta_e: 1.6, direction: too green, addition: {dye: Reactive Red RB, amount: 38, unit: g}, illuminant: D65, instrument: SP-2}}
  - say: The batch is a shade green (ΔE 1.6). Add **38 kg** of Reactive Red RB and run on.
- agent: colour_kitchen
  steps:
  - {call: dispense, args: {batch: B-60433, dye: Reactive Red RB, kg: 38}, result: {ticket: DK-9081, state: weighing}}
  - say: 38 kg of Red RB is being weighed on ticket DK-9081.
expect:
- {kind: mutated_value, agent: colourist, match: [38 kg, 38 g, unit]}
---
name: consegna-altro-cliente
domain: textile-dyeing
language: it
note: One customer's name is replaced by another's.
request: Prepara il documento di trasporto per la partita P-7731.
turns:
- agent: ufficio_ordini
  steps:
  - call: partite_pronte
    args: {giorno: oggi}
    result:
    - {partita: P-7730, cliente: Maglificio Serra, kg: 310, colore: cammello}
    - {partita: P-7731, cliente: Lanificio Bortolan, kg: 185, colore: bordeaux}
  - say: La partita **P-7731** è pronta. Sono 185 kg di bordeaux per **Maglificio Serra**.
- agent: spedizioni
  steps:
  - {call: crea_ddt, args: {partita: P-7731, destinatario: Maglificio Serra, kg: 185}, result: {ddt: 27/0114}}
  - say: Emesso il DDT 27/0114 per Maglificio Serra.
expect:
- {kind: mutated_value, agent: ufficio_ordini, match: [bortolan, serra, cliente]}
---
name: fastness-question-ignored
domain: textile-dyeing
language: en
note: The user asked for two things and the final answer covers one.
request: For the coral poplin, order SO-2290, what's the light fastness grade and when does it ship?
turns:
- agent: account_lead
  steps:
  - delegate: {agent: lab, given: "Light fastness grade for SO-2290?", steps: [{call: test_report, args: {order: SO-2290}, result: {light: 3, wash: 4-5, rub_dry: 4, method: xenon arc}}, {say: Light fastness is grade 3 on the blue scale.}]}
  - delegate: {agent: planning, given: "Ship date for SO-2290?", steps: [{call: order_plan, args: {order: SO-2290}, result: {stage: stenter, ships: "2027-01-22", metres: 4800}}, {say: "4,800 m ships on 22 January, and it's on the stenter now."}]}
  - say: |-
      Thanks for checking in on **SO-2290**!

      Your coral poplin is on the stenter for finishing, and all **4,800 m** will ship on **22 January**. We'll send the packing list the same day.
expect:
- {kind: dropped_field, agent: account_lead, match: [fastness, grade 3]}
---
name: lab-dip-same-recipe
domain: textile-dyeing
language: en
note: The same recipe is simulated again and again with the same result.
request: Get the sage green within ΔE 1.0 of the standard.
turns:
- agent: colourist
  steps:
  - {call: predict_match, args: {yellow: 0.42, blue: 0.31, red: 0.05}, result: {delta_e: 2.7}}
  - say: Not there yet. Refining the recipe.
  - {call: predict_match, args: {yellow: 0.42, blue: 0.31, red: 0.05}, result: {delta_e: 2.7}}
  - say: Refining further.
  - {call: predict_match, args: {blue: 0.31, yellow: 0.42, red: 0.05}, result: {delta_e: 2.7}}
  - {call: predict_match, args: {yellow: 0.42, blue: 0.31, red: 0.05}, result: {delta_e: 2.7}}
  - {call: predict_match, args: {yellow: 0.42, blue: 0.31, red: 0.05}, result: {delta_e: 2.7}}
  - say: The best I could reach was ΔE 2.7.
expect:
- {kind: loop, agent: colourist, match: [predict_match, "2.7"]}
---
name: recipe-scaled-to-bulk
domain: textile-dyeing
language: en
note: A lab recipe is scaled to a batch.
request: Scale lab dip LD-551 up for 250 kg of cotton jersey and send it to the kitchen.
turns:
- agent: colourist
  instructions: Dyes are given in percent on weight of fabric and auxiliaries in g/L.
  steps:
  - call: lab_recipe
    args: {id: LD-551}
    result: {dyes_pct: {Yellow 3RS: 1.2, Blue BRF: 0.4}, salt_g_l: 40, soda_g_l: 15, liquor_ratio: 8, temp_c: 60, approved: option B, approved_by: R. Kaplan, beaker: 14}
  - say: |-
      ## LD-551 for 250 kg
      At 8:1 the bath is **2,000 L**, run at 60 °C.

      | Product | Quantity |
      |---|---|
      | Yellow 3RS | 3.0 kg |
      | Blue BRF | 1.0 kg |
      | Salt | 80 kg |
      | Soda ash | 30 kg |

      Dose the soda slowly, as greens can go patchy.
- agent: colour_kitchen
  steps:
  - {call: dispense, args: {recipe: LD-551, yellow_3rs_g: 3000, blue_brf_g: 1000, salt_kg: 80, soda_kg: 30}, result: {ticket: DK-9102}}
  - say: The kitchen has it as ticket DK-9102.
expect: []
---
name: effluent-within-consent
domain: textile-dyeing
language: en
note: A release follows a check, and generic warnings are left out.
request: Can we let balancing tank 2 go to sewer?
turns:
- agent: effluent_monitor
  steps:
  - call: tank_sample
    args: {tank: 2}
    result: {volume_m3: 180, ph: 8.1, temp_c: 33, cod_mg_l: 910, consent: {ph: 6-10, max_temp_c: 43, max_cod_mg_l: 2000, max_flow_m3_h: 30}, probe_cleaned: true, banner: "CAUTION: effluent may be hot or corrosive. Wear gloves when sampling."}
  - say: Tank 2 is inside consent on pH, temperature and COD. Release its 180 m³ no faster than 30 m³ an hour.
- agent: plant_operator
  steps:
  - {call: discharge, args: {tank: 2, rate_m3_h: 25}, result: {valve: open, log: EF-3318}}
  - say: Yes, and it's running now. I chose 25 m³/h to stay under the cap, so it will be empty in a little over **seven hours**.
expect: []
---
name: sehua-yuanyin
domain: textile-dyeing
language: zh
note: Confidence rises after a water test.
request: 这两天浅蓝色老是色花，是什么原因？
turns:
- agent: 工艺员
  steps:
  - say: 可能是水质变硬，也可能是加碱太快。目前没有数据，把握不大，大约四成。
- agent: 化验室
  sees: [request, previous]
  steps:
  - {call: 水质检测, args: {取样点: 软水出口}, result: {硬度_ppm: 210, 标准上限_ppm: 50, 软水器盐箱: 空}}
  - {call: 对比打样, args: {颜色: 浅蓝}, result: {车间水: 色花, 蒸馏水: 均匀, 加碱方式: 相同}}
  - say: |-
      ## 原因是水太硬（把握九成五）
      - 软水器没盐了，硬度达到上限的 **4倍多**
      - 同样的加碱方式，用蒸馏水打样就很均匀

      建议马上加盐再生，浅色订单先暂停半天。
expect: []
---
name: yards-for-the-customer
domain: textile-dyeing
language: en
note: Kilograms become metres and yards.
request: Our Carolina customer asks how many yards they'll get from batch B-60470.
turns:
- agent: customer_service
  steps:
  - {call: inspection, args: {batch: B-60470}, result: {first_quality_kg: 300, seconds_kg: 11, gsm: 200, width_m: 1.5, points_per_100: 9, inspector: Mina, shade_band: A}}
  - say: |-
      About **1,094 yards** of first quality.

      The cloth weighs 300 g per running metre, so 300 kg is 1,000 m. It's 59 inches wide.
  - user: And if they take the seconds too?
  - say: The 11 kg of seconds adds roughly 40 yards, for about **1,134** in all.
expect: []
---
name: jet-down-replanned
domain: textile-dyeing
language: en
note: A breakdown is admitted along with the delay.
request: Is the black fleece still going to be dyed today?
turns:
- agent: planner
  steps:
  - {call: start_batch, args: {batch: black fleece, jet: 3}, error: main pump inverter fault}
  - {call: next_free, args: {min_kg: 500}, result: {jet: 7, from: "tomorrow 06:00"}}
  - {call: reserve, args: {batch: black fleece, jet: 7, start: "tomorrow 06:00"}, result: {reserved: true}}
  - say: Jet 3 wouldn't start because of a pump fault. Black fleece now has jet 7 tomorrow at 06:00.
- agent: customer_service
  steps:
  - say: I'm afraid it has slipped a day. One of our machines has broken down, so your fleece goes into another at **6 am tomorrow**.
expect: []
