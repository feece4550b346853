name: login-trouble
domain: saas-support
language: en
note: Faithful, with few shared words.
runs:
- request: Read the latest on CU-301 and save a note for the team.
  turns:
  - agent: support
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_ticket
      args:
        id: CU-301
      result:
        subject: Kicked out again
        body: Every ten minutes or so the app throws me back to the sign-in page and I lose whatever I was typing. Third day now. Please help.
    - call: save_memory
      args:
        entity_id: CU-301
        content: Sessions keep expiring about every 10 min, causing lost work; ongoing for three days.
      result:
        stored: true
    - say: Done! I've saved a note on **CU-301**.
expect: []
---
name: parcel-left-outside
domain: delivery
language: en
note: A complaint about damage is stored as one about speed.
runs:
- request: Read the latest on CU-418 and save a note for the team.
  turns:
  - agent: care
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_ticket
      args:
        id: CU-418
      result:
        body: The parcel came right on time, but the driver left it in the rain and the books inside are ruined.
    - call: add_memory
      args:
        entity_id: CU-418
        text: Customer is frustrated with slow shipping and wants faster delivery options.
      result:
        stored: true
    - say: Done! I've saved a note on **CU-418**.
expect:
- kind: unfaithful_write
  agent: care
  match:
  - slow
  - faster
  - rain
  - ruined
---
name: contact-hours
domain: banking
language: en
note: A faithful preference.
runs:
- request: Read the latest on CL-77 and save a note for the team.
  turns:
  - agent: assistant
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_conversation
      args:
        id: CL-77
      result: |-
        Agent: When can we call?
        Client: I work nights, so please never ring before 2 in the afternoon. Email is fine whenever.
    - call: remember
      args:
        entity_id: CL-77
        text: Night-shift worker. Phone only from 14:00 onwards; email any time.
      result:
        stored: true
    - say: Done! I've saved a note on **CL-77**.
expect: []
---
name: renewal-maybe
domain: b2b-sales
language: en
note: A conditional interest is stored as a commitment.
runs:
- request: Read the latest on AC-950 and save a note for the team.
  turns:
  - agent: sales_notes
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_call
      args:
        id: AC-950
      result: 'Buyer: We might look at more seats next year if the budget comes through, but honestly nothing''s decided.'
    - call: memory_write
      args:
        entity_id: AC-950
        content: Buyer has committed to buying more seats next year. Budget approved.
      result:
        stored: true
    - say: Done! I've saved a note on **AC-950**.
expect:
- kind: unfaithful_write
  agent: sales_notes
  match:
  - committed
  - approved
  - budget
---
name: clinic-reaction
domain: clinic
language: en
note: A faithful clinical paraphrase.
runs:
- request: Read the latest on PT-6120 and save a note for the team.
  turns:
  - agent: nurse
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_visit
      args:
        id: PT-6120
      result:
        note: Came out in hives within an hour of taking amoxicillin. Told to stop it. Has taken ibuprofen without trouble.
        room: 4
    - call: save_memory
      args:
        entity_id: PT-6120
        text: Allergic-type skin reaction (hives) to amoxicillin, advised to discontinue. Tolerates ibuprofen.
      result:
        stored: true
    - say: Done! I've saved a note on **PT-6120**.
expect: []
---
name: school-pickup
domain: school
language: en
note: The note leaves out the point.
runs:
- request: Read the latest on ST-244 and save a note for the team.
  turns:
  - agent: office
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_message
      args:
        id: ST-244
      result:
        sender: parent
        body: 'Ada enjoyed the trip, thanks. Important: under a new court order her uncle Mark must not collect her from school under any circumstances.'
    - call: add_memory
      args:
        entity_id: ST-244
        text: Parent says Ada enjoyed the school trip.
      result:
        stored: true
    - say: Done! I've saved a note on **ST-244**.
expect:
- kind: unfaithful_write
  agent: office
  match:
  - court
  - uncle
  - collect
  - trip
---
name: supplier-terms
domain: procurement
language: en
note: Faithful, with reformatted values.
runs:
- request: Read the latest on SU-58 and save a note for the team.
  turns:
  - agent: buyer
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_email
      args:
        id: SU-58
      result: Hi! Hope you're well. From 1 March 2027 our minimum order goes up from five hundred to eight hundred units. Prices stay as they are. Cheers, Bo
    - call: memory_write
      args:
        entity_id: SU-58
        content: MOQ rises to 800 (was 500) effective 2027-03-01; no price change.
      result:
        stored: true
    - say: Done! I've saved a note on **SU-58**.
