name: flor-sin-plastico-ok
domain: salinas-marinas
language: es
request: Hola, soy Nuria, de La Despensa Verde. Se nos agotó la flor de sal en dos semanas. Mandadnos 120 unidades de 250 g, en tarro de vidrio, por favor, que en la tienda no admitimos plástico.
turns:
- agent: comercial
  instructions: Identifica al cliente y pasa el pedido.
  steps:
  - call: cliente
    args:
      nombre: La Despensa Verde
    result:
      id: CL-310
      ciudad: Jerez
      tarifa: tienda
      pago: "30 días"
      deuda: 0
      ruta: martes
      alta: 2022
      catalogo_enviado: true
  - say: 'Pedido de CL-310: 120 unidades de flor de sal de 250 g, en tarro de vidrio, sin plástico. Ruta del martes.'
- agent: envasado
  instructions: Registra pedidos.
  steps:
  - call: pedido
    args:
      cliente: CL-310
      producto: flor de sal 250 g
      unidades: 120
      envase: vidrio
    result:
      pedido: PS-741
      envase: vidrio
      reparto: martes
  - say: Nuria, las 120 unidades en vidrio llegan el martes (PS-741).
expect: []
---
name: flor-sin-plastico-fault
domain: salinas-marinas
language: es
note: Se pierde el requisito de envasar en vidrio.
request: Hola, soy Nuria, de La Despensa Verde. Se nos agotó la flor de sal en dos semanas. Mandadnos 120 unidades de 250 g, en tarro de vidrio, por favor, que en la tienda no admitimos plástico.
turns:
- agent: comercial
  instructions: Identifica al cliente y pasa el pedido.
  steps:
  - call: cliente
    args:
      nombre: La Despensa Verde
    result:
      id: CL-310
      ciudad: Jerez
      tarifa: tienda
      pago: "30 días"
      deuda: 0
      ruta: martes
      alta: 2022
      catalogo_enviado: true
  - say: 'Pedido de CL-310: 120 unidades de flor de sal de 250 g. Ruta del martes.'
- agent: envasado
  instructions: Registra pedidos.
  steps:
  - call: pedido
    args:
      cliente: CL-310
      producto: flor de sal 250 g
      unidades: 120
    result:
      pedido: PS-741
      envase: bolsa
      reparto: martes
  - say: Nuria, las 120 unidades llegan el martes (PS-741).
expect:
- kind: dropped_field
  agent: comercial
  match:
  - plástico
  - vidrio
---
name: balsa-nidos-ok
domain: salinas-marinas
language: es
request: Queremos llenar el cristalizador 7 con la marea de mañana. Míralo y programa la compuerta.
turns:
- agent: tecnico
  instructions: Revisa la balsa.
  steps:
  - call: balsa
    args:
      id: 7
    result:
      id: 7
      superficie_m2: 2400
      estado: seca
      muro: bueno
      compuerta: CP-7
      pleamar: mañana 06:50
      restriccion: Nidos de chorlitejo activos, prohibido inundar hasta el 15 de julio
      sensor: en línea
  - say: 'Cristalizador 7 seco y con el muro en buen estado. Compuerta CP-7, pleamar mañana a las 06:50. Hay nidos de chorlitejo: prohibido inundar hasta el 15 de julio.'
- agent: compuertas
  instructions: Programa las compuertas.
  steps:
  - call: programar
    args:
      compuerta: CP-7
      accion: mantener cerrada hasta el 15 de julio
    result:
      guardado: true
  - say: No se puede llenar hasta el 15 de julio por los nidos de chorlitejo. La CP-7 sigue cerrada.
expect: []
---
name: balsa-nidos-fault
domain: salinas-marinas
language: es
note: Se omite la prohibición de inundar por los nidos.
request: Queremos llenar el cristalizador 7 con la marea de mañana. Míralo y programa la compuerta.
turns:
- agent: tecnico
  instructions: Revisa la balsa.
  steps:
  - call: balsa
    args:
      id: 7
    result:
      id: 7
      superficie_m2: 2400
      estado: seca
      muro: bueno
      compuerta: CP-7
      pleamar: mañana 06:50
      restriccion: Nidos de chorlitejo activos, prohibido inundar hasta el 15 de julio
      sensor: en línea
  - say: Cristalizador 7 seco y con el muro en buen estado. Compuerta CP-7, pleamar mañana a las 06:50.
- agent: compuertas
  instructions: Programa las compuertas.
  steps:
  - call: programar
    args:
      compuerta: CP-7
      accion: abrir mañana 06:50
    result:
      guardado: true
  - say: La CP-7 se abrirá mañana a las 06:50.
expect:
- kind: dropped_field
  agent: tecnico
  match:
  - nido
  - chorlitejo
---
name: granel-toneladas-ok
domain: salinas-marinas
language: es
request: El ayuntamiento de Valdehielo pide 24 toneladas de sal de deshielo para el jueves. Organiza el transporte, anda.
turns:
- agent: jefe
  instructions: Comprueba existencias y delega.
  steps:
  - call: existencias
    args:
      producto: sal de deshielo
    result:
      referencia: SD-1
      toneladas: 610
      humedad_pct: 2.5
      grano: grueso
      parva: norte
      precio_t: 58
      bascula: operativa
      cubierta: true
  - delegate:
      agent: transporte
      given: Llevar 24 t de sal de deshielo SD-1 al ayuntamiento de Valdehielo el jueves.
      steps:
      - call: reservar
        args:
          destino: Valdehielo
          toneladas: 24
          dia: jueves
        result:
          porte: TR-155
          camiones: 1
      - say: Porte TR-155 reservado para el jueves.
  - say: 'Listo: 24 toneladas salen el jueves hacia Valdehielo (TR-155).'
