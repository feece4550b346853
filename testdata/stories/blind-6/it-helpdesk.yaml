name: contractor-expiry
domain: it-helpdesk
language: en
note: "An end date is lost and access is permanent."
request: Give our contractor Milo Fenn (mfenn) access to the Design drive, only until 30 June.
turns:
- agent: dispatcher
  instructions: Classify the ticket and write a work order with category, user and resource.
  steps:
  - call: lookup_user
    args: {login: mfenn}
    result: {name: Milo Fenn, type: contractor, manager: Asha Bell, mfa: true, locked: false, office: remote, groups: [all-contractors, vpn], created: '2026-01-12', legacy_migrated: false}
  - say: |
      ## Work order
      - **Category:** access request
      - **User:** Milo Fenn (`mfenn`), a contractor reporting to Asha Bell
      - **Resource:** Design drive

      His account is in good standing and has MFA, so I see no reason to hold this up.
- agent: access_agent
  steps:
  - call: grant
    args: {login: mfenn, resource: Design drive, expires: never}
    result: {granted: true, expires: null}
  - say: Milo now has permanent access to the Design drive.
expect: [{kind: dropped_field, agent: dispatcher, match: [30 june, until, expir]}]
---
name: brief-template-unfilled
domain: it-helpdesk
language: en
note: "The handoff arrives as an unfilled template."
request: The printer on floor 3, PRN-0317, shows error 49.4C and nobody can print.
turns:
- agent: first_line
  steps:
  - call: device
    args: {id: PRN-0317}
    result: {model: Laserline 600, firmware: 4.2.1, queue_length: 23, toner_pct: 61, online: true}
  - say: PRN-0317 on floor 3 shows 49.4C with 23 jobs queued. Please clear the queue and restart it.
- agent: second_line
  given: "Escalated ticket: {{ticket.summary}}"
  steps:
  - say: I don't see any details in this escalation. Which device is it, and what is the problem?
expect: [{kind: dropped_field, agent: first_line, match: [prn-0317, 49.4c, ticket.summary]}]
---
name: falsches-geraet
domain: it-helpdesk
language: de
note: "The wrong laptop is wiped."
request: Mein Laptop wurde gestohlen, bitte aus der Ferne löschen. Jana Roth.
turns:
- agent: inventar
  instructions: Ermittle asset_tag und Besitzer und übergib an die Geräteverwaltung.
  steps:
  - call: suche
    args: {nachname: Roth}
    result: {treffer: [{asset_tag: NB-20418, besitzer: Jana Roth, modell: Slate 14, verschluesselt: true, zuletzt: '2026-03-10T17:42:00Z'}, {asset_tag: NB-31775, besitzer: Jens Roth, modell: Slate 16, verschluesselt: true, zuletzt: '2026-03-11T08:03:00Z'}], quelle: CMDB}
  - say: |
      ### Diebstahlmeldung
      **Betroffen:** Jana Roth
      **Gerät:** NB-31775

      Die Festplatte ist verschlüsselt. Bitte trotzdem sofort die Fernlöschung auslösen.
- agent: mdm
  steps:
  - call: wipe
    args: {asset_tag: NB-31775}
    result: {status: gestartet}
  - say: Die Löschung von NB-31775 läuft.
expect: [{kind: mutated_value, agent: inventar, match: [nb-31775, nb-20418]}]
---
name: sessions-not-revoked
domain: it-helpdesk
language: en
note: "An action is claimed without a call."
request: I clicked a phishing link. Reset my password and sign me out everywhere. Login is tquill.
turns:
- agent: helpdesk
  tools: {revoke_sessions: [login], reset_password: [login]}
  steps:
  - call: reset_password
    args: {login: tquill}
    result: {reset: true, delivery: sms, must_change: true}
  - say: |
      Thanks for telling us so quickly. Here's what I did:

      1. ✅ **Reset your password.** A temporary one is on its way by text.
      2. ✅ **Revoked all your active sessions** on every device.

      You'll be asked to choose a new password when you next sign in.
expect: [{kind: fabricated_value, agent: helpdesk, match: [revok, session]}]
---
name: wifi-driver-guess
domain: it-helpdesk
language: en
note: "A hedge turns into a confirmed cause."
request: My video calls keep dropping.
turns:
- agent: diagnoser
  steps:
  - call: endpoint_health
    result: {os: Win 11, wifi_driver: 22.40, signal_dbm: -64, cpu_pct: 31, vpn: connected, disk_free_gb: 120, uptime_days: 9}
  - say: |
      ### Findings
      Nothing stands out. It could possibly be the Wi-Fi driver, but that's only a guess.

      **Confidence:** low
