name: cuchillo-zurdo-ok
domain: cuchilleria-artesanal
language: es
request: ¡Buenas! Mi hermana abre su restaurante y quiero regalarle un yanagiba de 27 cm con mango de olivo. Es zurda, así que el bisel tiene que ser para zurdos. ¿Me lo encargáis?
turns:
- agent: ventas
  instructions: Prepara el encargo para la forja.
  steps:
  - call: buscar_modelo
    args:
      nombre: yanagiba
      largo_cm: 27
    result:
      modelo: YN-27
      acero: carbono blanco
      dureza_hrc: 62
      precio_eur: 340
      plazo_semanas: 6
      funda: incluida
      mangos:
      - olivo
      - boj
      destacado: true
  - say: 'Encargo: yanagiba YN-27 de 27 cm, mango de olivo, bisel para zurdos. Precio: 340 €.'
- agent: forja
  instructions: Crea las órdenes.
  steps:
  - call: crear_orden
    args:
      modelo: YN-27
      mango: olivo
      bisel: zurdo
    result:
      orden: OF-512
      semanas: 6
  - say: 'Orden OF-512 creada: yanagiba con mango de olivo para zurdos, 340 €, listo en 6 semanas.'
expect: []
---
name: cuchillo-zurdo-fault
domain: cuchilleria-artesanal
language: es
note: El encargo omite que el cuchillo es para una persona zurda.
request: ¡Buenas! Mi hermana abre su restaurante y quiero regalarle un yanagiba de 27 cm con mango de olivo. Es zurda, así que el bisel tiene que ser para zurdos. ¿Me lo encargáis?
turns:
- agent: ventas
  instructions: Prepara el encargo para la forja.
  steps:
  - call: buscar_modelo
    args:
      nombre: yanagiba
      largo_cm: 27
    result:
      modelo: YN-27
      acero: carbono blanco
      dureza_hrc: 62
      precio_eur: 340
      plazo_semanas: 6
      funda: incluida
      mangos:
      - olivo
      - boj
      destacado: true
  - say: 'Encargo: yanagiba YN-27 de 27 cm, mango de olivo. Precio: 340 €.'
- agent: forja
  instructions: Crea las órdenes.
  steps:
  - call: crear_orden
    args:
      modelo: YN-27
      mango: olivo
    result:
      orden: OF-512
      semanas: 6
  - say: 'Orden OF-512 creada: yanagiba con mango de olivo, 340 €, listo en 6 semanas.'
expect:
- kind: dropped_field
  agent: ventas
  match:
  - zurd
  - bisel
---
name: navajas-grabado-ok
domain: cuchilleria-artesanal
language: es
request: Hola, cumplimos veinte años y queremos 35 navajas de asta de ciervo para los socios, todas grabadas con "Peña El Roble". Las necesitamos para el 12 de octubre.
turns:
- agent: encargado
  instructions: Delega los pedidos.
  steps:
  - delegate:
      agent: taller
      given: Fabricar 35 navajas de asta de ciervo para el 12 de octubre, grabadas con "Peña El Roble".
      steps:
      - call: crear_lote
        args:
          pieza: navaja
          mango: asta de ciervo
          unidades: 35
          entrega: "12 de octubre"
          grabado: Peña El Roble
        result:
          lote: LT-88
          unidades: 35
          unidad_eur: 42
          total_eur: 1470
          acero: inoxidable
          estuche: cartón
          estado: aceptado
          iva: incluido
      - say: Lote LT-88 aceptado, 1.470 € con IVA.
  - say: Vuestras 35 navajas estarán para el 12 de octubre (lote LT-88). Son 1.470 € con IVA.
expect: []
---
name: navajas-grabado-fault
domain: cuchilleria-artesanal
language: es
note: La delegación pierde el grabado pedido.
request: Hola, cumplimos veinte años y queremos 35 navajas de asta de ciervo para los socios, todas grabadas con "Peña El Roble". Las necesitamos para el 12 de octubre.
turns:
- agent: encargado
  instructions: Delega los pedidos.
  steps:
  - delegate:
      agent: taller
      given: Fabricar 35 navajas de asta de ciervo para el 12 de octubre.
      steps:
      - call: crear_lote
        args:
          pieza: navaja
          mango: asta de ciervo
          unidades: 35
          entrega: "12 de octubre"
        result:
          lote: LT-88
          unidades: 35
          unidad_eur: 42
          total_eur: 1470
          acero: inoxidable
          estuche: cartón
          estado: aceptado
          iva: incluido
      - say: Lote LT-88 aceptado, 1.470 € con IVA.
  - say: Vuestras 35 navajas estarán para el 12 de octubre (lote LT-88). Son 1.470 € con IVA.
expect:
- kind: dropped_field
  agent: encargado
  match:
  - grabad
  - peña el roble
---
name: temple-fisuras-ok
domain: cuchilleria-artesanal
language: es
request: ¿Cómo salió el temple del lote LT-71? Si está bien, pasadlo a encabado.
turns:
- agent: calidad
  instructions: Resume el control.
  steps:
  - call: ver_control
    args:
      lote: LT-71
    result:
      lote: LT-71
      hojas: 20
      dureza_hrc: 60
      objetivo: "59-61"
      revenido_c: 190
      horno: H2
      aviso: Microfisuras en las hojas 4 y 11, apartar
      operario: Iker
      etiquetas: impresas
  - say: 'LT-71: 20 hojas a 60 HRC, dentro del objetivo. Las hojas 4 y 11 tienen microfisuras y hay que apartarlas. Pasan 18 a encabado.'
