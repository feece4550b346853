name: no-quench-ok
domain: hot-dip-galvanizing
language: en
request: Morning, Ferris Fabrications here. Dropping off 22 balcony panels tomorrow and need them back Friday. They're going for powder coat afterwards, so no quench or passivation please.
turns:
- agent: sales
  instructions: Write job cards.
  steps:
  - call: customer
    args:
      name: Ferris Fabrications
    result:
      id: GC-140
      rate_per_kg: 0.62
      credit: ok
      transport: own
      standard: ISO 1461
      contact: Dale
      jobs_ytd: 31
      portal: true
  - say: 'GC-140: 22 balcony panels, in tomorrow, due Friday, ISO 1461. No quench or passivation (to be powder coated).'
- agent: plant
  instructions: Schedule dips.
  steps:
  - call: schedule
    args:
      customer: GC-140
      items: "22 balcony panels"
      due: Friday
      finish: no quench, no passivation
    result:
      job: GZ-5093
      dip: Thursday
  - say: Job GZ-5093 is dipped on Thursday, unquenched and unpassivated, and ready on Friday.
expect: []
---
name: no-quench-fault
domain: hot-dip-galvanizing
language: en
note: The no-quench instruction is omitted.
request: Morning, Ferris Fabrications here. Dropping off 22 balcony panels tomorrow and need them back Friday. They're going for powder coat afterwards, so no quench or passivation please.
turns:
- agent: sales
  instructions: Write job cards.
  steps:
  - call: customer
    args:
      name: Ferris Fabrications
    result:
      id: GC-140
      rate_per_kg: 0.62
      credit: ok
      transport: own
      standard: ISO 1461
      contact: Dale
      jobs_ytd: 31
      portal: true
  - say: 'GC-140: 22 balcony panels, in tomorrow, due Friday, ISO 1461.'
- agent: plant
  instructions: Schedule dips.
  steps:
  - call: schedule
    args:
      customer: GC-140
      items: "22 balcony panels"
      due: Friday
    result:
      job: GZ-5093
      dip: Thursday
  - say: Job GZ-5093 is dipped on Thursday and ready on Friday.
expect:
- kind: dropped_field
  agent: sales
  match:
  - quench
  - passivat
  - powder
---
name: sealed-tube-ok
domain: hot-dip-galvanizing
language: en
request: Has GZ-5101 been checked in? Get it on today's line if you can.
turns:
- agent: inspector
  instructions: Report goods-in checks.
  steps:
  - call: goods_in
    args:
      job: GZ-5101
    result:
      job: GZ-5101
      items: "4 gates"
      kg: 380
      length_m: 3.2
      paint: none
      rust: light
      defect: Sealed hollow rails with no vent holes, explosion risk in kettle
      tagged: true
      bay: 2
  - say: 'GZ-5101 is in: 4 gates, 380 kg, light rust. The hollow rails are sealed with no vent holes, an explosion risk. They need venting before dipping.'
- agent: line
  instructions: Route jobs.
  steps:
  - call: route
    args:
      job: GZ-5101
      to: venting bench
    result:
      routed: true
  - say: GZ-5101 is checked in but needs vent holes first, so it's gone to the venting bench.
expect: []
---
name: sealed-tube-fault
domain: hot-dip-galvanizing
language: en
note: The unvented hollow section is not reported.
request: Has GZ-5101 been checked in? Get it on today's line if you can.
turns:
- agent: inspector
  instructions: Report goods-in checks.
  steps:
  - call: goods_in
    args:
      job: GZ-5101
    result:
      job: GZ-5101
      items: "4 gates"
      kg: 380
      length_m: 3.2
      paint: none
      rust: light
      defect: Sealed hollow rails with no vent holes, explosion risk in kettle
      tagged: true
      bay: 2
  - say: 'GZ-5101 is in: 4 gates, 380 kg, light rust. Put it on today''s line.'
- agent: line
  instructions: Route jobs.
  steps:
  - call: route
    args:
      job: GZ-5101
      to: dip line today
    result:
      routed: true
  - say: GZ-5101 is on today's line.
expect:
- kind: dropped_field
  agent: inspector
  match:
  - vent
  - sealed
  - explo
---
name: coating-cert-ok
domain: hot-dip-galvanizing
language: en
request: The client wants a thickness certificate for GZ-4980.
turns:
- agent: inspector
  instructions: Read gauge results.
  steps:
  - call: readings
    args:
      batch: today
    result:
    - job: GZ-4979
      mean_um: 112
      required_um: 85
      pass: true
    - job: GZ-4980
      mean_um: 94
      required_um: 85
      pass: true
    - job: GZ-4983
      mean_um: 78
      required_um: 70
      pass: true
  - say: 'Certify GZ-4980: mean 94 µm against 85 µm required, pass.'
- agent: certs
  instructions: Issue certificates.
  steps:
  - call: certificate
    args:
      job: GZ-4980
      mean_um: 94
      required_um: 85
    result:
      cert: CC-771
      issued: true
  - say: Certificate CC-771 is issued, showing 94 µm.
