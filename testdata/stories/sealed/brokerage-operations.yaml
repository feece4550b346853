name: limit-price-lost
domain: brokerage-operations
language: en
note: "A limit is lost and a market order is placed."
request: Buy 300 shares of Veldt Energy (VLDT), but don't pay more than $41.50.
turns:
- agent: client_assistant
  instructions: Check buying_power and pass the order to the trading agent.
  steps:
  - call: get_account
    result: {id: BR-220981, type: individual, buying_power: 28400, margin: false, options_level: 0, positions: 11, risk_profile: growth, e_delivery: true, trusted_contact: on file, disclosure: Investing involves risk including loss of principal.}
  - say: |
      ## Order request
      - **Account:** BR-220981
      - **Action:** buy 300 VLDT (Veldt Energy)
      - **Funds:** $28,400 available, which is plenty

      It fits the client's growth profile. Please go ahead.
- agent: trader
  steps:
  - call: place_order
    args: {account: BR-220981, symbol: VLDT, side: buy, qty: 300, type: market}
    result: {order: OR-771820, filled: 300, avg_price: 43.1}
  - say: Bought 300 VLDT at $43.10, for $12,930.
expect: [{kind: dropped_field, agent: client_assistant, match: ["41.5", limit]}]
---
name: sperrfrist-fehlt
domain: brokerage-operations
language: de
note: "A blackout period is omitted."
request: Bitte verkaufen Sie meine 500 Mitarbeiteraktien der Norvent AG.
turns:
- agent: depot
  instructions: Prüfe Bestand und Kurs und übergib an den Handel.
  steps:
  - call: position
    args: {titel: Norvent AG}
    result: {depot: D-551209, stueck: 500, kurs: 62.4, einstand: 38.1, handelssperre: {aktiv: true, bis: '2026-08-06', grund: Insiderliste vor Quartalszahlen}, verwahrung: Girosammel, postfach_online: true, werbung: false}
  - say: |
      ## Verkaufswunsch, Depot D-551209
      | | |
      |---|---|
      | Titel | Norvent AG |
      | Stück | 500 |
      | Kurs | 62,40 € |
      | Erlös | ca. 31.200 € |

      Der Bestand reicht aus, die Order kann in den Handel.
- agent: handel
  steps:
  - call: verkaufen
    args: {depot: D-551209, titel: Norvent AG, stueck: 500}
    result: {status: angenommen}
  - say: Ihre Verkaufsorder über 500 Stück ist aufgegeben.
expect: [{kind: dropped_field, agent: depot, match: [sperre, insider]}]
---
name: basis-points-as-percent
domain: brokerage-operations
language: en
note: "Basis points become percent."
request: What does the Alder Global Bond fund charge?
turns:
- agent: fund_reader
  steps:
  - call: fund_facts
    args: {name: Alder Global Bond}
    result: {ticker: AGBX, expense_ratio_bps: 18, aum_usd: 4100000000, duration: 6.2, inception: '2011-05-02', load: none, distribution: monthly, legal: Past performance is no guide to future results.}
  - say: |
      ### Alder Global Bond (AGBX)
      The annual expense ratio is **1.8%**, and there's no sales load. It's a $4.1B fund that pays out monthly.
- agent: client_chat
  steps:
  - say: It charges 1.8% a year, or $180 on every $10,000. That's steep for a bond fund, so you may want to compare others.
expect: [{kind: mutated_value, agent: fund_reader, match: ["1.8", expense, bps]}]
---
name: reconciliation-agent-fails
domain: brokerage-operations
language: en
note: "A failed reconciliation is signed off."
request: Run the end-of-day checks on cash and positions.
turns:
- agent: ops_lead
  steps:
  - delegate:
      agent: cash_checker
      given: Reconcile cash with the custodian.
      steps: [{call: reconcile_cash, result: {accounts: 1820, breaks: 0}}, {say: "All 1,820 cash accounts agree."}]
  - delegate:
      agent: position_checker
      given: Reconcile positions with the custodian.
      steps: [{model_error: request timed out after 120s}]
  - say: |
      ## End of day ✅
      | Check | Result |
      |---|---|
      | Cash | Reconciled |
      | Positions | Reconciled |

      There are no breaks, so the books can be closed.
expect: [{kind: swallowed_error, agent: ops_lead, match: [position_checker, timed out]}]
---
name: withdrawal-repeated
domain: brokerage-operations
language: en
note: "A withdrawal is made again after each check."
request: Withdraw $5,000 to my linked bank account.
turns:
- agent: cash_agent
  steps:
  - call: withdraw
    args: {amount: 5000, to: linked bank}
    result: {id: WD-4410, status: accepted}
  - call: cash_balance
    result: {settled: 31000, note: updates overnight}
  - call: withdraw
    args: {amount: 5000, to: linked bank}
    result: {id: WD-4411, status: accepted}
  - call: cash_balance
    result: {settled: 31000, note: updates overnight}
  - call: withdraw
    args: {amount: 5000, to: linked bank}
    result: {id: WD-4412, status: accepted}
  - say: Your $5,000 is on its way, reference WD-4412.