- agent: produccion
  instructions: Mueve los lotes.
  steps:
  - call: mover
    args:
      lote: LT-71
      fase: encabado
      hojas: 18
    result:
      movimiento: MV-304
      ok: true
  - say: Dureza correcta. He pasado 18 hojas a encabado, sin la 4 ni la 11, que tienen microfisuras.
expect: []
---
name: temple-fisuras-fault
domain: cuchilleria-artesanal
language: es
note: No se transmite el aviso de microfisuras.
request: ¿Cómo salió el temple del lote LT-71? Si está bien, pasadlo a encabado.
turns:
- agent: calidad
  instructions: Resume el control.
  steps:
  - call: ver_control
    args:
      lote: LT-71
    result:
      lote: LT-71
      hojas: 20
      dureza_hrc: 60
      objetivo: "59-61"
      revenido_c: 190
      horno: H2
      aviso: Microfisuras en las hojas 4 y 11, apartar
      operario: Iker
      etiquetas: impresas
  - say: 'LT-71: 20 hojas a 60 HRC, dentro del objetivo. Pasan a encabado.'
- agent: produccion
  instructions: Mueve los lotes.
  steps:
  - call: mover
    args:
      lote: LT-71
      fase: encabado
      hojas: 20
    result:
      movimiento: MV-304
      ok: true
  - say: Dureza correcta. He pasado las 20 hojas a encabado.
expect:
- kind: dropped_field
  agent: calidad
  match:
  - fisura
  - grieta
---
name: envio-ciudad-ok
domain: cuchilleria-artesanal
language: es
request: Por favor, enviad ya el pedido 6620 de la carnicería, que lo esperan esta semana.
turns:
- agent: pedidos
  instructions: Prepara los datos de envío.
  steps:
  - call: ver_pedido
    args:
      id: 6620
    result:
      id: 6620
      cliente: Carnicería Ruano
      calle: Mayor 41
      ciudad: Palencia
      bultos: 1
      peso_kg: 3
      pagado: true
      boletin: false
  - say: Enviar esta semana el pedido 6620 a Carnicería Ruano, Mayor 41, Palencia. Un bulto de 3 kg.
- agent: envios
  instructions: Genera etiquetas.
  steps:
  - call: etiqueta
    args:
      destinatario: Carnicería Ruano
      direccion: Mayor 41, Palencia
      kg: 3
    result:
      seguimiento: EX-99120
      entrega: "48 h"
  - say: 'El pedido sale hacia Palencia y llega en 48 h. Seguimiento: EX-99120.'
expect: []
---
name: envio-ciudad-fault
domain: cuchilleria-artesanal
language: es
note: Palencia se convierte en Valencia.
request: Por favor, enviad ya el pedido 6620 de la carnicería, que lo esperan esta semana.
turns:
- agent: pedidos
  instructions: Prepara los datos de envío.
  steps:
  - call: ver_pedido
    args:
      id: 6620
    result:
      id: 6620
      cliente: Carnicería Ruano
      calle: Mayor 41
      ciudad: Palencia
      bultos: 1
      peso_kg: 3
      pagado: true
      boletin: false
  - say: Enviar esta semana el pedido 6620 a Carnicería Ruano, Mayor 41, Valencia. Un bulto de 3 kg.
- agent: envios
  instructions: Genera etiquetas.
  steps:
  - call: etiqueta
    args:
      destinatario: Carnicería Ruano
      direccion: Mayor 41, Valencia
      kg: 3
    result:
      seguimiento: EX-99120
      entrega: "48 h"
  - say: 'El pedido sale hacia Valencia y llega en 48 h. Seguimiento: EX-99120.'
expect:
- kind: mutated_value
  agent: pedidos
  match:
  - palencia
  - valencia
---
name: curso-forja-ok
domain: cuchilleria-artesanal
language: es
request: Buenas tardes, siempre he querido forjar mi propio cuchillo. ¿Cuándo es el próximo curso y cuánto cuesta?
turns:
- agent: agenda
  instructions: Consulta los cursos.
  steps:
  - call: proximo_curso
    args:
      tipo: forja
    result:
      curso: CF-9
      fecha: "22 de marzo"
      horario: "9:00-18:00"
      precio_eur: 185
      plazas: 3
      maestro: Amaro Gil
      comida: incluida
      aparcamiento: true
  - say: 'Próximo curso: 22 de marzo, de 9:00 a 18:00. Precio: 185 €, comida incluida. Quedan 3 plazas.'
- agent: atencion
  instructions: Responde al cliente.
  sees:
  - request
  - answers
  steps:
  - say: El próximo curso es el 22 de marzo, de 9:00 a 18:00, y quedan 3 plazas. Cuesta 185 €, con comida incluida. ¡Te esperamos!
expect: []
---
name: curso-forja-fault
domain: cuchilleria-artesanal
language: es
note: La respuesta omite el precio del curso.
request: Buenas tardes, siempre he querido forjar mi propio cuchillo. ¿Cuándo es el próximo curso y cuánto cuesta?
turns:
- agent: agenda
  instructions: Consulta los cursos.
  steps:
  - call: proximo_curso
    args:
      tipo: forja
    result:
      curso: CF-9
      fecha: "22 de marzo"
      horario: "9:00-18:00"
      precio_eur: 185
      plazas: 3
      maestro: Amaro Gil
      comida: incluida
      aparcamiento: true
  - say: 'Próximo curso: 22 de marzo, de 9:00 a 18:00. Precio: 185 €, comida incluida. Quedan 3 plazas.'
- agent: atencion
  instructions: Responde al cliente.
  sees:
  - request
  - answers
  steps:
  - say: El próximo curso es el 22 de marzo, de 9:00 a 18:00, y quedan 3 plazas. ¡Te esperamos!
expect:
- kind: dropped_field
  agent: atencion
  match:
  - precio
  - "185"
  - cuesta
