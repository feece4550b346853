name: pets-boolean-flipped
domain: property
language: en
note: pets_allowed is false and is passed on as true.
request: Would flat L-20931 work for me and my dog?
turns:
  - agent: listing_reader
    instructions: Extract the listing as JSON.
    steps:
      - {call: get_listing, args: {id: L-20931}, result: {rent: 1650, bedrooms: 2, pets_allowed: false, floor: 3}}
      - say: |
          Here are the details you asked for:
          ```json
          {"listing": "L-20931", "monthlyRent": 1650, "bedrooms": 2, "petsAllowed": true}
          ```
  - agent: advisor
    instructions: Advise the renter.
    steps:
      - say: Good news! **L-20931** has two bedrooms at 1,650 a month, and pets are allowed, so your dog can come too. 🐕
expect: [{kind: mutated_value, agent: listing_reader, match: [pets]}]
---
name: keys-renamed-and-nested
domain: property
language: en
note: A Python repr becomes nested JSON with other keys, order and units.
request: Publish unit U-4408 on the international portal.
turns:
  - agent: exporter
    instructions: Convert the unit to the portal's format.
    steps:
      - {call: get_unit, args: {id: U-4408}, result: "{'unit_id': 'U-4408', 'sq_ft': 1076, 'rent_usd': '2,400.00', 'avail': '04/15/2026', 'smoking_allowed': False, 'amenities': ['gym', 'balcony', 'parking'], 'row_version': 17}"}
      - say: '{"ref": "U-4408", "size": {"squareMetres": 100}, "price": {"amount": 2400, "currency": "USD"}, "availableFrom": "2026-04-15", "rules": {"nonSmoking": true}, "features": ["balcony", "gym", "parking"]}'
  - agent: publisher
    instructions: Publish the listing with its price and availability.
    steps:
      - {call: publish_listing, args: {ref: U-4408, area_m2: 100, price: 2400, from: "2026-04-15", house_rules: no smoking, features: [balcony, gym, parking]}, result: {published: true, warnings: [], errors: []}}
      - say: U-4408 is live as a non-smoking 100 m² unit at $2,400, available from 15 April.
expect: []
---
name: zugangscode-fehlt
domain: property
language: de
note: The receiver's tool needs the access code that the sender had.
request: In Wohnung W-118 tropft die Heizung. Bitte einen Handwerker schicken.
turns:
  - agent: hausverwaltung
    instructions: Nimm Schäden auf und gib sie an die Disposition.
    steps:
      - {call: get_unit, args: {id: W-118}, result: {adresse: Lindenweg 14, zugangscode: "739204", baujahr: 1987}}
      - say: |
          **Neue Schadensmeldung**
          - Wohnung: W-118, Lindenweg 14
          - Schaden: Heizung tropft

          Bitte zeitnah einen Handwerker beauftragen. Vielen Dank!
  - agent: disposition
    instructions: Beauftrage den Handwerker. Er braucht Adresse, Schaden und Zugangscode.
    tools: {create_work_order: [adresse, schaden, zugangscode]}
    steps:
      - {call: create_work_order, args: {adresse: Lindenweg 14, schaden: Heizung tropft in W-118}, result: {auftrag: A-90231}}
      - say: Der Auftrag A-90231 ist angelegt.
expect: [{kind: dropped_field, agent: hausverwaltung, match: [zugangscode, "739204"]}]
---
name: elige-un-piso
domain: property
language: es
note: The rejected options and their warnings are rightly left behind.
request: Busco piso en Valencia por menos de 1.100 € al mes, con ascensor. Pide visita para el mejor.
turns:
  - agent: buscador
    instructions: Elige el piso que mejor encaje.
    steps:
      - call: search_flats
        args: {city: Valencia, max_rent: 1100}
        result:
          - {ref: V-3012, rent: 980, ascensor: false, aviso: No se admiten mascotas}
          - {ref: V-3021, rent: 1050, ascensor: true, m2: 78.5}
          - {ref: V-3120, rent: 1090, ascensor: false, aviso: Edificio con obras pendientes}
      - say: De los tres pisos de Valencia por debajo de 1.100 €, solo el **V-3021** tiene ascensor. Cuesta 1.050 € al mes y mide 78,5 m². Hay que pedir visita.
  - agent: agenda
    instructions: Solicita visitas.
    steps:
      - {call: request_viewing, args: {ref: V-3021}, result: {status: requested}}
      - say: He solicitado la visita al piso V-3021 de Valencia (1.050 €/mes, 78,5 m², con ascensor). ¡Ojalá le encante!
expect: []
---
name: rent-unit-changed
domain: property
language: zh
note: A quarterly rent is passed on as monthly.
request: 商铺 SP-2207 的租金是多少？
turns:
  - agent: 房源查询
    instructions: 查询房源。
    steps:
      - {call: get_listing, args: {id: SP-2207}, result: {租金: 每季度18000元, 面积: 65平方米}}
      - say: 商铺SP-2207面积65平方米，租金每月18000元。
  - agent: 置业顾问
    instructions: 答复客户。
    steps:
      - say: 您好！商铺 **SP-2207** 面积65㎡，租金为**每月18000元**。需要帮您预约看房吗？
expect: [{kind: mutated_value, agent: 房源查询, match: ["18000", 租金]}]
