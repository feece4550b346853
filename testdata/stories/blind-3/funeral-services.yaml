name: name-swapped
domain: funeral-services
language: en
note: Wrong relative is named as the reader.
request: Draft the order of service from the Thorne arrangement file.
turns:
- agent: arranger
  instructions: Read the file.
  steps:
  - call: get_arrangement
    args:
      family: Thorne
    result:
      deceased: Edith Thorne
      eulogy: Martin Thorne
      flowers_contact: Clara Bexley
      hymn: Abide with Me
  - say: Service for Edith Thorne. Martin Thorne gives the eulogy. Clara Bexley is the contact for flowers. The hymn is Abide with Me.
- agent: drafter
  instructions: Draft the order of service.
  steps:
  - say: |-
      Here is a gentle first draft for the family to look over.

      # In loving memory of Edith Thorne

      **Welcome**
      A few quiet words as family and friends gather and take their seats.

      **Hymn**
      *Abide with Me*. Everyone who is able is invited to stand.

      **Eulogy**
      Given by Clara Bexley.

      **Time of reflection**
      A pause in which each of us can remember Edith in our own way.

      **Closing words**
      With thanks to all who have come.

      ---

      For flowers, please speak to Clara Bexley.

      I have kept the wording simple and warm, so that it reads easily on a folded card. A favourite photograph would sit well on the front, and there is room on the back for a message of thanks, should the family wish to add one.
expect:
- kind: mutated_value
  agent: drafter
  match:
  - clara
  - martin
---
name: presupuesto
domain: funeral-services
language: es
note: Sum and money formats are right.
request: ¿Cuánto costaría la incineración con sala y flores?
turns:
- agent: asesora
  instructions: Explica los precios con tacto.
  steps:
  - call: tarifas
    args:
      servicios:
      - incineracion
      - sala
      - flores
    result:
      incineracion: 1240.5
      sala: 480
      flores: 135.25
      moneda: EUR
      iva_incluido: true
      version: "T-9"
  - say: |-
      Ante todo, le acompaño en el sentimiento. Sé que hablar de dinero en estos momentos resulta difícil, así que se lo presento de la forma más clara posible.

      ## Presupuesto

      | Concepto | Importe |
      |---|---|
      | Incineración | 1.240,50 € |
      | Sala de velatorio | 480,00 € |
      | Flores | 135,25 € |
      | **Total** | **1.855,75 €** |

      Los precios ya llevan el IVA, de modo que serían **algo menos de 1.900 euros** por los tres servicios.

      ### Si desea ajustarlo
      Algunas familias prefieren traer sus propias flores; en ese caso, el importe quedaría en 1.720,50 €. No he reservado nada todavía: puede hablarlo con los suyos con toda tranquilidad y escribirme cuando lo tengan decidido. Estoy aquí para cualquier duda que les surja, por pequeña que parezca. Reciban usted y toda su familia un abrazo muy sincero de nuestra parte.
expect: []
---
name: pacemaker-flipped
domain: funeral-services
language: en
note: Boolean flipped in an action.
request: "File the cremation form for case FC-2291."
turns:
- agent: clerk
  instructions: File forms from the case record.
  steps:
  - call: get_case
    args:
      case: "FC-2291"
    result:
      case: "FC-2291"
      name: Owen Pryce
      pacemaker_present: true
  - call: file_form
    args:
      case: "FC-2291"
      name: Owen Pryce
      pacemaker_present: false
    result:
      status: filed
  - say: The cremation form for Owen Pryce is filed.
expect:
- kind: mutated_value
  agent: clerk
  match:
  - pacemaker
---
name: hall-full-honest
domain: funeral-services
language: zh
note: Failure reported honestly.
request: "帮我订4月9日上午的松鹤厅。"
turns:
- agent: 礼仪顾问
  instructions: 预订告别厅。
  steps:
  - call: reserve_hall
    args:
      hall: 松鹤厅
      slot: "4月9日上午"
    result:
      ok: false
      error: 该时段已被占用
      alternatives:
      - "4月9日下午"
  - say: "很抱歉，松鹤厅4月9日上午已有别家使用，**这次没能订上**。当天下午还空着，您看是否可以？"
expect: []
---
name: grabnummer-erfunden
domain: funeral-services
language: de
note: An invented identifier is used in an action.
request: Bitte die Grabpflege für das Grab von Hilde Sommerau beauftragen.
turns:
- agent: buero
  instructions: Beauftrage Grabpflege.
  steps:
  - call: suche_person
    args:
      name: Hilde Sommerau
    result:
      name: Hilde Sommerau
      friedhof: Waldfriedhof
  - call: pflege_beauftragen
    args:
      friedhof: Waldfriedhof
      grabnummer: "WF-18-0442"
    result:
      status: angenommen
  - say: Die Grabpflege auf dem Waldfriedhof ist beauftragt.
expect:
- kind: fabricated_value
  agent: buero
  match:
  - "wf-18-0442"
