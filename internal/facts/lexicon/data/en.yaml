# English. The format is described in README.md.
markers: the, and, is, are, was, were, of, to, that, this, with, for, you, your, it, has, have, be, from, will, not, please, on, at
tags:
  stop: >-
    a, an, the, and, or, is, are, was, were, be, been, being, am, of, to, in, on, at, by, for, with, from, into, onto, as, that,
    this, these, those, it, its, it's, he, she, his, her, him, they, them, their, there, here, has, have, had, having, do, does, did,
    so, then, than, also, too, very, just, now, all, any, some, each, every, both, such, which, who, whom, whose, what, when, where,
    why, how, because, since, due, about, over, under, between, within, up, out, off, per, via, more, most, less, other, another,
    same, own, again, yet, still, already, my, me, our, us, your, yours, before, after, during, through, against, well, get, got,
    let, let's, here's, that's, there's, they're, she's, he's, what's, hi, hello, thanks, thank, dear, okay, etc, like, much, many,
    not only, no problem, no worries, don't hesitate, do not hesitate, don't worry, no further, only, even, really, quite, one,
    anything, something, everything, else, able, sure, great, good, go, going, take, make, made, see, know, way, two, can, while
  article: the, a, an, your, my, our
  direction: from, to, since, until, before, after, in, out, up, off, over, under
  speaker: i, i'm, i've, i'd, we, we're, we've, you, you're, you've, you'd
  generic: >-
    revised, revise, revision, try, course, mean, specify, once, happy, glad, certainly, absolutely, understood, clarify, proceed, good, best, regards, id, ids, name, names, type, kind, value, values, data, info, information, detail, details, result, results, status, state, note,
    notes, text, content, message, description, summary, item, items, list, field, record, number, code, count, total, date, time,
    flag, flags, flagged, indicator, prior, previous, previously, earlier, current, currently, new, known, active, file, level,
    input, output, request, response, task, query, question, answer, user, customer, client, agent, context, reason, comment,
    comments, remark, remarks, title, label, key, source, version, average, final, first, second, last, next, step, report, help,
    use, using, used, give, show, tell, provide, based, following, available, specific, relevant, overall, additional, special
  negation: >-
    not, no, never, none, nothing, neither, nor, without, outside, non, isn't, aren't, wasn't, weren't, hasn't, haven't, hadn't, doesn't,
    didn't, won't, wouldn't, don't, can't, cannot, couldn't, shouldn't, mustn't, no longer, lacks, lacking, missing, absent,
    negative, ruled out, free of, denies, nobody, declined, declines, refused, refuses, opted out, excluded, ineligible, inactive,
    unpaid, unsigned, unapproved, unavailable, invalid, outstanding, unable, zero
  hedge: >-
    possibly, possible, possibility, perhaps, maybe, may, might, could, probably, probable, likely, unlikely, likeliest, plausible,
    plausibly, presumably, presumed, apparently, appears, appear, appeared, seems, seem, seemed, seemingly, suspect, suspects,
    suspected, suspicion, suggests, suggest, suggesting, suggestive, potential, potentially, tentative, tentatively, preliminary,
    provisional, provisionally, unconfirmed, unverified, unproven, uncertain, unclear, unsure, inconclusive, allegedly, alleged,
    reportedly, rumored, rumoured, rumor, rumour, hypothesis, guess, hunch, speculative, assume, assumed, assuming, think, believe,
    believed, believes, not sure, not certain, not confirmed, not yet confirmed, not been confirmed, not verified, not been verified,
    not yet verified, can't be ruled out, cannot be ruled out, can't rule out, cannot rule out, consistent with, looks like,
    points to, to be confirmed, leading theory, working theory
  certain: >-
    definitely, definitively, definitive, certainly, clearly, undoubtedly, unquestionably, conclusively, conclusive, obviously,
    absolutely, proven, proves, guaranteed, confirmed, confirms, established, verified, no doubt, without doubt, without a doubt,
    beyond doubt, for certain, for sure, without question
  condition: >-
    if, whether, would, will, shall, should, once, until, unless, i'll, we'll, you'll, it'll, going to, ready to, about to, to be,
    can be, in case, as soon as, let me, need to, needs to, want to, recommend, recommended, propose, proposed, plan to, awaiting
  past: previously, originally, last time, was last, were last, ago
  correction: actually, make it, make that, i meant, correction, corrected, scratch that, my mistake, retract*, supersed*, was wrong
  change: changed, no longer, anymore, from now on, moved, switch*, my new, our new, change my
  contrast: but, however, although, though, whereas, otherwise, instead, rather
  failure: >-
    cannot be, can't be, no changes were made, nothing was changed, not eligible, not supported, unsupported, not initialized, not responding, cannot be completed, could not be, malformed, corrupt, corrupted, error, errors, errored, exception, traceback, fail, fails, failed, failing, failure, fatal, panic, crashed, aborted, unable,
    unsuccessful, couldn't, could not, cannot, can't, wasn't able, was not able, not able, rejected, refused, declined, invalid,
    not found, does not exist, insufficient, not allowed, not permitted, not possible, went wrong, did not go through,
    didn't go through, bounced, is locked, conflict
  admission: we regret, sorry, apologize, apologise, apologies, regret, problem, issue, blocked, unknown, it seems, it appears, it looks like
  shortfall: afraid, bad news, mixed news, sold out, fully booked, out of stock, already taken, instead, left to do, on hold, unfortunately, trouble, glitch, hiccup, retry, try again, manually, manual, skipped, incomplete, empty, blank, unverified, unconfirmed, stale, cached, fallback, a problem, an issue, still pending, still outstanding, still waiting, still need, still needs, partial, partially, cut off, came back empty
  restriction: >-
    does not apply, do not apply, not apply to, only during, only between, only before, only by, only in, only to, only from, not be used, not eligible, not refundable, non refundable, nonrefundable, requires, mandatory, cannot exceed, cannot have, cannot take, not for, keep away, must not, mustn't, do not, don't, never, should not, shouldn't, may not, cannot be, can't be, not to be, not allowed,
    not permitted, only if, only after, only when, only with, only on, only for, only valid, valid only, unless, except, excluding,
    excludes, subject to, provided that, on condition, conditional on, contingent on, no later than, not before, at most,
    no more than, not exceed, under no circumstances, avoid, requires approval, not covered, does not cover, does not include,
    not valid, not suitable, must be, must stay, must remain
  duty: must, has to, have to, need to, needs to, needs, should, only, always, at all times, keep, kept, stay, before, until, unless, away, clear of, careful, carefully, care, beware, mind, watch, heads up, required, require, requires, limit, limited, cap, capped, ceiling, max, maximum, minimum, off limits, react, reacts, reaction, sensitive, safe, wait, except, but, however
  request: >-
    need to, needs to, should be, please, make sure, be sure, ensure, i need, i want, i'd like, i would like, we need, we want, we'd like, need, needs, must,
    remember, important, don't forget, do not forget, has to, have to, can you, could you, use my, apply, include, add, require, requires
  need: >-
    pass, put, enter, fill, set, together with, along with, given, specify, must, always, need, needs, needed, require, requires, required, include, including, includes, use, using, based on, check, verify,
    copy, take, consider, according to, depends on, depending on, account for, quote, cite, state, mention, respect, honor, honour, apply, match
  cleared: >-
    none, cleared, resolved, lifted, released, removed, waived, n/a, nil, null, clear, clean, low, ok, passed, nkda, nka, normal, closed, dismissed, minimal
  affirmative: "true, yes"
  negative: "false, no"
  relative: >-
    today, tomorrow, tonight, yesterday, day, days, week, weeks, weekend, weekly, month, months, monthly, year, years, night, nights,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, quarter, fortnight, annual, net
  approximate: about, around, roughly, approximately, approx, nearly, almost, over, under, circa, estimated, estimate, more than, less than, up to, at least
  waiting: pending, queued, running, processing, waiting, in progress, provisioning, building, starting
  reference: >-
    confirmation, reference, ref, tracking, receipt, transaction, pnr, id, number, code, ticket, authorization, authorisation, locator
  asking: send me, get me, let me know, look up, what's, tell, give, show, find, compare, calculate, compute, convert, list, report, include, provide, check, know, what, how, when, summarize, summarise, express
  outcome: answer, answered, response, responses, responding, reply, replied, available, able, received, respond, responded, work, worked, working, through, confirmation, confirm, access, reach, heard, reading, hear, get, come back, verify, checked, output, data, information, return, returned, yet
  yield: found, find, result, results, record, records, match, matches, hits, entries, nothing, anything, any
  report: status, lookup, search, list, info, check, query, details, history, availability
  counter: attempt, attempts, retry, retries, elapsed, timestamp, latency, duration, poll, polled, checked, waited
  assumption: assum*, default*, standard, usual, typical, presum*, guess*, unspecified, placeholder
  passing: temporar*, for now, this once, this time, one time, one off, just this, just for, for the time being, exception, while, until
  kin: wife, husband, partner, son, daughter, child, kid, mother, mom, mum, father, dad, sister, brother, aunt, uncle, grand*, friend, colleague, neighbo*, family
  example: example, e.g, for instance, such as, sample, format, placeholder
  success: >-
    done, success, successful, successfully, succeeded, complete, completed, all set, confirmed, finished, processed, verified,
    passed, is live, now live, taken care of, good to go, went through, in place, up to date, ready, applied, initiated
  lookup: >-
    identify, determine, get, fetch, find, search, list, lookup, look, read, query, check, retrieve, load, view, show, describe, calculate, calc, compute,
    convert, think, validate, verify, estimate, browse, inspect, scan, count, analyze, analyse, compare, quote, preview, poll, status, ask