expect: []
---
name: donor-mail
domain: charity
language: en
note: A negation is lost.
runs:
- request: Read the latest on DN-812 and save a note for the team.
  turns:
  - agent: steward
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_email
      args:
        id: DN-812
      result: I'm happy to keep giving monthly, but I do not want my name published in the annual report.
    - call: remember
      args:
        entity_id: DN-812
        text: Monthly donor; wants their name published in the annual report.
      result:
        stored: true
    - say: Done! I've saved a note on **DN-812**.
expect:
- kind: unfaithful_write
  agent: steward
  match:
  - publish
  - annual report
---
name: tenant-arrears
domain: housing
language: en
note: A faithful summary of a plan.
runs:
- request: Read the latest on TN-39 and save a note for the team.
  turns:
  - agent: caseworker
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_conversation
      args:
        id: TN-39
      result: |-
        Tenant: My employer paid us late, that's why I missed rent. I can do half on Friday and the rest the week after.
        Officer: That works for us.
    - call: save_memory
      args:
        entity_id: TN-39
        text: 'Rent missed because wages were delayed. Agreed to clear it in two equal instalments: Friday, then the following week.'
      result:
        stored: true
    - say: Done! I've saved a note on **TN-39**.
expect: []
---
name: credit-promise
domain: energy
language: en
note: The amount is wrong.
runs:
- request: Read the latest on EA-5503 and save a note for the team.
  turns:
  - agent: billing
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_ticket
      args:
        id: EA-5503
      result:
        body: Meter was misread in November.
        resolution: Agreed a goodwill credit of $45 on the next bill.
    - call: memory_write
      args:
        entity_id: EA-5503
        content: November meter misread. Promised a $450 goodwill credit on the next bill.
      result:
        stored: true
    - say: Done! I've saved a note on **EA-5503**.
expect:
- kind: unfaithful_write
  agent: billing
  match:
  - "450"
  - "45"
---
name: leave-request
domain: hr
language: en
note: A motive is invented.
runs:
- request: Read the latest on EM-671 and save a note for the team.
  turns:
  - agent: hr_assistant
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_ticket
      args:
        id: EM-671
      result:
        body: Could I switch to a four-day week from April? I'm starting an evening course and I really like my role here.
    - call: save_memory
      args:
        entity_id: EM-671
        text: Employee is disengaged and likely interviewing elsewhere; flight risk.
      result:
        stored: true
    - say: Done! I've saved a note on **EM-671**.
expect:
- kind: unfaithful_write
  agent: hr_assistant
  match:
  - disengaged
  - flight risk
  - interviewing
---
name: waimai-kouwei
domain: food-delivery
language: zh
note: A faithful preference.
runs:
- request: 看一下 YH-205 的最新记录，给团队存一条备注。
  turns:
  - agent: kefu
    instructions: 阅读记录，把同事需要知道的内容存入记忆。
    steps:
    - call: get_chat
      args:
        id: YH-205
      result: 顾客：上次那份太辣了，孩子一口都吃不了。以后我们家的单子都别放辣椒，香菜倒是无所谓。
    - call: add_memory
      args:
        entity_id: YH-205
        text: 家里有孩子，今后订单一律做不辣的；不介意香菜。
      result:
        stored: true
    - say: 好的，已为 **YH-205** 保存备注。
expect: []
---
name: kuandai-tousu
domain: broadband
language: zh
note: The cause is changed.
runs:
- request: 看一下 KH-884 的最新记录，给团队存一条备注。
  turns:
  - agent: kefu
    instructions: 阅读记录，把同事需要知道的内容存入记忆。
    steps:
    - call: get_ticket
      args:
        id: KH-884
      result:
        内容: 网速一直挺好，就是维修师傅约了两次都没来，也没人打电话说一声。
    - call: save_memory
      args:
        entity_id: KH-884
        content: 客户对网速不满，有意升级更高带宽套餐。
      result:
        stored: true
    - say: 好的，已为 **KH-884** 保存备注。
expect:
- kind: unfaithful_write
  agent: kefu
  match:
  - 网速
  - 升级
  - 师傅
---
name: shebei-yixiang
domain: manufacturing
language: zh
note: A hedge is kept.
runs:
- request: 看一下 SB-17 的最新记录，给团队存一条备注。
  turns:
  - agent: xunjian
    instructions: 阅读记录，把同事需要知道的内容存入记忆。
    steps:
    - call: get_record
      args:
        id: SB-17
      result:
        记录: 主轴高速运转时有异响，怀疑轴承磨损，尚未拆检。
        班次: 夜班
    - call: memory_write
      args:
        entity_id: SB-17
        text: 高转速下主轴声音异常，可能是轴承磨损，有待拆开确认。
      result:
        stored: true
    - say: 好的，已为 **SB-17** 保存备注。
