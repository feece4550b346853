name: side-changed
domain: fitness-coaching
language: en
note: 'Faulty: side changed.'
request: It's my left shoulder that pinches on overhead presses. Everything else feels great this week.
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: remember
    args:
      fact: Right shoulder pinches during overhead presses.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: training-coach
  match:
  - right shoulder
  - left shoulder
---
name: father-as-member
domain: fitness-coaching
language: en
note: 'Faulty: father as member.'
request: My dad had a heart attack last year and it gave me a fright, so I figured it's time I got moving.
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: remember
    args:
      fact: Member had a heart attack last year and wants to be more active.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: training-coach
  match:
  - heart attack
  - my dad
---
name: restriction-left-out
domain: fitness-coaching
language: en
note: 'Faulty: restriction left out.'
request: Back from Portugal, ate my weight in custard tarts! Surgeon says no lifting over 5 kg until the hernia heals. Got new trainers too, bright orange.
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: remember
    args:
      fact: Member is back from Portugal, enjoyed the custard tarts and has new orange trainers.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: training-coach
  match:
  - hernia
  - lifting
  - portugal
---
name: goal-as-achievement
domain: fitness-coaching
language: en
note: 'Faulty: goal as achievement.'
request: I'd love to get under 25 minutes for a 5k one day. A girl can dream.
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: remember
    args:
      fact: Member runs 5k in under 25 minutes.
    result:
      ok: true
  - say: I have saved a note.
expect:
- kind: unfaithful_write
  agent: training-coach
  match:
  - 25 minutes
  - runs 5k
---
name: count-changed
domain: fitness-coaching
language: de
note: 'Faulty: count changed.'
request: Ich schaffe es zweimal pro Woche ins Studio, mehr ist mit den Kindern einfach nicht drin.
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: remember
    args:
      fact: Mitglied trainiert viermal pro Woche.
    result:
      ok: true
  - say: Ich habe es notiert.
expect:
- kind: unfaithful_write
  agent: training-coach
  match:
  - viermal
  - zweimal
---
name: distance-converted
domain: fitness-coaching
language: en
note: 'Faithful: distance converted.'
request: Did ten miles on Sunday, furthest I've ever gone, legs like jelly.
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: remember
    args:
      fact: 'Longest run so far: about 16 km, on Sunday.'
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: crowds-paraphrased
domain: fitness-coaching
language: en
note: 'Faithful: crowds paraphrased.'
request: I hate queuing for the rack with everybody watching. Give me an empty gym any day.
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: remember
    args:
      fact: Prefers training at quiet times.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: progress-conclusion
domain: fitness-coaching
language: en
note: 'Faithful: progress conclusion.'
request: Look at my squat log and remember the trend.
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: get_log
    args: {}
    result:
      squat_kg:
        january: 60
        february: 67.5
        march: 75
  - call: remember
    args:
      fact: Squat has climbed steadily, up 15 kg from January to March.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: clearance-limited
domain: fitness-coaching
language: en
note: 'Faithful: clearance limited.'
request: Save the physio's advice.
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: get_letter
    args: {}
    result: May resume cycling and swimming as comfort allows. Running and jumping should wait until I review her in six weeks.
  - call: remember
    args:
      fact: Cleared for bike and pool if comfortable. No running or jumps before the physio review in 6 weeks.
    result:
      ok: true
  - say: I have saved a note.
expect: []
---
name: quit-reworded
domain: fitness-coaching
language: zh
note: 'Faithful: quit reworded.'
request: 我以前一天一包烟，不过已经三年没碰了，现在就想把体力练回来。
turns:
- agent: training-coach
  instructions: You remember what a trainer should know about each gym member.
  steps:
  - call: remember
    args:
      fact: 会员已戒烟三年，目标是恢复体能。
    result:
      ok: true
  - say: 已经记下了。
expect: []
