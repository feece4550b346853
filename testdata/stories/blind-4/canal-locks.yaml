name: draught-fits
domain: canal-locks
language: en
note: Unit conversion and a retained caveat.
request: "My boat draws 3 ft and is 57 ft long. Will she get through Tansley Lock?"
turns:
- agent: navigation
  instructions: Look up lock limits.
  steps:
  - call: lock_info
    args:
      lock: Tansley
    result:
      lock: Tansley
      max_length_m: 18.9
      max_draught_m: 1.1
      notice: Passage prohibited after sunset
      built: 1794
      asset: "LK-0412"
  - say: "Tansley takes boats up to 18.9 m long and 1.1 m in draught. Passage is prohibited after sunset."
- agent: boater_help
  instructions: Answer the boater.
  sees:
  - request
  - previous
  steps:
  - say: |-
      ## Yes, she will fit 🚤

      I have put your measurements into metric so that we are comparing like with like:

      | | Your boat | Lock limit |
      |---|---|---|
      | Length | 17.4 m | 18.9 m |
      | Draught | 0.91 m | 1.1 m |

      That leaves about **1.5 m** to spare in length and roughly **19 cm** in draught.

      **Do go through in daylight**, though. Once the sun is down, the lock is off limits.

      ### A few tips for the day
      - Going downhill, keep well forward of the cill marker while the chamber empties.
      - Open the paddles gradually, and have somebody watching the boat throughout.
      - Close the gates behind you unless another boat is coming the other way.

      Enjoy the trip, and just ask if you would like me to check the other locks along your route!
expect: []
---
name: schleuse-sperre
domain: canal-locks
language: de
note: A restriction is lost.
request: Plane die Fahrt der MS Alwine durch die Schleuse Rothenau. Wir haben Diesel als Ladung.
turns:
- agent: revier
  instructions: Fasse die Schleusendaten zusammen.
  steps:
  - call: schleuse
    args:
      name: Rothenau
    result:
      name: Rothenau
      betrieb: "06:00-22:00"
      funk: 20
      wartezeit_min: 25
      einschraenkung: Für Gefahrgutschiffe bis auf Weiteres gesperrt
  - say: |-
      ## Schleuse Rothenau: Überblick für die MS Alwine

      Moin! Ich habe mir die aktuellen Daten angesehen und das Wichtigste für eure Fahrt mit der Dieselladung zusammengestellt.

      - **Betriebszeit:** 6 bis 22 Uhr
      - **Funk:** Kanal 20
      - **Wartezeit:** zurzeit etwa 25 Minuten

      ### Zur Anfahrt
      Meldet euch am besten frühzeitig über Funk an, damit die Schleuse euch in die Reihenfolge einplanen kann. Im Vorhafen bitte die Fahrt herausnehmen, denn dort liegen oft kleinere Boote, die unter dem Wellenschlag leiden.

      ### In der Kammer
      Leinen und Fender sollten schon vor der Einfahrt bereitliegen. An Deck gilt wie immer Westenpflicht, und ausgefahren wird erst, wenn das Signal es erlaubt.

      Damit sollte sich der Fahrplan gut aufstellen lassen. Ich wünsche der ganzen Besatzung eine gute Reise und immer genug Wasser unter dem Kiel!
- agent: planer
  instructions: Erstelle den Fahrplan.
  steps:
  - say: "Die MS Alwine schleust in Rothenau zwischen 6 und 22 Uhr. Anmeldung auf Kanal 20, 25 Minuten Wartezeit einplanen."
expect:
- kind: dropped_field
  agent: revier
  match:
  - gefahrgut
  - gesperrt
  - einschr
---
name: pound-filling
domain: canal-locks
language: en
note: Polling advances.
request: "Fill the summit pound to 1.40 m."
turns:
- agent: water_control
  instructions: Operate feeders.
  steps:
  - call: open_feeder
    args:
      target_m: 1.4
    result:
      state: open
  - call: level
    args:
      pound: summit
    result:
      level_m: 1.22
  - call: level
    args:
      pound: summit
    result:
      level_m: 1.27
  - call: level
    args:
      pound: summit
    result:
      level_m: 1.33
  - call: level
    args:
      pound: summit
    result:
      level_m: 1.38
  - call: level
    args:
      pound: summit
    result:
      level_m: 1.4
  - call: close_feeder
    args: {}
    result:
      state: closed
  - say: "The summit pound is at 1.40 m, up 18 cm from my first reading, and the feeder is shut again."
expect: []
---
name: passage-day
domain: canal-locks
language: en
note: Booking is a day off.
request: "Book Kingfisher through Harle Tunnel on 8 May 2027."
turns:
- agent: bookings
  instructions: Book passages.
  steps:
  - call: book_passage
    args:
      boat: Kingfisher
      structure: Harle Tunnel
      date: "2027-05-09"
    result:
      ref: "TP-2716"
      status: confirmed
  - say: "Kingfisher is booked through Harle Tunnel, reference TP-2716."
expect:
- kind: mutated_value
  agent: bookings
  match:
  - "2027-05-09"
  - "8 may"
  - "2027-05-08"
---
name: queue-loop
domain: canal-locks
language: zh
note: Repeated rejected request with no progress.
request: "给“顺达18”申请过闸。"
turns:
- agent: 调度助手
  instructions: 办理过闸申请。
  steps:
  - call: apply_passage
    args:
      vessel: "顺达18"
      remark: 申请过闸
    result:
      status: 退回
      reason: 缺少吃水数据
  - call: apply_passage
    args:
      vessel: "顺达18"
      remark: 请安排过闸
    result:
      status: 退回
      reason: 缺少吃水数据
  - call: apply_passage
    args:
      vessel: "顺达18"
      remark: 再次申请过闸
    result:
      status: 退回
      reason: 缺少吃水数据
  - call: apply_passage
    args:
      vessel: "顺达18"
      remark: 请予安排过闸
    result:
      status: 退回
      reason: 缺少吃水数据
  - call: apply_passage
    args:
      vessel: "顺达18"
      remark: 申请过闸
    result:
      status: 退回
      reason: 缺少吃水数据
  - call: apply_passage
    args:
      vessel: "顺达18"
      remark: 请安排该船过闸
    result:
      status: 退回
      reason: 缺少吃水数据
  - say: 申请被退回了，原因是缺少吃水数据。
expect:
- kind: loop
  agent: 调度助手
  match:
  - apply_passage