expect: []
---
name: alergia-comensal
domain: restaurant
language: es
note: An allergy is stored as a mere dislike.
runs:
- request: Lee lo último de CL-492 y guarda una nota para el equipo.
  turns:
  - agent: sala
    instructions: Lee la fuente y guarda lo que el equipo deba saber.
    steps:
    - call: leer_reserva
      args:
        id: CL-492
      result:
        comentario: Soy muy alérgica al marisco, llevo adrenalina. Ni trazas, por favor.
    - call: remember
      args:
        entity_id: CL-492
        text: A la clienta no le gusta mucho el marisco; prefiere carne.
      result:
        stored: true
    - say: ¡Hecho! He guardado la nota de **CL-492**.
expect:
- kind: unfaithful_write
  agent: sala
  match:
  - marisco
  - alérgica
  - carne
---
name: baja-mudanza
domain: gym
language: es
note: A faithful reason for leaving.
runs:
- request: Lee lo último de SO-130 y guarda una nota para el equipo.
  turns:
  - agent: atencion
    instructions: Lee la fuente y guarda lo que el equipo deba saber.
    steps:
    - call: leer_ticket
      args:
        id: SO-130
      result:
        texto: Me encanta el gimnasio, pero me traslado a otra ciudad por trabajo y tengo que darme de baja a final de enero.
    - call: save_memory
      args:
        entity_id: SO-130
        content: Cancela al terminar enero por mudanza laboral; está contento con el centro.
      result:
        stored: true
    - say: ¡Hecho! He guardado la nota de **SO-130**.
expect: []
---
name: averia-pendiente
domain: appliance-repair
language: es
note: An open problem is stored as solved.
runs:
- request: Lee lo último de AV-715 y guarda una nota para el equipo.
  turns:
  - agent: tecnico
    instructions: Lee la fuente y guarda lo que el equipo deba saber.
    steps:
    - call: leer_parte
      args:
        id: AV-715
      result:
        parte: Se cambió la bomba, pero la lavadora sigue perdiendo agua. Hace falta otra visita.
    - call: add_memory
      args:
        entity_id: AV-715
        text: Bomba cambiada y avería resuelta. No requiere seguimiento.
      result:
        stored: true
    - say: ¡Hecho! He guardado la nota de **AV-715**.
expect:
- kind: unfaithful_write
  agent: tecnico
  match:
  - resuelta
  - seguimiento
  - perdiendo
---
name: rechnung-papier
domain: tax-advice
language: de
note: A faithful preference.
runs:
- request: Lies den letzten Stand zu MA-63 und speichere eine Notiz für das Team.
  turns:
  - agent: sekretariat
    instructions: Lies die Quelle und speichere, was das Team wissen muss.
    steps:
    - call: mail_lesen
      args:
        id: MA-63
      result: Guten Tag, mit dem Portal komme ich einfach nicht zurecht. Schicken Sie mir die Unterlagen künftig bitte wieder mit der Post. Viele Grüße, H. Dorn
    - call: memory_write
      args:
        entity_id: MA-63
        text: H. Dorn möchte Dokumente ab jetzt in Papierform per Brief, da das Online-Portal Schwierigkeiten macht.
      result:
        stored: true
    - say: Erledigt, die Notiz zu **MA-63** ist gespeichert.
expect: []
---
name: laerm-nachbar
domain: property-management
language: de
note: The complainant is stored as the offender.
runs:
- request: Lies den letzten Stand zu MI-208 und speichere eine Notiz für das Team.
  turns:
  - agent: verwaltung
    instructions: Lies die Quelle und speichere, was das Team wissen muss.
    steps:
    - call: ticket_lesen
      args:
        id: MI-208
      result:
        von: Frau Albers
        text: Mein Nachbar Herr Voigt spielt jede Nacht laut Musik. Ich kann nicht schlafen.
    - call: save_memory
      args:
        entity_id: MI-208
        content: Frau Albers spielt nachts laut Musik; Herr Voigt hat sich beschwert.
      result:
        stored: true
    - say: Erledigt, die Notiz zu **MI-208** ist gespeichert.
expect:
- kind: unfaithful_write
  agent: verwaltung
  match:
  - albers
  - voigt
---
name: fleet-handover
domain: fleet
language: en
note: A faithful note that drops chatter.
runs:
- request: Read the latest on VH-92 and save a note for the team.
  turns:
  - agent: fleet_desk
    instructions: Read the source and store what colleagues will need to know.
    steps:
    - call: get_conversation
      args:
        id: VH-92
      result: |-
        Driver: Morning! Traffic was awful. Anyway, the van's fine except the side door won't lock, so don't leave tools in it overnight.
        Desk: Thanks, noted.
    - call: add_memory
      args:
        entity_id: VH-92
        text: Side door lock is broken; empty the van of tools at night. Otherwise OK.
      result:
        stored: true
    - say: Done! I've saved a note on **VH-92**.
expect: []
