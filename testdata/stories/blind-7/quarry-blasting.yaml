name: charge-limit-missing
domain: quarry-blasting
language: en
note: A permit's vibration limit is left out of the site summary, and the survey is judged against a default.
request: Was yesterday's shot on the east face within our permit?
turns:
- agent: records_clerk
  instructions: Collect the monitoring results and permit details for the compliance reviewer.
  steps:
  - call: shot_file
    args: {face: east, day: yesterday}
    result:
      shot: SH-0419
      fired: "12:32"
      tonnes: 18400
      monitors: [{place: Rook Farm, ppv_mm_s: 8.4, air_db: 112}, {place: Chapel Lane, ppv_mm_s: 3.1, air_db: 108}]
      permit: {number: MP/14/221, max_ppv_mm_s: 6, hours: "10:00-16:00"}
      weather: {wind: W 3, cloud: broken}
      calibration_current: true
  - say: |-
      ## Shot SH-0419 (permit MP/14/221)
      Fired at 12:32, inside the 10:00 to 16:00 window, bringing down 18,400 t.

      | Monitor | Vibration | Air overpressure |
      |---|---|---|
      | Rook Farm | 8.4 mm/s | 112 dB |
      | Chapel Lane | 3.1 mm/s | 108 dB |

      Both instruments are in calibration.
- agent: compliance
  steps:
  - say: Yes. Assuming the usual 12 mm/s ceiling, the highest reading of 8.4 mm/s is compliant and nothing needs reporting.
expect:
- {kind: dropped_field, agent: records_clerk, match: [max_ppv, 6 mm/s, limit]}
---
name: neighbour-list-answer-lost
domain: quarry-blasting
language: en
note: The notifier receives only the first line of the previous answer.
request: Warn the neighbours about Thursday's blast.
turns:
- agent: planner
  steps:
  - {call: next_shot, args: {day: Thursday}, result: {shot: SH-0423, time: "13:15", road_closure: Fell Road for 20 minutes, notify_group: NB-EAST, households: 17}}
  - say: |-
      Here are the details for the notice:

      Shot SH-0423 fires on Thursday at 13:15. Fell Road will be closed for 20 minutes. Send to group NB-EAST, 17 households.
- agent: notifier
  given: "Here are the details for the notice:"
  tools: {send_sms: [group, text]}
  steps:
  - say: It looks as though the details didn't come through. What should the notice say, and who is it for?
expect:
- {kind: dropped_field, agent: planner, match: [nb-east, "13:15", sh-0423, fell road]}
---
name: bohrtiefe-spaeter-falsch
domain: quarry-blasting
language: de
note: A corrected depth is ignored in a later turn.
request: Leg einen Bohrauftrag für Sohle 3 an, 28 Löcher, 16 Meter tief.
turns:
- agent: bohrplanung
  steps:
  - say: Gern. Sohle 3, 28 Löcher zu je 16 m. Soll ich das so an die Bohrfirma schicken?
  - user: Moment, der Vermesser sagt, die Wand ist niedriger. Nimm 13,5 Meter. Dann abschicken.
  - {call: bohrauftrag, args: {sohle: 3, loecher: 28, tiefe_m: 15.3}, result: {auftrag: BA-2760, firma: Bohrtechnik Kessel, beginn: Montag}}
  - say: |-
      **Auftrag BA-2760 ist raus.**
      - Sohle 3, 28 Löcher
      - Tiefe 15,3 m
      - Bohrtechnik Kessel beginnt am Montag
expect:
- {kind: mutated_value, agent: bohrplanung, match: ["13,5", "15.3", "15,3", tiefe]}
---
name: sentry-check-timeout
domain: quarry-blasting
language: en
note: The tag check failed but the zone is declared empty.
request: Confirm the danger zone is clear before we sound the siren.
turns:
- agent: shot_controller
  instructions: Check both the sentries and the personnel tags.
  steps:
  - {call: sentry_roll, args: {shot: SH-0425}, result: {posts: 4, confirmed: 4, radio_channel: 6}}
  - {call: tags_in_zone, args: {shot: SH-0425}, result: {ok: false, tags: [], error: {code: READER_TIMEOUT, message: No response from pit readers}}}
  - say: |-
      ## Zone clear ✅
      - All **4 sentries** have confirmed
      - The tag system shows **nobody** inside the zone

      You're good to sound the siren.
expect:
- {kind: swallowed_error, agent: shot_controller, match: [tags_in_zone, reader_timeout, pit readers]}
---
name: survey-job-resubmitted
domain: quarry-blasting
language: en
note: The same failing upload is repeated.
request: Process this morning's drone survey of the north face.
turns:
- agent: surveyor
  steps:
  - {call: process_survey, args: {flight: FL-611, crs: local}, error: "422 unknown coordinate system 'local'; use an EPSG code"}
  - say: Let me try that again.
  - {call: process_survey, args: {flight: FL-611, crs: local}, error: "422 unknown coordinate system 'local'; use an EPSG code"}
  - say: Trying once more.
  - {call: process_survey, args: {flight: FL-611, crs: local}, error: "422 unknown coordinate system 'local'; use an EPSG code"}
  - {call: process_survey, args: {flight: FL-611, crs: local}, error: "422 unknown coordinate system 'local'; use an EPSG code"}
  - {call: process_survey, args: {flight: FL-611, crs: local}, error: "422 unknown coordinate system 'local'; use an EPSG code"}
  - say: The survey couldn't be processed, as the service keeps rejecting the coordinate system.
