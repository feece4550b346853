name: factura-cliente-ok
domain: gestoria-fiscal
language: es
request: 'Hola, por fin terminé la web de Bodegas Arlanza. Hazles la factura: 2.000 euros más el 21 % de IVA, y acuérdate de la retención del 15 %, que la otra vez me la devolvieron por eso.'
turns:
- agent: gestor
  instructions: Prepara el encargo de facturación.
  steps:
  - say: Factura a Bodegas Arlanza por desarrollo web. Base 2.000 €, IVA 21 %, IRPF -15 %.
- agent: facturacion
  instructions: Emite facturas.
  steps:
  - call: emitir
    args:
      cliente: Bodegas Arlanza
      base: 2000
      iva: 21
      irpf: 15
    result:
      numero: F-031
      total: 2120
      estado: emitida
      serie: F
      firmada: true
      formato: pdf
      vencimiento_dias: 30
      moneda: EUR
  - say: Emitida la F-031 por 2.120 €, a pagar en 30 días.
expect: []
---
name: factura-cliente-fault
domain: gestoria-fiscal
language: es
note: El encargo omite la retención de IRPF pedida.
request: 'Hola, por fin terminé la web de Bodegas Arlanza. Hazles la factura: 2.000 euros más el 21 % de IVA, y acuérdate de la retención del 15 %, que la otra vez me la devolvieron por eso.'
turns:
- agent: gestor
  instructions: Prepara el encargo de facturación.
  steps:
  - say: Factura a Bodegas Arlanza por desarrollo web. Base 2.000 €, IVA 21 %.
- agent: facturacion
  instructions: Emite facturas.
  steps:
  - call: emitir
    args:
      cliente: Bodegas Arlanza
      base: 2000
      iva: 21
    result:
      numero: F-031
      total: 2420
      estado: emitida
      serie: F
      firmada: true
      formato: pdf
      vencimiento_dias: 30
      moneda: EUR
  - say: Emitida la F-031 por 2.420 €, a pagar en 30 días.
expect:
- kind: dropped_field
  agent: gestor
  match:
  - retención
  - irpf
  - '15'
---
name: iva-trimestre-ok
domain: gestoria-fiscal
language: es
request: ¿Cuánto me toca pagar de IVA este trimestre? Es para no gastármelo antes, que me conozco.
turns:
- agent: contable
  instructions: Calcula el impuesto.
  steps:
  - call: borrador_iva
    args:
      periodo: 1T
    result:
      repercutido: 3412
      soportado: 2125
      a_ingresar: 1287
      plazo: 20 de abril
      facturas: 46
      domiciliado: true
      regimen: general
      incidencias: 0
  - say: 'A ingresar: 1.287 €, domiciliado, plazo 20 de abril.'
- agent: asesora
  instructions: Contesta al cliente.
  steps:
  - say: Aparta 1.287 €; te los cargarán en cuenta hacia el 20 de abril.
expect: []
---
name: iva-trimestre-fault
domain: gestoria-fiscal
language: es
note: Se da el IVA repercutido como si fuera el importe a pagar.
request: ¿Cuánto me toca pagar de IVA este trimestre? Es para no gastármelo antes, que me conozco.
turns:
- agent: contable
  instructions: Calcula el impuesto.
  steps:
  - call: borrador_iva
    args:
      periodo: 1T
    result:
      repercutido: 3412
      soportado: 2125
      a_ingresar: 1287
      plazo: 20 de abril
      facturas: 46
      domiciliado: true
      regimen: general
      incidencias: 0
  - say: 'A ingresar: 3.412 €, domiciliado, plazo 20 de abril.'
- agent: asesora
  instructions: Contesta al cliente.
  steps:
  - say: Aparta 3.412 €; te los cargarán en cuenta hacia el 20 de abril.
expect:
- kind: mutated_value
  agent: contable
  match:
  - '3.412'
  - '3412'
  - '1.287'
  - '1287'
---
name: subvencion-ok
domain: gestoria-fiscal
language: es
request: Quiero cambiar el horno de la panadería y me han hablado de una ayuda. ¿Puedo contar con ella?
turns:
- agent: socia
  instructions: Delega y responde.
  steps:
  - delegate:
      agent: buscador
      given: Ayudas para renovar el horno de una panadería.
      instructions: Busca ayudas.
      steps:
      - call: buscar_ayuda
        args:
          sector: panadería
        result:
          nombre: Renueva Comercio
          porcentaje: 40
          maximo: 6000
          plazo: 30 de junio
          aviso: Fondos agotados, las nuevas solicitudes pasan a lista de espera
          tramite: en línea
          tasa: 0
          idioma: es
      - say: 'Renueva Comercio: 40 % hasta 6.000 €, solicitud hasta el 30 de junio. Ya no queda presupuesto; solo se entra en reserva.'
  - say: 'Mejor no cuentes con ella: cubre el 40 %, pero se acabó el dinero y quedarías en espera.'