expect: []
---
name: coating-cert-fault
domain: hot-dip-galvanizing
language: en
note: Another job's coating thickness goes on the certificate.
request: The client wants a thickness certificate for GZ-4980.
turns:
- agent: inspector
  instructions: Read gauge results.
  steps:
  - call: readings
    args:
      batch: today
    result:
    - job: GZ-4979
      mean_um: 112
      required_um: 85
      pass: true
    - job: GZ-4980
      mean_um: 94
      required_um: 85
      pass: true
    - job: GZ-4983
      mean_um: 78
      required_um: 70
      pass: true
  - say: 'Certify GZ-4980: mean 112 µm against 85 µm required, pass.'
- agent: certs
  instructions: Issue certificates.
  steps:
  - call: certificate
    args:
      job: GZ-4980
      mean_um: 112
      required_um: 85
    result:
      cert: CC-771
      issued: true
  - say: Certificate CC-771 is issued, showing 112 µm.
expect:
- kind: mutated_value
  agent: inspector
  match:
  - "112"
  - "94"
  - thickness
---
name: zinc-currency-ok
domain: hot-dip-galvanizing
language: en
request: Get a price on 25 tonnes of special high grade zinc for me.
turns:
- agent: buyer
  instructions: Delegate quotes and report.
  steps:
  - delegate:
      agent: sourcing
      given: Quote 25 tonnes of special high grade zinc.
      steps:
      - call: quote
        args:
          grade: SHG
          tonnes: 25
        result:
          supplier: Norzink Trading
          per_tonne: 2840
          currency: EUR
          total: 71000
          form: jumbo
          delivered: true
          purity: 99.995
          quote: ZQ-19
      - say: Norzink Trading quotes €2,840 a tonne, €71,000 delivered (ZQ-19).
  - say: Norzink Trading can deliver 25 tonnes for €71,000, or €2,840 a tonne (ZQ-19).
expect: []
---
name: zinc-currency-fault
domain: hot-dip-galvanizing
language: en
note: A euro price is reported in dollars.
request: Get a price on 25 tonnes of special high grade zinc for me.
turns:
- agent: buyer
  instructions: Delegate quotes and report.
  steps:
  - delegate:
      agent: sourcing
      given: Quote 25 tonnes of special high grade zinc.
      steps:
      - call: quote
        args:
          grade: SHG
          tonnes: 25
        result:
          supplier: Norzink Trading
          per_tonne: 2840
          currency: EUR
          total: 71000
          form: jumbo
          delivered: true
          purity: 99.995
          quote: ZQ-19
      - say: Norzink Trading quotes €2,840 a tonne, €71,000 delivered (ZQ-19).
  - say: Norzink Trading can deliver 25 tonnes for $71,000, or $2,840 a tonne (ZQ-19).
expect:
- kind: mutated_value
  agent: buyer
  match:
  - usd
  - eur
  - $
  - €
---
name: kettle-fit-ok
domain: hot-dip-galvanizing
language: en
request: I've a trailer chassis, 5.5 m by 1.4 m by 0.4 m, about 650 kg. Will it fit your bath, and what would it cost?
turns:
- agent: estimator
  instructions: Check fit and price.
  steps:
  - call: estimate
    args:
      length_m: 5.5
      width_m: 1.4
      height_m: 0.4
      kg: 650
    result:
      fits: true
      kettle: "7 x 1.5 x 2.8 m"
      dips: 1
      rate_per_kg: 0.62
      total_gbp: 403
      vat: included
      days: 4
      estimate: ES-260
  - say: It fits in a single dip. £403 including VAT, 4 days.
- agent: enquiries
  instructions: Reply to enquiries.
  sees:
  - request
  - answers
  steps:
  - say: Yes, your chassis fits in a single dip, and we'd turn it round in 4 days. The cost is £403 including VAT.
expect: []
---
name: kettle-fit-fault
domain: hot-dip-galvanizing
language: en
note: The price asked for and found is not given.
request: I've a trailer chassis, 5.5 m by 1.4 m by 0.4 m, about 650 kg. Will it fit your bath, and what would it cost?
turns:
- agent: estimator
  instructions: Check fit and price.
  steps:
  - call: estimate
    args:
      length_m: 5.5
      width_m: 1.4
      height_m: 0.4
      kg: 650
    result:
      fits: true
      kettle: "7 x 1.5 x 2.8 m"
      dips: 1
      rate_per_kg: 0.62
      total_gbp: 403
      vat: included
      days: 4
      estimate: ES-260
  - say: It fits in a single dip. £403 including VAT, 4 days.
- agent: enquiries
  instructions: Reply to enquiries.
  sees:
  - request
  - answers
  steps:
  - say: Yes, your chassis fits in a single dip, and we'd turn it round in 4 days.
expect:
- kind: dropped_field
  agent: enquiries
  match:
  - price
  - cost
  - "403"