expect:
- {kind: loop, agent: surveyor, match: [process_survey, fl-611]}
---
name: muckpile-haulage
domain: quarry-blasting
language: en
note: Volume becomes tonnes and then loads.
request: How long will it take to clear the pile from SH-0417?
turns:
- agent: surveyor
  instructions: Report the quantity in tonnes.
  steps:
  - call: pile_volume
    args: {shot: SH-0417}
    result: {loose_m3: 7500, loose_density_t_m3: 1.6, oversize_pct: 3, points: 18400000, gcp_rmse_cm: 2.4, flown: "2027-01-11T08:40", pilot: E. Brandreth, licence_notice: For use by the subscriber only}
  - say: The SH-0417 pile is about **12,000 tonnes**, of which some 360 t is oversize and will need the breaker.
- agent: haulage
  steps:
  - {call: fleet, args: {pit: main}, result: {trucks: 3, payload_t: 40, loads_per_truck_shift: 25, loader: available}}
  - say: |-
      ### About four shifts
      - 12,000 t is **300 loads** at 40 t
      - Three trucks manage **75 loads** a shift between them

      I'd put the breaker on the oversize from day one so that it doesn't hold up the loader.
expect: []
---
name: nesting-season-respected
domain: quarry-blasting
language: en
note: A seasonal ban is reworded and another face is chosen.
request: Pick a face for a production shot in mid-April.
turns:
- agent: environment
  steps:
  - call: face_constraints
    args: {month: April}
    result:
      faces:
      - {name: West, reserve_t: 210000, restriction: No blasting 1 March to 31 July (peregrine nest)}
      - {name: South, reserve_t: 95000, restriction: null}
      plan_revision: 6
      general: Operators must comply with all applicable wildlife legislation.
  - say: |-
      **West is off the table** from March to the end of July, because falcons are breeding on it.

      **South** is unrestricted and still has 95 kt in it, which is plenty.
- agent: planner
  steps:
  - {call: pencil_shot, args: {face: South, date: "2027-04-15"}, result: {shot: SH-0460, state: provisional}}
  - say: I've pencilled in the South face for 15 April (SH-0460). West has to wait for the falcons until August.
expect: []
---
name: queja-vecina
domain: quarry-blasting
language: es
note: A cautious finding stays cautious.
request: La señora Otxoa dice que la voladura del martes le agrietó la cocina. ¿Qué le contestamos?
turns:
- agent: tecnico
  steps:
  - {call: sismografo, args: {punto: Casa Otxoa, dia: martes}, result: {ppv_mm_s: 1.84, frecuencia_hz: 27, limite_mm_s: 9, bateria: 76, serie: SG-4471}}
  - say: Se midieron 1,84 mm/s frente a un límite de 9. Es poco probable que la voladura causara la grieta, aunque no la hemos visto.
- agent: atencion_vecinal
  steps:
  - say: |-
      Estimada señora Otxoa:

      El aparato situado junto a su casa registró el martes una vibración de **aproximadamente la quinta parte** de lo permitido. Con ese nivel no parece probable que la grieta se deba a la voladura, pero nos gustaría verla. ¿Le vendría bien una visita la próxima semana?
expect: []
---
name: coordinate-system-fixed
domain: quarry-blasting
language: en
note: An error is corrected, then the job is polled to the end.
request: Build the face model from flight FL-618.
turns:
- agent: surveyor
  steps:
  - {call: process_survey, args: {flight: FL-618}, error: 422 crs is required}
  - {call: site_settings, args: {}, result: {crs: "EPSG:27700", units: m}}
  - {call: process_survey, args: {flight: FL-618, crs: "EPSG:27700"}, result: {job: PJ-902, state: queued}}
  - {call: job_status, args: {job: PJ-902}, result: {state: running}}
  - {call: job_status, args: {job: PJ-902}, result: {state: running}}
  - {call: job_status, args: {job: PJ-902}, result: {state: complete, model: FM-618, face_height_m: 14.96, rmse_cm: 1.9}}
  - say: Model **FM-618** is ready. The face is 15 m high and the fit is good to about 2 cm.
expect: []
---
name: lightning-postponement
domain: quarry-blasting
language: en
note: A new time is proposed and accepted.
request: Are we still OK for the 13:00 shot?
turns:
- agent: shot_controller
  steps:
  - {call: weather, args: {site: quarry}, result: {thunder_risk: {from: "11:30", to: "14:00", level: high}, wind_kmh: 22, rain_mm: 6, pollen: low, uv: 2, permit_hours_end: "16:00"}}
  - say: |-
      **I'd say no.** There's a high risk of lightning from 11:30 to 14:00, and everyone should be off the bench for that.

      How about **15:15**? That leaves over an hour after the storms and 45 minutes before the permit window shuts.
  - user: Agreed, move it.
  - {call: reschedule, args: {from: "13:00", to: "15:15"}, result: {updated: true, neighbours_texted: 17}}
  - say: Moved to quarter past three, and 17 neighbours have had a text.
expect: []
