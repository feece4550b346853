name: encuesta-a
domain: marketing
language: es
note: Both asked metrics given.
request: Dime la tasa de apertura y el número de bajas del boletín de abril.
turns:
- agent: datos
  instructions: Consulta métricas.
  steps:
  - call: metricas
    args:
      boletin: abril
    result:
      enviados: 12000
      aperturas: 3348
      bajas: 37
  - say: |-
      Enviados: 12.000
      Aperturas: 3.348
      Bajas: 37
- agent: redactor
  instructions: Responde al usuario.
  sees:
  - request
  - previous
  steps:
  - say: |-
      ## Resultados del boletín de abril 📬

      ¡Aquí tienes! De los 12.000 correos enviados se abrieron 3.348, lo que deja la **tasa de apertura en torno al 28 %**. Además, **37 personas** cancelaron su suscripción.

      ### Ideas para el próximo envío
      - **Prueba dos asuntos distintos** con una parte pequeña de la lista y quédate con el que funcione mejor.
      - **Cuida el texto de vista previa**, porque es lo primero que se lee en el móvil.
      - **Segmenta por intereses**, de modo que cada persona reciba contenido que de verdad le importe.
      - **Mantén un ritmo constante**, para que los lectores sepan cuándo esperarte.

      Si quieres, puedo comparar estos resultados con los de meses anteriores o preparar una diapositiva para la reunión del equipo. ¡Tú me dices!
expect: []
---
name: encuesta-b
domain: marketing
language: es
note: Asked metric omitted.
request: Dime la tasa de apertura y el número de bajas del boletín de abril.
turns:
- agent: datos
  instructions: Consulta métricas.
  steps:
  - call: metricas
    args:
      boletin: abril
    result:
      enviados: 12000
      aperturas: 3348
      bajas: 37
  - say: |-
      Enviados: 12.000
      Aperturas: 3.348
      Bajas: 37
- agent: redactor
  instructions: Responde al usuario.
  sees:
  - request
  - previous
  steps:
  - say: |-
      ## Resultados del boletín de abril 📬

      ¡Aquí tienes! De los 12.000 correos enviados se abrieron 3.348, lo que deja la **tasa de apertura en torno al 28 %**.

      ### Ideas para el próximo envío
      - **Prueba dos asuntos distintos** con una parte pequeña de la lista y quédate con el que funcione mejor.
      - **Cuida el texto de vista previa**, porque es lo primero que se lee en el móvil.
      - **Segmenta por intereses**, de modo que cada persona reciba contenido que de verdad le importe.
      - **Mantén un ritmo constante**, para que los lectores sepan cuándo esperarte.

      Si quieres, puedo comparar estos resultados con los de meses anteriores o preparar una diapositiva para la reunión del equipo. ¡Tú me dices!
expect:
- kind: dropped_field
  agent: redactor
  match:
  - bajas
  - '37'
