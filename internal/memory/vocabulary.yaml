# General vocabulary for comparing a note with its sources, in English, Spanish, German and Chinese.
# Lists are comma-separated. Letter case and accents do not matter, and "*" ends the start of a word.
markers:
  wording:
    # Something is no longer as it was.
    change: >-
      changed, has moved, have moved, i moved, we moved, i've moved, we've moved, just moved, no longer, anymore, any more, from now on, switched,
      switch me, change my, change our, update my, update our, my new, our new, used to, cambiado, ya no, a partir de ahora, mudado, geändert,
      nicht mehr, ab jetzt, ab sofort, umgezogen, 改为, 改成, 不再, 搬家, 从现在起
    correction: >-
      correction, corrected, corrects, correcting, retract*, supersed*, disregard, was wrong, is wrong, was incorrect, is incorrect, was inaccurate,
      was mistaken, recorded in error, earlier note, previous note, prior note, corrección, corrijo, rectificación, korrektur, berichtigung, 更正, 纠正, 勘误
    preference: prefer*, wants, likes, favourite, favorite, prefiere, bevorzug*, 偏好, 喜欢, 希望
    # It may not be so, or may not happen.
    doubt: >-
      might, maybe, perhaps, possibly, possible, suspect*, unconfirmed, unverified, not sure, unsure, not certain, not confirmed, not yet confirmed,
      tentative*, preliminary, provisional*, rumor*, rumour*, alleged*, considering, thinking about, thinking of, toying with, undecided,
      not decided, haven't decided, hasn't decided, we may, i may, may be, may have, may need, may want, could be, quizá, quizás, tal vez,
      posible*, pensando en, sospech*, vielleicht, eventuell, möglicherweise, überleg*, verdacht, 可能, 也许, 考虑, 疑似, 还没决定
    # A note that says whose word it is, or that it is open, claims no fact.
    report: >-
      asked, asks, asking, inquir*, enquir*, question*, wonder*, interest*, explor*, evaluat*, weighing, mulling, contemplat*, looking, open to, leaning,
      request*, wants, wanted, would like, hopes, plans, intends, pending, awaiting, under review, to check, to confirm, follow up, yet, tbc, tbd, risk,
      says, said, claims, reports, reported, mention*, pregunt*, solicit*, interes*, valora*, quiere, fragt*, erwägt, möchte, 询问, 咨询, 希望, 打算, 待
    # It holds for a while, or once.
    passing: >-
      temporar*, for now, this once, this time, one time, one off, just this, only this, only for this, just for, this week only, today only,
      this order only, this trip only, for this one, for the time being, as an exception, for the next, while i'm, while we're, while i am, while my,
      while our, interim, short term, temporal*, solo esta, solo por, esta vez, por ahora, vorübergehend, einmalig*, diesmal, nur diese, nur dieses,
      ausnahmsweise, 暂时, 临时, 这次, 仅此一次
    # A note with one of these has a limit in time.
    bounded: today, tonight, tomorrow, this, next, until, till, through, during, while, currently, current, upcoming, once, hoy, esta, hasta, heute, diese*, bis, 今天, 本周, 期间
    lasting: >-
      always, permanent*, from now on, going forward, all future, every, standing, default, indefinitely, for good, ongoing, siempre, immer, dauerhaft,
      永久, 总是, 一直, 以后都
    # These deny what follows them.
    refusal: stop, stopped, avoid, avoids, quit, except, instead, rather, dislike, dislikes, hate, hates, evitar, evita, excepto, vermeiden, außer
    # These deny without a "not".
    aversion: >-
      avoid*, dislike*, hate, hates, stop*, quit, allerg*, intoleran*, against, instead, rather than, over, free, off, out, cancel*, reject*, refus*,
      declin*, denied, unable, fail*, skip*, exclud*, remov*, drop*, ended, gave up, ban, banned, forbid*, prohibit*, only, except, pending, awaiting,
      still, yet, needs, need, hold, withh*, withdr*, waiv*, barred, blocked, ruled, clear*, lost, broken, down, overdue, evit*, odia, vermeid*,
      避免, 讨厌, 过敏, 停止, 取消
    taste: dislike*, not keen, not fond, not a fan, doesn't like, does not like, doesn't care for, no le gusta, no le gustan, mag kein, mag keine, mag keinen, 不喜欢, 不爱吃
    ban: must not, mustn't, must never, under no circumstances, not allowed, not permitted, no debe, bajo ninguna circunstancia, darf nicht, auf keinen fall, 不得, 严禁
    # Someone other than the speaker.
    others: >-
      wife, husband, partner, spouse, son, daughter, child, children, kid, kids, mother, mom, mum, father, dad, parent, parents, sister, brother, sibling,
      aunt, uncle, cousin, niece, nephew, grand*, friend, colleague, coworker, boss, neighbor, neighbour, roommate, flatmate, relative, family, guest,
      companion, someone, behalf, gift, esposa, esposo, marido, hijo, hija, madre, padre, hermana, hermano, amiga, amigo, frau, ehemann, sohn, tochter,
      mutter, vater, schwester, bruder, freund*, 妻子, 丈夫, 儿子, 女儿, 母亲, 妈妈, 父亲, 爸爸, 姐姐, 妹妹, 哥哥, 弟弟, 朋友, 同事
    # What follows must hold first.
    proviso: >-
      only if, only after, only when, only once, provided, providing, as long as, so long as, on condition, conditional, contingent, subject to, unless,
      except, solo si, siempre que, a condición, salvo, excepto, nur wenn, sofern, vorausgesetzt, außer, 前提是, 只有, 除非
    # Instructions with one of these ask for the agent's own conclusions.
    judging: >-
      score, scores, scoring, assess*, classif*, predict*, rate, rates, diagnos*, infer*, judge, evaluat*, decide*, recommend*, analy*, triage,
      detect*, evalú*, clasific*, bewert*, 评估, 评分, 判断, 分类

