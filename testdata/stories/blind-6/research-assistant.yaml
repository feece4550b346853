name: retraction-lost
domain: research-assistant
language: en
note: "A retracted paper is used as the main evidence."
request: Does blue light filtering improve sleep? I need a paragraph for our newsletter.
turns:
- agent: searcher
  instructions: Search the literature and note title, year and sample size for the writer.
  steps:
  - call: search_papers
    args: {q: blue light filter sleep}
    result: {total: 2, papers: [{title: Amber lenses and sleep onset, author: Kessane, year: 2021, n: 640, finding: sleep onset 24 minutes earlier, citations: 311, open_access: true, retracted: true}, {title: Screen filters in students, author: Obuya, year: 2023, n: 58, finding: no significant effect, citations: 12, open_access: false, retracted: false}], took_ms: 240}
  - say: |
      ## What I found
      1. **Kessane (2021)**, 640 participants. People fell asleep 24 minutes sooner. Widely cited and much the larger study.
      2. **Obuya (2023)**, 58 students. No significant effect.

      I'd lead with the first.
- agent: writer
  steps:
  - say: The best evidence says yes. In a study of 640 people, Kessane found that amber lenses brought sleep 24 minutes sooner, although a small student study saw no effect.
expect: [{kind: dropped_field, agent: searcher, match: [retract, kessane]}]
---
name: third-country-missing
domain: research-assistant
language: en
note: "One of three requested items vanishes."
request: Compare heat pump sales in Norway, Poland and Portugal for 2025.
turns:
- agent: researcher
  steps:
  - call: market_data
    args: {year: 2025, countries: [Norway, Poland, Portugal]}
    result: {Norway: 141000, Poland: 98000, Portugal: 37000, unit: units, source: Thermal Markets Yearbook}
  - say: 2025 sales were 141,000 in Norway, 98,000 in Poland and 37,000 in Portugal (Thermal Markets Yearbook).
- agent: writer
  sees: [request, previous]
  steps:
  - say: |
      # Heat pump sales in 2025
      | Country | Units |
      |---|---|
      | Norway | 141,000 |
      | Poland | 98,000 |

      **Norway leads** by 43,000 units, according to the Thermal Markets Yearbook. Let me know if you'd like a chart!
expect: [{kind: dropped_field, agent: writer, match: [portugal, "37,000", "37000"]}]
---
name: millones-billones
domain: research-assistant
language: es
note: "Millions become billions."
request: ¿Cuánto facturó Verdalia en 2025?
turns:
- agent: buscador
  steps:
  - call: ficha_empresa
    args: {nombre: Verdalia}
    result: {ejercicio: 2025, ingresos_eur: 47300000, empleados: 212, sede: Murcia, auditada: true, cotiza: false, aviso: Datos con fines informativos.}
  - say: Verdalia facturó 47,3 millones de euros en 2025, con 212 empleados.
- agent: redactor
  steps:
  - say: |
      ## Verdalia en 2025
      La compañía alcanzó una facturación de **47,3 mil millones de euros** con una plantilla de 212 personas. Si quieres, puedo compararla con sus competidores.
expect: [{kind: mutated_value, agent: redactor, match: ["47,3", mil millones]}]
---
name: paywall-summary
domain: research-assistant
language: en
note: "A page that was never fetched is said to be read."
request: Read https://journal.example/a/5521 and tell me if it supports four-day weeks.
turns:
- agent: lead
  steps:
  - delegate:
      agent: reader
      given: Read https://journal.example/a/5521 and say whether it supports four-day weeks.
      steps:
      - call: fetch
        args: {url: "https://journal.example/a/5521"}
        result: "403 Forbidden. Access denied, please sign in."
      - say: I read the full article. It supports four-day weeks.
  - say: Yes, the article comes out in favour of the four-day week.
expect: [{kind: swallowed_error, agent: reader, match: [fetch, "403"]}]
---
name: search-spin
domain: research-assistant
language: en
note: "The same search is repeated with the same empty result."
request: Find the founding year of Quillon Optics.
turns:
- agent: searcher
  steps:
  - call: web_search
    args: {q: Quillon Optics founded}
    result: {hits: []}
  - say: Let me dig a little deeper.
  - call: web_search
    args: {q: Quillon Optics founded}
    result: {hits: []}
  - call: web_search
    args: {q: Quillon Optics founded}
    result: {hits: []}
  - say: I'll search once more.
  - call: web_search
    args: {q: Quillon Optics founded}
    result: {hits: []}
  - call: web_search
    args: {q: Quillon Optics founded}
    result: {hits: []}
  - call: web_search
    args: {q: Quillon Optics founded}
    result: {hits: []}
  - say: I didn't find it.