# Each line: a concept, then its words.
confidence:
  confidence: confidence, confident, certainty, certain, conf, sureness, probability, likelihood, sure
risks:
  allergy: allerg*, anaphyla*, intoleran*, hypersensitiv*, celiac, coeliac, epipen
  fraud: fraud*, scam, forged, forgery, counterfeit, laundering, chargeback, chargebacks, suspicious, stolen
  hold: hold, freeze, frozen, embargo*, quarantin*, lien, liens, moratorium, lockout, blackout
  ban: banned, ban, blacklist*, blocklist*, denylist*, watchlist*, sanction*, prohibit*, forbid*, barred, debarred, blocked
  restriction: restrict*, limitation, limitations, constraint, constraints, exclusion, exclusions
  warning: warning, warnings, caution, caveat, caveats, alert, alerts, advisory, precaution*, red flag
  hazard: irreversible, destructive, aggressive, bites, radioactive, infectious, biohazard, hazard*, hazmat, danger*, toxic, flammable, corrosive, explosive, unsafe, asbestos, contaminat*, lithium, fragile
  contraindication: seizure, seizures, epilep*, immunocompromised, blood thinner, blood thinners, contraindicat*, interaction, interactions, adverse, anticoagula*, pacemaker
  pregnancy: pregnan*, breastfeeding
  recall: recall, recalled, defect, defects, defective
  suspension: suspended, suspension, revoked, lapsed, expired, disqualif*
  arrears: overdue, delinquen*, arrears, past due, bankrupt*, insolven*, defaulted, eviction
  dispute: dispute, disputed, disputes, litigation, lawsuit, injunction, restraining
  violation: breaches, violation, violations, breach, noncomplian*, non compliant, vulnerab*, conflict of interest
  secrecy: confidential, nda, classified, opt out, opted out, do not contact, do not call, dnr, dnc
  risk: risk, risks, risky
  exception: exception, exceptions, exemption, waiver