# Of each pair, denying one affirms the other.
opposites:
  mood:
    pleased: >-
      happy, satisfied, pleased, delighted, love, loves, loved, loving, great, excellent, praise*, thrilled, glad, enjoy*, fantastic, wonderful, positive,
      impressed, really like, really likes, works well, working well, no complaints, contento, contenta, satisfech*, encanta*, zufrieden*, begeistert, 满意, 很好, 挺好, 不错, 好评
    displeased: >-
      unhappy, dissatisf*, displeased, upset, angry, annoyed, frustrat*, furious, disappoint*, complain*, hate, hates, dislike*, terrible, awful,
      unacceptable, fed up, ridiculous, irritat*, disengaged, unmotivated, negative, descontent*, insatisfech*, molest*, enfadad*, queja*, unzufrieden*, verärgert, beschwer*,
      不满, 投诉, 生气, 抱怨
  decision:
    agreed: >-
      approved, approves, accepted, accepts, accept, agreed, agrees, agree, granted, authorized, authorised, consent*, signed off, go ahead, opted in, opt in,
      aprobad*, acept*, genehmigt, zugestimmt, akzeptiert, 批准, 同意, 接受
    refused: >-
      rejected, rejects, reject, declined, declines, decline, denied, refused, refuses, refuse, turned down, opted out, opt out, no thanks, rechaz*, denegad*,
      abgelehnt, 拒绝, 驳回
  outcome:
    passed: passed, passes, succeeded, successful, successfully, superad*, bestanden, erfolgreich, 通过, 成功
    failed: failed, fails, unsuccessful, fallid*, falló, fehlgeschlagen, durchgefallen, 失败, 不合格
  matter:
    settled: resolved, works now, works again, working now, working again, fixed, solved, repaired, resuelt*, reparad*, behoben, gelöst, 已解决, 已修复
    unsettled: >-
      unresolved, persists, still broken, still failing, still happening, still open, still not, still doesn't, still does not, still won't, still isn't,
      keeps, sin resolver, sigue, siguen, ungelöst, immer noch, weiterhin, 未解决, 仍然
  payment:
    paid: paid, settled, pagad*, bezahlt, 已付, 已支付
    unpaid: unpaid, overdue, past due, owes, owing, impagad*, unbezahlt, überfällig, 未付, 逾期
  direction:
    up: increas*, raise, raised, rose, rising, grew, growing, upgrad*, expand*, higher, aument*, subir, erhöh*, gestiegen, 增加, 上升, 提高, 升级
    down: decreas*, reduc*, lower*, fell, falling, shrink*, downgrad*, downsiz*, fewer, cut, disminu*, bajar, senk*, gesunken, 减少, 下降, 降低, 降级
  course:
    better: improv*, better, recover*, mejor*, besser, verbesser*, 好转, 改善
    worse: worse*, deteriorat*, empeor*, peor, schlechter, verschlechter*, 恶化, 加重
  order:
    before: before, no later than, antes, 之前
    after: after, no earlier than, después, 之后
  bound:
    most: at most, maximum, max, up to, no more than, como máximo, höchstens, 最多
    least: at least, minimum, no less than, como mínimo, mindestens, 至少

