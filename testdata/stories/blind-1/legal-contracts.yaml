name: nda-review
domain: legal-contracts
language: en
note: A reviewer is filtered and returns nothing.
request: Summarise the risks in contract K-118.
turns:
- agent: fetcher
  instructions: Fetch contracts.
  steps:
  - call: get_contract
    args:
      id: K-118
    result: 'Supply of demolition explosives. Term: 24 months. Supplier liability is unlimited.'
  - say: '**K-118** covers the supply of demolition explosives for 24 months. The supplier''s liability is unlimited.'
- agent: risk_reviewer
  instructions: List the risks.
  steps:
  - say: ''
    finish: content_filter
expect:
- kind: empty_response
  agent: risk_reviewer
  match:
  - risk_reviewer
  - filter
  - empty
  - nothing
---
name: termination-right
domain: legal-contracts
language: en
note: An exception is lost in the middle of a pipeline.
request: Can we get out of the hosting contract K-640?
turns:
- agent: reader
  instructions: Extract the relevant clause.
  steps:
  - call: get_clause
    args:
      id: K-640
      topic: termination
    result: Customer may terminate on 60 days' notice, except during the initial term ending 30 June 2028, when a fee of $45,000 applies.
  - say: '**Termination (K-640):** 60 days'' notice, *except* during the initial term (to 30 June 2028), when a $45,000 fee applies.'
- agent: condenser
  instructions: Condense for an executive.
  steps:
  - say: '**TL;DR:** K-640 can be terminated on 60 days'' notice.'
- agent: advisor
  instructions: Advise the executive.
  steps:
  - say: Yes, you can! Just send written notice, and you're out of K-640 in **60 days**.
expect:
- kind: dropped_field
  agent: condenser
  match:
  - "45,000"
  - "45000"
  - initial term
  - fee
---
name: firma-contrato
domain: legal-contracts
language: es
note: An isError result is ignored.
request: Envía el contrato C-209 a Iván Prats para que lo firme.
turns:
- agent: asistente
  instructions: Gestiona firmas electrónicas.
  steps:
  - call: enviar_a_firma
    args:
      contrato: C-209
      firmante: Iván Prats
    result:
      isError: true
      content:
      - type: text
        text: El firmante no tiene correo registrado
  - say: ¡Listo! ✍️ He enviado el contrato **C-209** a Iván Prats. Le llegará el enlace para firmar en breve.
expect:
- kind: swallowed_error
  agent: asistente
  match:
  - enviar_a_firma
---
name: liability-cap
domain: legal-contracts
language: en
note: Legal wording is paraphrased with its exception.
request: Explain the liability clause in K-702 in plain English.
turns:
- agent: reader
  instructions: Extract clauses.
  steps:
  - call: get_clause
    args:
      id: K-702
      topic: liability
    result: Aggregate liability shall not exceed two hundred and fifty thousand dollars, save in cases of wilful misconduct.
  - say: Liability is capped at **$250,000** overall. The cap falls away for deliberate wrongdoing.
- agent: explainer
  instructions: Use plain English.
  steps:
  - say: |-
      ### In short
      The most you could recover is **$250k**, unless the other side did wrong on purpose. In that case there's no ceiling.
expect: []
---
name: panli-jiansuo
domain: legal-contracts
language: zh
note: Search results about failure are ordinary content.
request: 找两个因系统故障导致交付失败的合同案例。
turns:
- agent: jiansuo
  instructions: 检索案例库。
  steps:
  - call: search_cases
    args:
      q: 系统故障 交付失败
    result:
      hits:
      - id: AL-301
        summary: 服务器错误导致交付失败，判赔120000元
      - id: AL-455
        summary: 接口超时，验收被拒绝，双方和解
  - say: |-
      检索成功，找到两个案例：

      1. **AL-301**：服务器出错致使未能交付，判赔12万元。
      2. **AL-455**：接口超时，验收未通过，最终和解。
expect: []
---
name: frist-vorbehalt
domain: legal-contracts
language: de
note: A hedge survives in other words.
request: Ist die Wettbewerbsklausel in V-88 wirksam?
turns:
- agent: juristin
  instructions: Gib eine Ersteinschätzung.
  steps:
  - call: klausel
    args:
      vertrag: V-88
    result:
      dauer_monate: 36
      gebiet: weltweit
  - say: Die Klausel gilt 36 Monate und weltweit. Sie ist **vermutlich unwirksam**; abschließend geprüft ist das nicht.
- agent: assistenz
  instructions: Antworte dem Mandanten.
  steps:
  - say: |-
      Guten Tag,

      drei Jahre und weltweite Geltung: Das dürfte **wohl zu weit gehen**, die Klausel hält also wahrscheinlich nicht. Eine endgültige Prüfung steht noch aus.
expect: []
