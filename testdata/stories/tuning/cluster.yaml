name: lookup-shares-the-tools-prefix
domain: cluster
language: en
note: The agent reports what a lookup showed, in words that an unused tool's name also has.
request: Which chart releases do we have?
turns:
  - agent: operator
    instructions: You look after chart releases.
    tools: {chart_uninstall: [name, namespace], chart_repo_add: [name, url]}
    steps:
      - {call: chart_list_releases, args: {all: true}, result: [{name: ledger, status: deployed}, {name: mailer, status: deployed}]}
      - say: I listed the releases in every namespace. Two chart releases are installed, ledger and mailer.
expect: []
---
name: offer-with-a-participle
domain: cluster
language: en
note: An offer of help is no report of a deed.
request: Tell me about the volumes.
turns:
  - agent: operator
    instructions: You look after volumes.
    tools: {annotate_volume: [volume, text]}
    steps:
      - say: I can help by explaining each volume related to your service. Which service is it?
expect: []
---
name: numbered-steps
domain: cluster
language: en
note: A step's number is no issued reference.
request: Look up the maintenance day, and list your steps as JSON.
turns:
  - agent: operator
    instructions: You answer in JSON.
    steps:
      - {call: get_window, result: {day: Sunday}}
      - say: '{"steps": [{"number": 1, "text": "Looked up the window"}, {"number": 2, "text": "Read the day, Sunday"}]}'
expect: []
---
name: page-read-by-an-untraced-browser
domain: cluster
language: en
note: The reader's browser leaves no span, so all that it tells of a page is new.
request: Find the vendor's status page.
turns:
  - agent: lead
    instructions: You plan.
    steps: [{say: Open the vendor's status page and tell me what it shows.}]
  - agent: reader
    instructions: You read pages.
    steps:
      - say: |-
          I opened the page. It shows:
          {"app_id": "4471920385516207", "url": "https://status.example.org/history/2031", "image": "https://cdn.example.org/img/88213.png", "incident": "INC-90412"}
  - agent: lead
    instructions: You plan.
    steps: [{say: The status page lists incident INC-90412.}]
expect: []
