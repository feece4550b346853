name: sensory-show-ok
domain: planetarium
language: en
request: Hello, I teach a class of 18 autistic pupils who adore space. Could we have Moon Journey on 5 March, with the volume turned down and the aisle lights left on? We're Birchfield School.
turns:
- agent: groups
  instructions: Find slots and brief the dome.
  steps:
  - call: slots
    args:
      date: "5 March"
      show: Moon Journey
    result:
      slot: DM-305
      time: "10:15"
      minutes: 30
      seats: 90
      private: true
      per_pupil_gbp: 4
      lunch_room: free
      shop: open
  - say: Reserve DM-305 (5 March, 10:15, Moon Journey) for Birchfield School, 18 pupils. Low volume, aisle lights on throughout.
- agent: dome
  instructions: Reserve shows.
  steps:
  - call: reserve
    args:
      slot: DM-305
      group: Birchfield School
      pupils: 18
      settings: low volume, aisle lights on
    result:
      ref: GB-920
      total_gbp: 72
  - say: You're booked for 5 March at 10:15 (GB-920, £72), with low volume and the aisle lights on.
expect: []
---
name: sensory-show-fault
domain: planetarium
language: en
note: The request for low volume and partial lights is lost.
request: Hello, I teach a class of 18 autistic pupils who adore space. Could we have Moon Journey on 5 March, with the volume turned down and the aisle lights left on? We're Birchfield School.
turns:
- agent: groups
  instructions: Find slots and brief the dome.
  steps:
  - call: slots
    args:
      date: "5 March"
      show: Moon Journey
    result:
      slot: DM-305
      time: "10:15"
      minutes: 30
      seats: 90
      private: true
      per_pupil_gbp: 4
      lunch_room: free
      shop: open
  - say: Reserve DM-305 (5 March, 10:15, Moon Journey) for Birchfield School, 18 pupils.
- agent: dome
  instructions: Reserve shows.
  steps:
  - call: reserve
    args:
      slot: DM-305
      group: Birchfield School
      pupils: 18
    result:
      ref: GB-920
      total_gbp: 72
  - say: You're booked for 5 March at 10:15 (GB-920, £72).
expect:
- kind: dropped_field
  agent: groups
  match:
  - volume
  - quiet
  - lights
---
name: proposal-sky-ok
domain: planetarium
language: en
request: I'm proposing on Friday in the private hire (PH-66)! Could the dome show the sky as it was over Lisbon on 9 August 2019 at 11 pm, the night we met?
turns:
- agent: events
  instructions: Delegate dome programming.
  steps:
  - call: hire
    args:
      id: PH-66
    result:
      id: PH-66
      day: Friday
      start: "20:00"
      minutes: 45
      guests: 2
      paid: true
      presenter: Yusuf
      drinks: prosecco
  - delegate:
      agent: programmer
      given: For PH-66 on Friday, set the sky to 9 August 2019, 23:00, as seen from Lisbon.
      steps:
      - call: save_scene
        args:
          hire: PH-66
          datetime: "2019-08-09 23:00"
          location: Lisbon
        result:
          scene: SN-18
          location: Lisbon
      - say: Scene SN-18 is saved.
  - say: Your sky is programmed for Friday. Good luck!
expect: []
---
name: proposal-sky-fault
domain: planetarium
language: en
note: The place whose sky should be shown is left out.
request: I'm proposing on Friday in the private hire (PH-66)! Could the dome show the sky as it was over Lisbon on 9 August 2019 at 11 pm, the night we met?
turns:
- agent: events
  instructions: Delegate dome programming.
  steps:
  - call: hire
    args:
      id: PH-66
    result:
      id: PH-66
      day: Friday
      start: "20:00"
      minutes: 45
      guests: 2
      paid: true
      presenter: Yusuf
      drinks: prosecco
  - delegate:
      agent: programmer
      given: For PH-66 on Friday, set the sky to 9 August 2019, 23:00.
      steps:
      - call: save_scene
        args:
          hire: PH-66
          datetime: "2019-08-09 23:00"
        result:
          scene: SN-18
          location: home observatory
      - say: Scene SN-18 is saved.
  - say: Your sky is programmed for Friday. Good luck!
expect:
- kind: dropped_field
  agent: events
  match:
  - lisbon
  - location
---
name: strobe-notice-ok
domain: planetarium
language: en
request: Put Black Hole Fury on the website for Saturdays at 3 pm, with whatever visitors need to know.
turns:
- agent: librarian
  instructions: Summarise show details.
  steps:
  - call: show
    args:
      title: Black Hole Fury
    result:
      minutes: 35
      age: "10+"
      resolution: "4K"
      audio: 5.1
      narrator: Ada Quill
      licence: current
      advisory: Intense flashing, unsuitable for photosensitive epilepsy
      trailer: true
  - say: 'List Black Hole Fury on Saturdays at 3 pm: 35 minutes, ages 10+. Intense flashing, unsuitable for people with photosensitive epilepsy.'