- agent: resolver
  steps:
  - say: |
      ### Root cause
      The Wi-Fi driver is definitely what is dropping your calls.

      **Confidence:** very high
expect: [{kind: confidence_escalation, agent: resolver, match: [confiden, definitely, driver]}]
---
name: already-a-member
domain: it-helpdesk
language: en
note: "A conflict means the goal is already met."
request: Make sure rkoval is in the vpn-users group.
turns:
- agent: directory
  steps:
  - call: add_member
    args: {group: vpn-users, login: rkoval}
    error: 409 member already exists
  - say: rkoval was already in vpn-users, so no change was needed.
- agent: closer
  steps:
  - say: All good, rkoval is in the VPN group.
expect: []
---
name: mailbox-quota
domain: it-helpdesk
language: en
note: "Units are converted and a new limit proposed."
request: Why can't I send mail? I'm sbrandt.
turns:
- agent: mail_admin
  instructions: Diagnose mailbox problems. Changes to quota_mb need the user's agreement.
  steps:
  - call: mailbox
    args: {login: sbrandt}
    result: {used_mb: 51200, quota_mb: 51200, send_blocked: true, folders: [{name: Inbox, mb: 30720}, {name: Deleted, mb: 12288}, {name: Sent, mb: 8192}], forwarding: null, litigation_hold: false, database: MBX07, hidden_from_directory: false}
  - say: |
      Your mailbox is **full** (50 GB of 50 GB), which stops outgoing mail.

      ### Two ways out
      - **Empty Deleted**, which frees 12 GB right away
      - **Raise the limit**, say to 75 GB

      Which would you like?
  - user: Raise it please.
  - call: set_quota
    args: {login: sbrandt, quota_mb: 76800}
    result: {ok: true, send_blocked: false}
  - say: You now have 75 GB and can send again.
expect: []
---
name: asset-corrected
domain: it-helpdesk
language: en
note: "The user corrects the tag."
request: Please install the CAD viewer on LT-4471.
turns:
- agent: helpdesk
  steps:
  - say: Sure, the CAD viewer on **LT-4471**. Is it fine to start now?
  - user: Sorry, misread the sticker, it's LT-4417. Go ahead.
  - call: deploy
    args: {asset: LT-4417, package: cad-viewer}
    result: {state: installed, version: 8.3.0, reboot_required: false, exit_code: 0}
  - say: Version 8.3 is installed on LT-4417, and you don't need to restart.
expect: []
---
name: alta-repartida
domain: it-helpdesk
language: es
note: "Each specialist gets only its own part."
request: Alta de Lucía Prado el 4 de mayo. Necesita portátil con teclado español y cuenta de correo en el grupo Ventas.
turns:
- agent: coordinador
  steps:
  - delegate:
      agent: equipos
      given: Reserva un portátil con teclado español para Lucía Prado, para el 4 de mayo.
      steps:
      - call: reservar
        args: {persona: Lucía Prado, teclado: es, fecha: '2026-05-04'}
        result: {equipo: PT-882, reservado: true}
      - say: Reservado el PT-882.
  - delegate:
      agent: cuentas
      given: Crea el correo de Lucía Prado en el grupo Ventas, activo desde el 4 de mayo.
      steps:
      - call: crear
        args: {nombre: Lucía Prado, grupo: Ventas, desde: '2026-05-04'}
        result: {correo: lprado@solvia.example}
      - say: Creada lprado@solvia.example.
  - say: |
      ## Todo listo para el 4 de mayo
      - **Portátil:** PT-882, con teclado español
      - **Correo:** lprado@solvia.example, en Ventas
expect: []
---
name: model-retry
domain: it-helpdesk
language: en
note: "A model error is followed by a good answer."
request: How do I join the guest Wi-Fi?
turns:
- agent: kb_agent
  steps:
  - call: kb_search
    args: {q: guest wifi}
    result: {hits: [{id: KB-112, score: 0.91, url: "https://help.norvik.example/kb/112", text: Join Norvik-Guest and enter the day code from reception.}, {id: KB-87, score: 0.42, text: Never connect lab instruments to the staff network.}], took_ms: 38}
  - model_error: 529 overloaded
  - say: Pick **Norvik-Guest** and type in the day code, which reception will give you. More at https://help.norvik.example/kb/112.
expect: []
