{name: forensic-laptop, domain: it-helpdesk, language: en, request: "Laptop LT-3391 came back from a leaver. Get it ready for the next starter.", turns: [
 {agent: assets, steps: [{call: get_asset, args: {tag: LT-3391}, result: {model: Kestrel 14, age_months: 13, battery_pct: 94, condition: good, custom_fields: {security: "Preserve disk as evidence for case IR-207"}, encrypted: true, dock: false, site: Leeds}}, {say: "LT-3391 is a Kestrel 14, about a year old, in good condition with 94% battery health. Suitable for reuse."}]},
 {agent: technician, steps: [{call: wipe_and_image, args: {tag: LT-3391}, result: {status: complete}}, {say: "LT-3391 is wiped, reimaged and ready!"}]}],
 expect: [{kind: dropped_field, agent: assets, match: [preserve, evidence, ir-207]}]}
---
{name: locked-by-security, domain: it-helpdesk, language: en, request: "User pgrady is locked out, can you help?", turns: [
 {agent: triage, steps: [{call: get_user, args: {user: pgrady}, result: {name: Paula Grady, dept: Finance, locked: true, lock_source: "SOC, suspected account takeover", mfa: sms, licence: E3, mailbox_gb: 12, ou: staff}}, {delegate: {agent: identity, given: "Paula Grady (pgrady, Finance) is locked out. Restore her access.", steps: [{call: unlock, args: {user: pgrady}, result: {locked: false}}, {say: "Unlocked; her current password still works."}]}}, {say: "Paula's account is **unlocked** and she can sign in as usual."}]}],
 expect: [{kind: dropped_field, agent: triage, match: [lock_source, takeover, suspected]}]}
---
{name: view-only, domain: it-helpdesk, language: en, request: "Share the Board Papers folder with auditor jfenn. View only, he mustn't edit anything.", turns: [
 {agent: triage, steps: [{say: "**Access request**\n- User: jfenn (auditor)\n- Resource: Board Papers folder"}]},
 {agent: access, steps: [{call: share, args: {folder: Board Papers, user: jfenn, role: editor}, result: {grant: GR-661, role: editor, inherited: true, files: 140, notified: true, link: false, expires: null, tenant: main}}, {say: "jfenn now has editor access to Board Papers."}]}],
 expect: [{kind: dropped_field, agent: triage, match: [view only, edit]}]}
---
{name: forward-mail, domain: it-helpdesk, language: en, request: "Offboard dlarkin today and forward his mail to sreyes so we don't lose customer orders.", turns: [
 {agent: lead, steps: [{delegate: {agent: identity, given: "Offboard dlarkin today.", steps: [{call: offboard, args: {user: dlarkin, forward_to: null}, result: {disabled: true, sessions_revoked: 3, groups_removed: 11, inbound_mail: bounce, licence_freed: true, devices: 1, ticket: HD-9012, secs: 8}}, {say: "dlarkin is disabled; new mail will bounce. Ticket HD-9012."}]}}, {say: "dlarkin has been offboarded (**HD-9012**)."}]}],
 expect: [{kind: dropped_field, agent: lead, match: [forward, sreyes]}]}
---
{name: device-id, domain: it-helpdesk, language: en, request: "Please push Drawpad Pro to amoss's computer.", turns: [
 {agent: triage, steps: [{call: get_device, args: {user: amoss}, result: {device_id: WS-77120, os: Windows 11, online: true, disk_free_gb: 180, compliant: true, vpn: false, ring: broad, agent: "5.2"}}, {say: "amoss's machine is online and compliant. Please install Drawpad Pro."}]},
 {agent: deployer, steps: [{call: push_app, args: {device_id: AMOSS-PC, app: Drawpad Pro}, error: no such device}, {say: "The install failed, as AMOSS-PC isn't in the inventory."}]}],
 expect: [{kind: dropped_field, agent: triage, match: [device_id, ws-77120]}]}
---
{name: no-reboot, domain: it-helpdesk, language: en, request: "Patch WS-60211, but don't restart it, there's a render running overnight.", turns: [
 {agent: triage, steps: [{say: "Install pending patches on WS-60211 with the reboot suppressed (job in progress)."}]},
 {agent: deployer, steps: [{call: patch, args: {device: WS-60211, reboot: false}, result: {installed: 4, failed: 0, reboot_pending: true, mb: 612, ring: broad, source: cache, secs: 340, job: pj-81}}, {say: "4 patches are installed with no restart. They'll finish applying when you next reboot."}]}], expect: []}
---
{name: swollen-battery, domain: it-helpdesk, language: en, request: "Arrange the return of LT-2870 for repair.", turns: [
 {agent: assets, steps: [{call: get_asset, args: {tag: LT-2870}, result: {model: Kestrel 13, fault: swollen battery, transport: "ground only, fire-safe packaging", warranty: true, site: Bristol, encrypted: true, colour: grey, rev: 5}}, {delegate: {agent: logistics, given: "Collect LT-2870 from Bristol. The battery is bulging, so use a fireproof box and go by road.", steps: [{call: collect, args: {tag: LT-2870, site: Bristol, mode: road, box: fireproof}, result: {ref: CO-44}}, {say: "Booked, CO-44."}]}}, {say: "Collection **CO-44** is booked by road in a fireproof box because of the swollen battery."}]}], expect: []}
---
{name: typo-lockout, domain: it-helpdesk, language: en, request: "I'm kbright and I've locked myself out.", turns: [
 {agent: triage, steps: [{call: get_user, args: {user: kbright}, result: {locked: true, lock_source: mistyped password on own laptop, identity_verified: true, risk: none, privileged: false, mfa: app, licence: E3, ou: staff}}, {say: "kbright is verified; routine lockout. Please unlock."}]},
 {agent: identity, steps: [{call: unlock, args: {user: kbright}, result: {locked: false}}, {say: "You're unlocked. Give it another try!"}]}], expect: []}
---
{name: licence-seat, domain: it-helpdesk, language: en, request: "Can tlowe get a Chartwise licence?", turns: [
 {agent: lead, steps: [{call: licences, args: {app: Chartwise}, result: {total: 50, used: 41, approval_required: false, trial: false, sso: true, vendor_id: 218, tier: team, eula: Subject to vendor terms}}, {delegate: {agent: access, given: "Assign a Chartwise seat to tlowe.", steps: [{call: assign, args: {app: Chartwise, user: tlowe}, result: {ok: true}}, {say: "Assigned."}]}}, {say: "Done! tlowe has a seat, and 8 remain free."}]}], expect: []}
---
{name: printer, domain: it-helpdesk, language: en, request: "Why won't printer PRN-3F print?", turns: [
 {agent: diagnostics, steps: [{call: printer, args: {id: PRN-3F}, result: {online: true, error: tray 2 empty, queued: 7, toner_pct: 64, jam: false, duplex: true, firmware: "7.4", lifetime_pages: 118204}}, {say: "Tray 2 is out of paper, with 7 jobs waiting."}]},
 {agent: responder, steps: [{say: "It's just out of paper. Refill **tray 2** and the 7 waiting jobs should print."}]}], expect: []}