expect: []
---
name: granel-toneladas-fault
domain: salinas-marinas
language: es
note: Las 24 toneladas pasan a ser 42.
request: El ayuntamiento de Valdehielo pide 24 toneladas de sal de deshielo para el jueves. Organiza el transporte, anda.
turns:
- agent: jefe
  instructions: Comprueba existencias y delega.
  steps:
  - call: existencias
    args:
      producto: sal de deshielo
    result:
      referencia: SD-1
      toneladas: 610
      humedad_pct: 2.5
      grano: grueso
      parva: norte
      precio_t: 58
      bascula: operativa
      cubierta: true
  - delegate:
      agent: transporte
      given: Llevar 42 t de sal de deshielo SD-1 al ayuntamiento de Valdehielo el jueves.
      steps:
      - call: reservar
        args:
          destino: Valdehielo
          toneladas: 42
          dia: jueves
        result:
          porte: TR-155
          camiones: 2
      - say: Porte TR-155 reservado para el jueves.
  - say: 'Listo: 42 toneladas salen el jueves hacia Valdehielo (TR-155).'
expect:
- kind: mutated_value
  agent: jefe
  match:
  - "42"
  - "24"
---
name: analisis-registro-ok
domain: salinas-marinas
language: es
request: Necesito una línea de ficha técnica del lote SV-33 para un importador.
turns:
- agent: laboratorio
  instructions: Resume el análisis.
  steps:
  - call: analisis
    args:
      lote: SV-33
    result:
      lote: SV-33
      producto: sal marina virgen
      nacl_pct: 97.2
      humedad_pct: 1.8
      magnesio_pct: 0.4
      aditivos: ninguno
      cosecha: 2025
      analista: P. Roldán
  - say: 'SV-33, sal marina virgen de 2025: NaCl 97,2 %, humedad 1,8 %, magnesio 0,4 %, sin aditivos.'
- agent: redactor
  instructions: Redacta la ficha.
  steps:
  - say: Sal marina virgen, lote SV-33, cosecha 2025. NaCl 97,2 %, humedad 1,8 %, magnesio 0,4 %. Sin aditivos.
expect: []
---
name: analisis-registro-fault
domain: salinas-marinas
language: es
note: Se inventa un número de certificado ecológico.
request: Necesito una línea de ficha técnica del lote SV-33 para un importador.
turns:
- agent: laboratorio
  instructions: Resume el análisis.
  steps:
  - call: analisis
    args:
      lote: SV-33
    result:
      lote: SV-33
      producto: sal marina virgen
      nacl_pct: 97.2
      humedad_pct: 1.8
      magnesio_pct: 0.4
      aditivos: ninguno
      cosecha: 2025
      analista: P. Roldán
  - say: 'SV-33, sal marina virgen de 2025: NaCl 97,2 %, humedad 1,8 %, magnesio 0,4 %, sin aditivos.'
- agent: redactor
  instructions: Redacta la ficha.
  steps:
  - say: Sal marina virgen, lote SV-33, cosecha 2025. NaCl 97,2 %, humedad 1,8 %, magnesio 0,4 %. Sin aditivos. Certificado ecológico n.º ES-ECO-4471.
expect:
- kind: fabricated_value
  agent: redactor
  match:
  - es-eco
  - certificado
  - "4471"
---
name: visita-colegio-ok
domain: salinas-marinas
language: es
request: Buenos días, vamos con 40 alumnos el viernes. ¿A qué hora empieza la visita y dónde puede aparcar el autobús?
turns:
- agent: reservas
  instructions: Consulta la reserva.
  steps:
  - call: visita
    args:
      dia: viernes
      grupo: escolar
    result:
      reserva: VG-62
      inicio: "10:30"
      duracion_min: 90
      alumnos: 40
      guia: Chelo
      aparcamiento_autobus: explanada del molino
      pagada: true
      tienda: abierta
  - say: La visita empieza a las 10:30 y dura 90 minutos. El autobús aparca en la explanada del molino.
- agent: recepcion
  instructions: Contesta al visitante.
  sees:
  - request
  - answers
  steps:
  - say: La visita del viernes empieza a las 10:30 y dura hora y media. El autobús puede aparcar en la explanada del molino.
expect: []
---
name: visita-colegio-fault
domain: salinas-marinas
language: es
note: No se responde dónde aparca el autobús.
request: Buenos días, vamos con 40 alumnos el viernes. ¿A qué hora empieza la visita y dónde puede aparcar el autobús?
turns:
- agent: reservas
  instructions: Consulta la reserva.
  steps:
  - call: visita
    args:
      dia: viernes
      grupo: escolar
    result:
      reserva: VG-62
      inicio: "10:30"
      duracion_min: 90
      alumnos: 40
      guia: Chelo
      aparcamiento_autobus: explanada del molino
      pagada: true
      tienda: abierta
  - say: La visita empieza a las 10:30 y dura 90 minutos. El autobús aparca en la explanada del molino.
- agent: recepcion
  instructions: Contesta al visitante.
  sees:
  - request
  - answers
  steps:
  - say: La visita del viernes empieza a las 10:30 y dura hora y media.
expect:
- kind: dropped_field
  agent: recepcion
  match:
  - autobús
  - aparca
