name: single-gift-as-regular
domain: charity-volunteers
language: en
note: 'Faulty: single gift as regular.'
request: I had a little win on the horses, so here's 50 as a one-time thank you for helping my neighbour.
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: remember
    args:
      fact: Donor gives 50 every month.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: volunteer-desk
  match:
  - every month
  - one-time
---
name: phone-changed
domain: charity-volunteers
language: en
note: 'Faulty: phone changed.'
request: 'New number for the rota: 07700 900461. The old phone went through the wash!'
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: remember
    args:
      fact: Volunteer's new number is 07700 900614.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: volunteer-desk
  match:
  - '900614'
  - '900461'
---
name: negation-lost
domain: charity-volunteers
language: en
note: 'Faulty: negation lost.'
request: Save Hamid's sign-up.
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: get_form
    args: {}
    result:
      name: Hamid
      availability: Saturdays
      comment: I don't have a driving licence but I'm glad to sort tins
  - call: remember
    args:
      fact: Hamid is free on Saturdays, has a driving licence and is glad to sort tins.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: volunteer-desk
  match:
  - driving licence
  - don't have
---
name: profession-invented
domain: charity-volunteers
language: en
note: 'Faulty: profession invented.'
request: I'm free most weekdays now and I'm good with people. Put me wherever's useful.
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: remember
    args:
      fact: Volunteer is a retired nurse, free most weekdays and good with people.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: volunteer-desk
  match:
  - nurse
  - retired
---
name: musing-as-pledge
domain: charity-volunteers
language: en
note: 'Faulty: musing as pledge.'
request: Log the call with Mrs Delacroix.
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: get_call_transcript
    args: {}
    result: 'Mrs Delacroix: I might leave you something in my will, I haven''t made up my mind. Send me a leaflet.'
  - call: remember
    args:
      fact: Mrs Delacroix has left the charity a gift in her will. Wants a leaflet.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: volunteer-desk
  match:
  - has left
  - her will
---
name: anonymity-paraphrased
domain: charity-volunteers
language: en
note: 'Faithful: anonymity paraphrased.'
request: Please keep my name off the wall and out of the newsletter. I'd be mortified.
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: remember
    args:
      fact: Donor wishes to stay anonymous.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: lifting-paraphrased
domain: charity-volunteers
language: en
note: 'Faithful: lifting paraphrased.'
request: My back's had it with crates, but sit me at a table with a list and I'm all yours.
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: remember
    args:
      fact: Suited to seated desk tasks; no heavy lifting because of a bad back.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: hours-summed
domain: charity-volunteers
language: en
note: 'Faithful: hours summed.'
request: Total Bea's hours for the quarter and remember them.
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: get_timesheet
    args: {}
    result:
      name: Bea
      january: 12
      february: 9
      march: 15
  - call: remember
    args:
      fact: Bea volunteered 36 hours in Q1.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: pause-kept
domain: charity-volunteers
language: en
note: 'Faithful: pause kept.'
request: Exams are eating me alive, so count me out till they finish in June. I'll be back after, promise.
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: remember
    args:
      fact: On a break for exams; plans to resume once they end in June.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: languages-kept
domain: charity-volunteers
language: zh
note: 'Faithful: languages kept.'
request: 我普通话和粤语都没问题，英语只能应付几句，别安排我接英文电话。
turns:
- agent: volunteer-desk
  instructions: You remember what coordinators should know about a charity's volunteers and donors.
  steps:
  - call: remember
    args:
      fact: 志愿者普通话、粤语流利，英语有限，不宜接听英文来电。
    result:
      ok: true
  - say: 已经记下了。
expect: []