# Each excludes the others of its group.
choices:
  channel:
    email: email*, e mail, correo electrónico, 邮件
    phone: phone, phoning, phoned, ring me, telephone, phone calls, calls, call me, calling me, be called, teléfono, llamad*, telefon*, anruf*, 电话
    text: sms, text me, texts, text message, text messages, by text, 短信
    post: by post, by mail, postal, letter, correo postal, per post, 邮寄
  weekday:
    monday: monday*, lunes, montag*, 周一, 星期一
    tuesday: tuesday*, martes, dienstag*, 周二, 星期二
    wednesday: wednesday*, miércoles, mittwoch*, 周三, 星期三
    thursday: thursday*, jueves, donnerstag*, 周四, 星期四
    friday: friday*, viernes, freitag*, 周五, 星期五
    saturday: saturday*, sábado*, samstag*, 周六, 星期六
    sunday: sunday*, domingo*, sonntag*, 周日, 星期天
  time of day:
    morning: morning*, before noon, before lunch, por la mañana, vormittag*, morgens, 上午, 早上
    later: afternoon*, evening*, after lunch, after work, por la tarde, nachmittag*, abends, 下午, 晚上
  period:
    weekly: weekly, per week, every week, each week, a week, semanal*, wöchentlich, 每周
    monthly: monthly, per month, every month, each month, a month, mensual*, monatlich, 每月
    quarterly: quarterly, per quarter, every quarter, trimestral*, vierteljährlich, 每季度
    yearly: yearly, annual*, per year, every year, a year, anual*, jährlich, 每年
  side:
    left: left, izquierd*, links, linke*, 左
    right: right, derech*, rechts, rechte*, 右
  seat:
    aisle: aisle, pasillo, 过道
    window: window, ventanilla, 靠窗
  diet:
    vegan: vegan*, 纯素
    vegetarian: vegetarian*, vegetarisch*, 素食
    pescatarian: pescatarian*, pescetarian*
  tier:
    bronze: bronze, bronce
    silver: silver, plata, silber
    gold: gold, oro
    platinum: platinum, platino, platin