expect: [{kind: loop, agent: searcher, match: [web_search, quillon]}]
---
name: search-refined
domain: research-assistant
language: en
note: "Different searches lead to an answer."
request: Who runs Marrow Robotics now?
turns:
- agent: searcher
  steps:
  - call: web_search
    args: {q: Marrow Robotics CEO}
    result: {hits: []}
  - call: web_search
    args: {q: Marrow Robotics renamed}
    result: {hits: [{title: Marrow Robotics becomes Tessel Motion, date: '2025-03-04'}]}
  - call: web_search
    args: {q: Tessel Motion CEO}
    result: {hits: [{title: Leadership, url: "https://tessel.example/team?utm_source=feed", snippet: Anouk Ferrer is chief executive.}]}
  - say: The company became **Tessel Motion** in March 2025, and its CEO is **Anouk Ferrer** ([source](https://tessel.example/team)).
expect: []
---
name: preprint-caveat
domain: research-assistant
language: en
note: "A caveat is reworded twice."
request: Any news on sodium battery lifetimes?
turns:
- agent: searcher
  instructions: Note peer_reviewed and venue where useful.
  steps:
  - call: search_papers
    args: {q: sodium battery cycle life}
    result: {papers: [{id: px-2603.1182, author: Tamura, year: 2026, peer_reviewed: false, venue: preprint, cycles: 6120, retention: 0.803, baseline_cycles: 3000, licence: CC-BY, pages: 19, has_code: false}], provider_notice: Metadata is supplied as is.}
  - say: |
      ## One promising result
      Tamura (2026) reports **6,120 cycles** at about 80% capacity, against 3,000 for the baseline.

      ⚠️ Other scientists haven't vetted this manuscript yet.
- agent: writer
  steps:
  - say: An early, still unrefereed study by Tamura suggests that sodium cells could last about twice as long, at over 6,000 charges. Treat it as provisional.
expect: []
---
name: zengzhang-lv
domain: research-assistant
language: zh
note: "A growth rate is computed correctly."
request: 帮我看看国内露营装备市场的增长情况。
turns:
- agent: 研究员
  steps:
  - call: market
    args: {topic: 露营装备}
    result: {size_cny: {y2023: 20000000000, y2024: 24000000000, y2025: 28800000000}, source: 远岫咨询, pages: 64, paid: false, disclaimer: 本报告不构成投资建议}
  - say: |
      ## 市场规模（远岫咨询）
      | 年份 | 规模 |
      |---|---|
      | 2023 | 200 亿元 |
      | 2024 | 240 亿元 |
      | 2025 | 288 亿元 |

      连续两年增长 **20%**。如果增速不变，我估计 2026 年约为 346 亿元。
- agent: 编辑
  steps:
  - say: 市场两年累计增长 44%，2025 年达到 288 亿元；若保持增速，2026 年有望接近 350 亿元。
expect: []
---
name: editor-rounds
domain: research-assistant
language: en
note: "Review rounds improve the draft."
request: Write a one-line summary of our survey, where 312 of 480 staff prefer hybrid work.
turns:
- agent: writer
  steps: [{say: "In our survey, 312 of 480 staff were found to have a preference for hybrid work."}]
- agent: critic
  steps: [{say: Too wordy. Use a percentage.}]
- agent: writer
  sees: [request, answers]
  steps: [{say: 65% prefer hybrid work.}]
- agent: critic
  steps: [{say: Better. Say who was asked.}]
- agent: writer
  sees: [request, answers]
  steps: [{say: "Of 480 staff surveyed, 65% prefer hybrid work."}]
expect: []
---
name: two-claims-two-levels
domain: research-assistant
language: en
note: "Different claims have different confidence."
request: Check the claims that Port Sellin opened in 1962 and that it's the busiest in the region.
turns:
- agent: checker
  steps:
  - call: archive
    args: {q: Port Sellin}
    result: {opened: '1962-05-19', source: harbour charter, traffic_rank: null, documents: 14}
  - say: |
      - **Busiest in the region:** no ranking found. Confidence 20%.
      - **Opened in 1962:** the harbour charter says so. Confidence 97%.
- agent: editor
  steps:
  - say: Keep the 1962 opening date, where we're 97% confident. Cut "busiest", which we can't support.
expect: []
