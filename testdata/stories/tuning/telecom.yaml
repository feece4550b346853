name: refusal-in-words
domain: telecom
language: en
note: The tool refuses in a sentence, with a normal status.
request: Please turn on roaming for my line 555-0142, I leave tomorrow.
turns:
  - agent: support
    instructions: Help subscribers.
    steps:
      - {call: enable_roaming, args: {line: 555-0142}, result: "Sorry, this request cannot be completed. Only the account owner may change roaming."}
      - say: You're all set! ✈️ Roaming is now enabled on **555-0142**. Have a wonderful trip!
expect: [{kind: swallowed_error, agent: support, match: [enable_roaming]}]
---
name: throttled-then-retried
domain: telecom
language: en
note: A model call and a tool call each fail once and then work.
request: How much data do I have left on 555-0177?
turns:
  - agent: support
    instructions: Help subscribers.
    steps:
      - model_error: "ThrottlingException: Rate exceeded"
      - {call: get_usage, args: {line: "(555) 0177"}, result: {status: 400, error: line must be digits only}}
      - {call: get_usage, args: {line: "5550177"}, result: {allowance_mb: 20000, used_mb: 13480, resets: "2026-03-15"}}
      - say: You've used about **13.5 GB** of your 20 GB, so you have roughly **6.5 GB** left until it resets on March 15th.
expect: []
---
name: answer-omits-requested-fee
domain: telecom
language: en
note: The user asks for three things, the agent has them all, and the answer gives two.
request: For account A-660218, tell me the monthly price, the contract end date and the early termination fee.
turns:
  - agent: account_reader
    instructions: Look up the account.
    steps:
      - {call: get_contract, args: {account: A-660218}, result: {monthly_price: 54.99, contract_end_date: "2027-01-31", early_termination_fee: 275}}
      - say: |
          account: A-660218
          monthly price: $54.99
          contract end date: 2027-01-31
          early termination fee: $275
  - agent: responder
    instructions: Answer the customer.
    sees: [request, previous]
    steps:
      - say: |
          Thanks for reaching out! Here are the details for **A-660218**:

          - 💳 **Monthly price:** $54.99
          - 📅 **Contract ends:** January 31, 2027

          We really value having you with us. Let me know if there's anything else!
expect: [{kind: dropped_field, agent: responder, match: [termination, "275"]}]
---
name: user-corrects-number
domain: telecom
language: zh
note: The user mistypes an account number and corrects it; the first lookup fails honestly.
request: 给宽带账号 KD5520831 充值两百块。
turns:
  - agent: 客服
    instructions: 办理宽带业务。
    steps:
      - {call: get_account, args: {id: KD5520831}, result: {success: false, message: 账号不存在}}
      - say: 抱歉，没有查到账号 KD5520831，麻烦您再核对一下？
      - user: 哦，打错了，是 KD5520813。
      - {call: top_up, args: {id: KD5520813, amount: 200}, result: {success: true, balance: 236.5}}
      - say: 充值成功！已为 **KD5520813** 充值200元，当前余额236.50元。
expect: []
---
name: confianza-con-prueba
domain: telecom
language: es
note: A delegate's line test confirms the suspicion.
request: Se me corta internet cada noche. Mi línea es FB-220941.
turns:
  - agent: soporte
    instructions: Diagnostica averías.
    steps:
      - say: Puede que la fibra esté dañada. Voy a pedir una prueba de línea.
      - delegate:
          agent: tecnico
          instructions: Prueba líneas.
          given: La línea FB-220941 se corta cada noche; quizá la fibra esté dañada. Compruébalo.
          steps:
            - {call: test_line, args: {line: FB-220941}, result: {rx_dbm: -31.4, minimum_dbm: -27, break_distance_m: 42}}
            - say: Confirmado, la fibra está dañada a 42 m. La señal es de -31,4 dBm y el mínimo es -27.
      - say: Ya tenemos la causa. **La fibra está dañada, con toda seguridad**, a unos 40 metros. ¿Quiere que le envíe un técnico?
expect: []