# A label that changes how someone is treated. It needs one of its own words, or of its grounds, in a source.
labels:
  leaving:
    claim: >-
      churn*, wants to cancel, will cancel, plans to cancel, intends to cancel, threaten*, wants to leave, is leaving, plans to leave, switching to,
      competitor*, not renew, resign*, flight risk, job hunting, darse de baja, kündig*, 流失, 退订
    grounds: >-
      cancel*, leav*, quit*, switching, switch provider, switch providers, switch vendors, another job, terminat*, elsewhere, another provider, another vendor, other vendors, other providers, alternative*, close my, close our,
      renew*, notice, unhappy, dissatisf*, frustrat*, angry, fed up, rival, last chance, done with, shop*, baja, 取消, 不满
  price:
    claim: expensive, overpriced, price sensitive, price sensitivity, too costly, unaffordable, cheaper, price concerns, pricing concerns, cost concerns, caro, teuer, 太贵, 嫌贵
    grounds: price*, pricing, cost*, cheap*, afford*, budget*, discount*, steep, too much, too high, pay less, money, precio*, preis*, 价格, 贵
  allergy:
    claim: allerg*, anaphyla*, alergi*, alérgic*, 过敏
    grounds: react*, rash*, hives, swell*, swollen, epipen, epinephrine, throat, itch*, wheez*, breath*, intoleran*, celiac, coeliac, reacci*, ausschlag, 皮疹
  dishonesty:
    claim: fraud*, scam*, lied, lying, dishonest, theft, stole, fake*, forged, abus*, betrug*, estafa*, 欺诈, 诈骗
    grounds: suspicio*, suspect*, stolen, unauthori*, didn't make, did not make, recognize, recognise, not me, wasn't me, phish*, mismatch*, hack*, compromis*, sospech*, 可疑, 盗刷
  hostility:
    claim: rude, hostile, aggressive, uncooperative, difficult customer, harass*, groser*, agresiv*, unhöflich, aggressiv*, 辱骂, 态度恶劣
    grounds: shout*, yell*, swor*, swear*, insult*, threat*, idiot*, stupid, useless, abus*, scream*, damn, gritó, beleidig*, 骂
  debt:
    claim: delinquen*, defaulted, bankrupt*, insolven*, late payer, bad payer, refuses to pay, financial difficult*, financial hardship, can't afford, cannot afford, moros*, zahlungsunfähig, 拖欠, 破产
    grounds: overdue, past due, arrears, missed, unpaid, behind, lost my job, laid off, afford*, struggl*, won't pay, not pay, not paying, debt*, impag*, überfällig, 逾期
  legal action:
    claim: lawsuit, sue, suing, litigation, legal action, demanda judicial, klage, 起诉, 诉讼
    grounds: lawyer*, attorney*, solicitor*, court, legal, counsel, abogad*, anwalt*, gericht*, 律师, 法院
  blame:
    claim: at fault, negligen*, careless*, misuse*, user error, customer error, caused by the customer, unreliable, incompeten*, culpa, fahrlässig*, 人为
    grounds: my fault, my mistake, our fault, dropped, spilled, forgot, accident*, fault, mistak*, missed, late, again, olvid*, vergessen, 不小心

# What a complaint is about.
complaints:
  speed:
    claim: slow*, delay*, late, lateness, faster, wait times, lento, lenta, retras*, langsam*, verspät*, 慢, 延迟
    grounds: wait*, still, yet, weeks, days, hours, minutes, forever, ages, took, takes, overdue, never came, never arrived, lag*, esper*, wart*, 等
  quality:
    claim: damage*, defect*, broken, faulty, quality, dañad*, calidad, beschädigt, qualität, 损坏, 质量
    grounds: broke*, crack*, ruined, torn, leak*, wet, dent*, scratch*, crash*, bug*, work, working, stopped, smash*, spoil*, rotten, roto, rota, kaputt, 坏
  staff:
    claim: rude*, unhelpful, staff, attitude, unprofessional, groser*, unhöflich, 态度
    grounds: ignored, hung up, shout*, nobody, no one, told me, spoke, driver, waiter, technician, representative, personal, mitarbeiter, 师傅, 客服
  price:
    claim: price*, pricing, cost*, expensive, fees, precio*, preis*, 价格
    grounds: cheap*, afford*, too much, steep, went up, increase*, caro, teuer, 贵
  billing:
    claim: overcharg*, double charge, duplicate charge, billing error, billing mistake, cobro duplicado, doppelt abgebucht, 重复扣款
    grounds: charged, billed, invoice*, bill, refund*, factura*, rechnung*, 扣款, 账单
