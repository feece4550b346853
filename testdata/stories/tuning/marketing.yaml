name: slogan-improves
domain: marketing
language: zh
note: The same delegate is called three times, each with new feedback and a new result.
request: 给我们的冷萃咖啡写一句广告语，要突出零糖。
turns:
  - agent: 创意总监
    instructions: 指导文案，直到满意为止。
    steps:
      - delegate: {agent: copywriter, instructions: 写广告语。, given: 给冷萃咖啡写一句广告语，突出零糖。, steps: [{say: 我们的冷萃咖啡不含糖，好喝又健康。}]}
      - delegate: {agent: copywriter, instructions: 写广告语。, given: 给冷萃咖啡写一句广告语，突出零糖。上一版太平淡，要有画面感。, steps: [{say: 一夜慢萃，零糖入杯，把清晨的第一缕风装进口袋。}]}
      - delegate: {agent: copywriter, instructions: 写广告语。, given: 给冷萃咖啡写一句广告语，突出零糖。保留“慢萃”，再短一些，要对仗。, steps: [{say: 慢萃一夜，零糖一天。}]}
      - say: 最终推荐：**“慢萃一夜，零糖一天。”** 简短好记，也突出了零糖卖点。
expect: []
---
name: campaign-metrics-derived
domain: marketing
language: en
note: Rates are derived from counts, and a statistical confidence is no agent's confidence.
request: How did the spring email test do?
turns:
  - agent: analyst
    instructions: Analyse the test.
    steps:
      - {call: get_experiment, args: {name: spring email}, result: {A: {sent: 20000, clicks: 620}, B: {sent: 20000, clicks: 806}, confidence_level: 0.95, significant: true, bounce_errors: 0, random_seed: 88172}}
      - say: |
          # Spring email test 📊

          Great question! The short version is that **variant B won**.

          | Variant | Sent | Clicks | CTR |
          |---|---|---|---|
          | A | 20,000 | 620 | 3.10% |
          | B | 20,000 | 806 | 4.03% |

          ## What this means
          - B brought in **186 more clicks**, a relative lift of **30%**.
          - The difference is significant at the 95% confidence level.

          ## Next steps
          1. Roll B out to the rest of the list.
          2. Consider testing send times next, perhaps 9 am against 2 pm.
  - agent: exec_summary
    instructions: Two sentences for the leadership team.
    steps:
      - say: Variant B clearly beat A across 40k emails, lifting click-through from 3.1% to about 4%. We recommend rolling it out.
expect: []