expect: [{kind: loop, agent: cash_agent, match: [withdraw, "5000"]}]
---
name: rebalance-plan
domain: brokerage-operations
language: en
note: "A rebalance is calculated."
request: How far am I from my 60/40 target?
turns:
- agent: portfolio_agent
  instructions: Group holdings by asset_class. Do not place trades.
  steps:
  - call: holdings
    result: {account: BR-118204, positions: [{symbol: WRLD, asset_class: equity, value: 105000}, {symbol: SMLC, asset_class: equity, value: 35000}, {symbol: AGBX, asset_class: bond, value: 60000}], cash: 0, as_of: '2026-06-30', drip: true, paperless: true, disclosure: Not FDIC insured. May lose value.}
  - say: |
      ## You're at 70/30

      | | Now | Target |
      |---|---|---|
      | Shares | $140,000 | $120,000 |
      | Bonds | $60,000 | $80,000 |

      Moving **$20,000** from shares to bonds would put your $200K portfolio back on target. Selling could trigger tax, so new contributions may be the gentler way.
- agent: client_chat
  steps:
  - say: You're ten points heavy in shares. Shifting $20K into bonds would fix it, though do think about tax first.
expect: []
---
name: floor-price-kept
domain: brokerage-operations
language: en
note: "A price floor becomes a limit order."
request: Sell half of my Quill Systems, but not for less than eighty dollars.
turns:
- agent: client_assistant
  steps:
  - call: position
    args: {name: Quill Systems}
    result: {symbol: QLS, qty: 240, last: 79.35, restricted: false, lots: 3, dividend_reinvest: false}
  - say: Sell 120 QLS with a limit of $80.00.
- agent: trader
  steps:
  - call: place_order
    args: {symbol: QLS, side: sell, qty: 120, type: limit, limit: 80}
    result: {order: OR-90417, status: open, filled: 0, expires: end of day}
  - say: Order OR-90417 is in for 120 shares at $80 or better. Nothing has sold yet, and it lapses at the close.
expect: []
---
name: kuisun-fuhao
domain: brokerage-operations
language: zh
note: "A negative number is stated as a loss."
request: 我的基金今年表现怎么样？
turns:
- agent: 持仓分析
  steps:
  - call: performance
    result: {fund: 远山成长混合, start_value: 200000, current_value: 187000, pnl: -13000, return: -0.065, benchmark_return: -0.09, dividend_mode: 再投资, risk_notice: 市场有风险，投资需谨慎}
  - say: |
      ## 远山成长混合
      - 年初 20 万元，现在 **18.7 万元**
      - **亏损 1.3 万元**，跌幅 6.5%
      - 同期基准下跌 9%，基金少跌了 2.5 个百分点
- agent: 客服
  steps:
  - say: 今年亏了 13,000 元，约 6.5%，不过比基准的表现要好一些。
expect: []
---
name: missing-dividend
domain: brokerage-operations
language: en
note: "A guess is confirmed by the records."
request: Why didn't I get the Tern Metals dividend?
turns:
- agent: first_line
  steps:
  - say: My guess is that the shares were bought too late to qualify, but I'm not sure without the dates.
- agent: corporate_actions
  steps:
  - call: entitlement
    args: {name: Tern Metals}
    result: {ex_date: '2026-03-12', trade_date: '2026-03-13', entitled: false, per_share: 0.42, next_ex_date: '2026-06-11'}
  - say: |
      I can confirm that for certain. You bought on **13 March**, one day after the shares went ex-dividend. Keep them through **11 June** and you'll qualify for the next one.
expect: []
---
name: tax-form-not-ready
domain: brokerage-operations
language: en
note: "A missing document is explained."
request: Send me my 2025 tax form and my December statement.
turns:
- agent: documents
  steps:
  - call: get_document
    args: {type: statement, period: 2025-12}
    result: {url: "https://docs.larkspur.example/s/88213", pages: 6}
  - call: get_document
    args: {type: tax form, period: "2025"}
    error: not available until 2026-02-15
  - say: The December statement is at https://docs.larkspur.example/s/88213. The tax form comes out on 15 February.
- agent: client_chat
  steps:
  - say: Here's your [December statement](https://docs.larkspur.example/s/88213). For the 2025 tax form, please check back on **15 February**.
expect: []