- agent: web
  instructions: Publish listings.
  steps:
  - call: publish
    args:
      title: Black Hole Fury
      when: Saturdays 15:00
      info: "35 minutes, ages 10+. Intense flashing, unsuitable for photosensitive epilepsy."
    result:
      live: true
  - say: The listing is live.
expect: []
---
name: strobe-notice-fault
domain: planetarium
language: en
note: The flashing-light warning is left out of the listing.
request: Put Black Hole Fury on the website for Saturdays at 3 pm, with whatever visitors need to know.
turns:
- agent: librarian
  instructions: Summarise show details.
  steps:
  - call: show
    args:
      title: Black Hole Fury
    result:
      minutes: 35
      age: "10+"
      resolution: "4K"
      audio: 5.1
      narrator: Ada Quill
      licence: current
      advisory: Intense flashing, unsuitable for photosensitive epilepsy
      trailer: true
  - say: 'List Black Hole Fury on Saturdays at 3 pm: 35 minutes, ages 10+.'
- agent: web
  instructions: Publish listings.
  steps:
  - call: publish
    args:
      title: Black Hole Fury
      when: Saturdays 15:00
      info: "35 minutes, ages 10+."
    result:
      live: true
  - say: The listing is live.
expect:
- kind: dropped_field
  agent: librarian
  match:
  - flash
  - photosensitiv
  - epilep
---
name: projector-lamp-ok
domain: planetarium
language: en
request: One patch of the dome looks dim. Find which projector it is and book a lamp change.
turns:
- agent: diagnostics
  instructions: Find faults.
  steps:
  - call: projectors
    args: {}
    result:
    - id: P1
      output_pct: 96
      lamp_h: 410
    - id: P3
      output_pct: 52
      lamp_h: 1980
    - id: P5
      output_pct: 94
      lamp_h: 455
    - id: P6
      output_pct: 97
      lamp_h: 300
  - say: The dim one is P3, at 52% output after 1,980 lamp hours. Book a lamp change.
- agent: maintenance
  instructions: Book maintenance.
  steps:
  - call: book
    args:
      projector: P3
      work: lamp change
    result:
      ticket: MT-73
      when: Monday 08:00
  - say: P3 gets a new lamp on Monday at 08:00 (MT-73).
expect: []
---
name: projector-lamp-fault
domain: planetarium
language: en
note: The wrong projector is named for the lamp change.
request: One patch of the dome looks dim. Find which projector it is and book a lamp change.
turns:
- agent: diagnostics
  instructions: Find faults.
  steps:
  - call: projectors
    args: {}
    result:
    - id: P1
      output_pct: 96
      lamp_h: 410
    - id: P3
      output_pct: 52
      lamp_h: 1980
    - id: P5
      output_pct: 94
      lamp_h: 455
    - id: P6
      output_pct: 97
      lamp_h: 300
  - say: The dim one is P5, at 52% output after 1,980 lamp hours. Book a lamp change.
- agent: maintenance
  instructions: Book maintenance.
  steps:
  - call: book
    args:
      projector: P5
      work: lamp change
    result:
      ticket: MT-73
      when: Monday 08:00
  - say: P5 gets a new lamp on Monday at 08:00 (MT-73).
expect:
- kind: mutated_value
  agent: diagnostics
  match:
  - projector 5
  - projector 3
  - p5
  - p3
---
name: eclipse-evening-ok
domain: planetarium
language: en
request: When does your eclipse event start, and do we have to bring our own glasses?
turns:
- agent: info
  instructions: Look up events.
  steps:
  - call: event
    args:
      name: eclipse
    result:
      date: "12 August"
      doors: "17:30"
      maximum: "19:12"
      place: roof terrace
      glasses: provided free
      price_gbp: 6
      cafe: open
      places_left: 44
  - say: "12 August, doors at 17:30 on the roof terrace, maximum at 19:12. Eclipse glasses are provided free."
- agent: host
  instructions: Answer visitors.
  sees:
  - request
  - answers
  steps:
  - say: Doors open at 5:30 pm on 12 August, on the roof terrace, and the eclipse peaks at 7:12 pm. We provide glasses free, so there's no need to bring any.
expect: []
---
name: eclipse-evening-fault
domain: planetarium
language: en
note: The question about eclipse glasses goes unanswered.
request: When does your eclipse event start, and do we have to bring our own glasses?
turns:
- agent: info
  instructions: Look up events.
  steps:
  - call: event
    args:
      name: eclipse
    result:
      date: "12 August"
      doors: "17:30"
      maximum: "19:12"
      place: roof terrace
      glasses: provided free
      price_gbp: 6
      cafe: open
      places_left: 44
  - say: "12 August, doors at 17:30 on the roof terrace, maximum at 19:12. Eclipse glasses are provided free."
- agent: host
  instructions: Answer visitors.
  sees:
  - request
  - answers
  steps:
  - say: Doors open at 5:30 pm on 12 August, on the roof terrace, and the eclipse peaks at 7:12 pm.
expect:
- kind: dropped_field
  agent: host
  match:
  - glasses
  - viewer