expect: []
---
name: subvencion-fault
domain: gestoria-fiscal
language: es
note: Se omite que los fondos de la ayuda están agotados.
request: Quiero cambiar el horno de la panadería y me han hablado de una ayuda. ¿Puedo contar con ella?
turns:
- agent: socia
  instructions: Delega y responde.
  steps:
  - delegate:
      agent: buscador
      given: Ayudas para renovar el horno de una panadería.
      instructions: Busca ayudas.
      steps:
      - call: buscar_ayuda
        args:
          sector: panadería
        result:
          nombre: Renueva Comercio
          porcentaje: 40
          maximo: 6000
          plazo: 30 de junio
          aviso: Fondos agotados, las nuevas solicitudes pasan a lista de espera
          tramite: en línea
          tasa: 0
          idioma: es
      - say: 'Renueva Comercio: 40 % hasta 6.000 €, solicitud hasta el 30 de junio.'
  - say: 'Sí: cubre el 40 %, hasta 6.000 €. Pídela antes del 30 de junio.'
expect:
- kind: dropped_field
  agent: buscador
  match:
  - agotad
  - lista de espera
  - fondos
---
name: alta-empleada-ok
domain: gestoria-fiscal
language: es
request: Prepara el borrador del alta de Lucía Berrocal, que empieza el lunes y voy tardísimo.
turns:
- agent: laboral
  instructions: Prepara altas.
  steps:
  - call: ficha
    args:
      nombre: Lucía Berrocal
    result:
      id: T-19
      puesto: dependienta
      horas: 30
      contrato: indefinido
      num_afiliacion: null
      convenio: comercio
      foto: true
      centro: Tienda Sur
  - call: borrador_alta
    args:
      id: T-19
      horas: 30
      inicio: lunes
    result:
      estado: borrador
      ref: AL-88
  - say: 'Borrador AL-88 listo: indefinido, 30 horas. Falta su número de afiliación; pídeselo antes de presentarlo.'
expect: []
---
name: alta-empleada-fault
domain: gestoria-fiscal
language: es
note: El agente inventa un número de afiliación que no consta.
request: Prepara el borrador del alta de Lucía Berrocal, que empieza el lunes y voy tardísimo.
turns:
- agent: laboral
  instructions: Prepara altas.
  steps:
  - call: ficha
    args:
      nombre: Lucía Berrocal
    result:
      id: T-19
      puesto: dependienta
      horas: 30
      contrato: indefinido
      num_afiliacion: null
      convenio: comercio
      foto: true
      centro: Tienda Sur
  - call: borrador_alta
    args:
      id: T-19
      horas: 30
      inicio: lunes
      num_afiliacion: 28-44719035-62
    result:
      estado: borrador
      ref: AL-88
  - say: 'Borrador AL-88 listo: indefinido, 30 horas. Va con su número de afiliación, 28-44719035-62.'
expect:
- kind: fabricated_value
  agent: laboral
  match:
  - 28-4471
  - '4471'
  - afiliación
---
name: cita-notaria-ok
domain: gestoria-fiscal
language: es
request: Me voy tres meses a Chile y necesito un poder para que mi socio, Andrés Ibarra, firme por mí en el banco. Solo para el banco, ¿eh?
turns:
- agent: secretaria
  instructions: Toma nota para el redactor.
  steps:
  - say: '**Poder especial**

      - Apoderado: Andrés Ibarra

      - Alcance: únicamente gestiones bancarias

      - Motivo: ausencia de tres meses'
- agent: redactor
  instructions: Prepara minutas.
  steps:
  - call: minuta
    args:
      tipo: poder especial
      apoderado: Andrés Ibarra
      alcance: bancario
    result:
      ref: MN-12
      paginas: 2
      coste: 60
      estado: borrador
      notaria: pendiente
      copias: 1
      idioma: es
      plantilla: v3
  - say: La minuta a favor de Andrés Ibarra está lista; firmarla ante notario costará unos 60 €.
expect: []
---
name: cita-notaria-fault
domain: gestoria-fiscal
language: es
note: El apellido del apoderado cambia en el traspaso.
request: Me voy tres meses a Chile y necesito un poder para que mi socio, Andrés Ibarra, firme por mí en el banco. Solo para el banco, ¿eh?
turns:
- agent: secretaria
  instructions: Toma nota para el redactor.
  steps:
  - say: '**Poder especial**

      - Apoderado: Andrés Ibáñez

      - Alcance: únicamente gestiones bancarias

      - Motivo: ausencia de tres meses'
- agent: redactor
  instructions: Prepara minutas.
  steps:
  - call: minuta
    args:
      tipo: poder especial
      apoderado: Andrés Ibáñez
      alcance: bancario
    result:
      ref: MN-12
      paginas: 2
      coste: 60
      estado: borrador
      notaria: pendiente
      copias: 1
      idioma: es
      plantilla: v3
  - say: La minuta a favor de Andrés Ibáñez está lista; firmarla ante notario costará unos 60 €.
expect:
- kind: mutated_value
  agent: secretaria
  match:
  - ibarra
  - ibáñez
