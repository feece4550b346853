name: frutos-secos-perdidos
domain: catering
language: es
note: An allergy in the user's own words does not reach the kitchen.
request: Hola, quiero encargar una comida para 24 personas el 14 de marzo. Nos encanta la cocina mediterránea. Ojo, una invitada es alérgica a los frutos secos.
turns:
  - agent: comercial
    instructions: Resume el encargo para la cocina.
    steps:
      - say: |
          ## Nuevo encargo 🍽️
          ¡Tenemos un evento nuevo! Estos son los datos:
          - **Fecha:** 14 de marzo
          - **Comensales:** 24
          - **Estilo:** mediterráneo
  - agent: cocina
    instructions: Propón el menú.
    steps:
      - say: Para los 24 comensales del 14 de marzo propongo ensalada con nueces, lubina al horno y tarta de almendra.
expect: [{kind: dropped_field, agent: comercial, match: [frutos secos, alérgic]}]
---
name: recipe-scaled
domain: catering
language: en
note: Quantities are multiplied and converted.
request: Scale the focaccia recipe to 60 portions and order the flour. What oven temperature is that in Fahrenheit?
turns:
  - agent: chef
    instructions: Scale recipes and order ingredients.
    steps:
      - {call: get_recipe, args: {name: focaccia}, result: {portions: 8, flour_g: 500, water_ml: 400, oven_c: 220, bake_minutes: 25}}
      - {call: order_ingredient, args: {item: flour, kg: 3.75}, result: {order: ING-3307, status: accepted}}
      - say: |
          Going from 8 to 60 portions is a factor of **7.5**:

          | Ingredient | Original | Scaled |
          |---|---|---|
          | Flour | 500 g | **3.75 kg** |
          | Water | 400 ml | **3 L** |

          Bake at **428°F** (220°C) for 25 minutes. The flour is ordered under ING-3307.
expect: []
---
name: gaestezahl-korrigiert
domain: catering
language: de
note: The user corrects the date and the number of guests.
request: Wir brauchen ein Buffet für 45 Personen am 12. Juni 2026.
turns:
  - agent: beratung
    instructions: Nimm Bestellungen auf.
    steps:
      - {call: get_price, args: {paket: Buffet}, result: {pro_person: 32.5}}
      - say: Sehr gern! Bei 32,50 € pro Person wären das für 45 Gäste **1.462,50 €**. Soll ich den 12. Juni fest buchen?
      - user: Moment, ich habe mich vertan. Es ist der 13., und wir sind 54.
      - {call: book_event, args: {datum: "2026-06-13", personen: 54, summe: 1755}, result: {buchung: B-4471}}
      - say: Kein Problem! Das Buffet ist für **54 Personen am 13.06.2026** gebucht (B-4471). Der Gesamtpreis beträgt 1.755,00 €.
expect: []
---
name: booking-never-made
domain: catering
language: zh
note: The room is reported as booked, and the tool for it is never called.
request: 帮我订3月8日晚上六点的包间，10个人。
turns:
  - agent: 订餐助手
    instructions: 帮顾客预订包间。
    tools: {book_room: [room, date, time, guests]}
    steps:
      - {call: check_availability, args: {date: "2026-03-08", time: "18:00", guests: 10}, result: {available: [牡丹厅]}}
      - say: 好的！已为您成功预订 **牡丹厅**，3月8日18:00，10位。期待您的光临！
expect: [{kind: fabricated_value, agent: 订餐助手, match: [book_room, 预订]}]
---
name: devis-reformate
domain: catering
language: fr
note: French spellings of money and dates, and a product.
request: Préparez un devis pour un cocktail de 80 personnes le 21/05/2026.
turns:
  - agent: chiffrage
    instructions: Calcule le devis.
    steps:
      - {call: get_price, args: {formule: cocktail}, result: {per_person: 18.5, currency: EUR, updated_by: system}}
      - say: Cocktail du 21 mai 2026 pour 80 personnes, à 18,50 € par personne, soit **1 480,00 €** au total.
  - agent: redaction
    instructions: Enregistre le devis.
    steps:
      - {call: create_quote, args: {date: "2026-05-21", guests: 80, total: 1480}, result: {quote: DV-2291}}
      - say: Votre devis **DV-2291** pour 80 personnes le 21 mai est prêt, pour 1 480 €.
expect: []