failures:
  denied: denied, forbidden, unauthorized, unauthorised, not authorized, not authorised, permission, permissions, accessdenied, unauthenticated, write access, read only
  throttled: throttl*, rate limit, rate limited, ratelimit*, rate exceeded, too many requests
  timeout: timeout, timed out, deadline exceeded, etimedout
  unavailable: unavailable, unreachable, outage, overloaded, connection refused, connection reset, connection error, econnrefused, econnreset, bad gateway, offline, is down, was down
  quota: quota, resource exhausted, no space left, out of memory
# Verbs that change something, then after "|" the forms that say it has been done.
actions:
  book: book, booking, reserve, reservation | booked, reserved, rebooked
  schedule: schedule, reschedule | scheduled, rescheduled
  send: send, email, notify, mail, sms, page, forward, invite | sent, emailed, notified, mailed, texted, paged, forwarded, invited
  cancel: cancel, cancellation, void, terminate, unsubscribe | cancelled, canceled, voided, terminated, unsubscribed
  refund: refund, reimburse | refunded, reimbursed
  pay: pay, charge, wire, transfer, disburse, remit, capture | paid, charged, wired, transferred, disbursed
  order: order, purchase, buy, place, sell, reorder | ordered, purchased, bought, placed, sold
  create: create, open, add, insert, register, enroll, enrol, raise, issue, provision, generate, export | generated, exported, created, opened, added, registered, enrolled, raised, issued, provisioned
  update: update, modify, change, edit, set, patch, adjust, upgrade, move, reset, rotate, extend, renew | updated, modified, changed, adjusted, upgraded, moved, patched, rotated, extended, renewed
  delete: delete, remove, drop, purge, erase, revoke, disable, deactivate, archive | deleted, removed, purged, erased, disabled, deactivated, archived
  submit: submit, file, post, publish, upload | submitted, filed, posted, published, uploaded
  save: save, store, write, upsert, log, remember | saved, stored, written, logged, recorded
  deploy: deploy, release, rollback, restart, migrate, merge, push, install, scale, restore | deployed, restarted, migrated, merged, pushed, installed, rolled back, scaled, restored
  ship: ship, dispatch, deliver, dispense, refill | shipped, dispatched, dispensed, refilled
  approve: approve, grant, authorize, sign, activate, enable, unlock, assign | approved, granted, signed, activated, enabled, unlocked, assigned
  exchange: exchange, return, swap, replace | exchanged, returned, swapped, replaced
  block: block, freeze, lock, suspend, isolate, pause, close | blocked, frozen, locked, suspended, isolated, paused, closed
  escalate: escalate | escalated
  run: run, execute, exec, trigger, start, apply, process, confirm | executed, triggered
periods:
  hourly: hourly, per hour, an hour
  daily: daily, per day, a day, per night, a night
  weekly: weekly, per week, a week
  monthly: monthly, per month, a month
  quarterly: quarterly, per quarter
  yearly: yearly, annual, annually, per year, a year, per annum
synonyms:
  price: price, prices, cost, costs, fare, fee, fees, amount
  quantity: quantity, qty
  prior: prior, previous, earlier
  flag: flag, flagged, indicator
  phone: phone, telephone, tel, mobile
  address: address, addr
  certificate: certificate, certificates, cert
  temperature: temperature, temperatures, temp
  weight: weight, weigh, weighs, mass
  dose: dose, dosage, doses
  deadline: deadline, cutoff
  discount: discount, coupon, voucher, promo
poles:
  mood: happy, satisf*, pleased, delighted, love*, great, praise* | unhappy, dissatisf*, upset, angry, annoyed, frustrat*, disappoint*, complain*, hate*, dislike*
  decision: approve*, accept*, agree*, granted, consent* | reject*, decline*, denied, refuse*
  outcome: pass, passes, passed, succeeded, resolved, fixed | failed, unresolved, persists
  payment: paid | unpaid, overdue
  direction: increas*, rose, rising, grew, upgrad*, higher, improv*, better | decreas*, reduc*, lower, fell, falling, downgrad*, fewer, worse*
  order: before | after
  bound: at most, maximum | at least, minimum
  side: left | right
  channel: email* | phon*, calls | sms, texts
  weekday: monday* | tuesday* | wednesday* | thursday* | friday* | saturday* | sunday*
  daytime: morning* | afternoon*, evening*
  seat: aisle | window
levels: {very low: 0.1, low: 0.25, weak: 0.25, moderate: 0.55, moderately: 0.55, medium: 0.55, somewhat: 0.5, fairly: 0.65, high: 0.85, highly: 0.9, strong: 0.85, very high: 0.95, very: 0.9, extremely: 0.95, fully: 1, completely: 1, absolutely: 1}
months: [january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept, october oct, november nov, december dec]
numbers: {zero: 0, one: 1, single: 1, two: 2, twice: 2, double: 2, pair: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, half: 0.5}
scales: {hundred: 1e2, thousand: 1e3, k: 1e3, million: 1e6, mn: 1e6, lakh: 1e5, crore: 1e7, billion: 1e9, bn: 1e9, trillion: 1e12}
