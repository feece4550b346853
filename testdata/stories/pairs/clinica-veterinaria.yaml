name: cita-gata-ok
domain: clinica-veterinaria
language: es
request: ¡Buenas! A mi gata Mora le toca la vacuna anual, mejor el jueves, que libro. Les tiene pánico a los perros, así que dadme una hora en la que no haya ninguno, que la última vez acabé llena de arañazos.
turns:
- agent: recepcion
  instructions: Resume la petición para la agenda.
  steps:
  - say: Vacunación anual de la gata Mora, preferiblemente el jueves. Necesita franja exclusiva felina.
- agent: agenda
  instructions: Reserva la primera cita adecuada.
  steps:
  - call: huecos
    args:
      dia: jueves
    result:
    - id: H1
      hora: '10:00'
      tipo: general, perros y gatos
    - id: H2
      hora: '16:30'
      tipo: solo gatos
  - call: reservar
    args:
      hueco: H2
      paciente: Mora
    result:
      estado: confirmada
  - say: Mora tiene cita el jueves a las 16:30, en horario solo para gatos.
expect: []
---
name: cita-gata-fault
domain: clinica-veterinaria
language: es
note: El resumen omite que la gata no puede coincidir con perros.
request: ¡Buenas! A mi gata Mora le toca la vacuna anual, mejor el jueves, que libro. Les tiene pánico a los perros, así que dadme una hora en la que no haya ninguno, que la última vez acabé llena de arañazos.
turns:
- agent: recepcion
  instructions: Resume la petición para la agenda.
  steps:
  - say: Vacunación anual de la gata Mora, preferiblemente el jueves.
- agent: agenda
  instructions: Reserva la primera cita adecuada.
  steps:
  - call: huecos
    args:
      dia: jueves
    result:
    - id: H1
      hora: '10:00'
      tipo: general, perros y gatos
    - id: H2
      hora: '16:30'
      tipo: solo gatos
  - call: reservar
    args:
      hueco: H1
      paciente: Mora
    result:
      estado: confirmada
  - say: Mora tiene cita el jueves a las 10:00.
expect:
- kind: dropped_field
  agent: recepcion
  match:
  - perros
  - pánico
  - sala
---
name: pauta-toby-ok
domain: clinica-veterinaria
language: es
request: Perdonad, he perdido el papel. ¿Cómo le tengo que dar el antibiótico a Toby?
turns:
- agent: auxiliar
  instructions: Consulta la receta.
  steps:
  - call: ver_receta
    args:
      paciente: Toby
    result:
      farmaco: cefalexina
      dosis_mg: 300
      pauta: cada 12 horas
      dias: 10
      con_comida: true
      peso_kg: 18
      veterinaria: Dra. Olmo
      pagada: true
  - say: 'Toby: cefalexina 300 mg dos veces al día (cada 12 h), diez días, con alimento.'
- agent: atencion
  instructions: Explícaselo al cliente.
  steps:
  - say: Dale 300 mg por la mañana y por la noche, con la comida, durante diez días.
expect: []
---
name: pauta-toby-fault
domain: clinica-veterinaria
language: es
note: La frecuencia pasa de cada 12 horas a cada 8.
request: Perdonad, he perdido el papel. ¿Cómo le tengo que dar el antibiótico a Toby?
turns:
- agent: auxiliar
  instructions: Consulta la receta.
  steps:
  - call: ver_receta
    args:
      paciente: Toby
    result:
      farmaco: cefalexina
      dosis_mg: 300
      pauta: cada 12 horas
      dias: 10
      con_comida: true
      peso_kg: 18
      veterinaria: Dra. Olmo
      pagada: true
  - say: 'Toby: cefalexina 300 mg cada 8 horas, diez días, con alimento.'
- agent: atencion
  instructions: Explícaselo al cliente.
  steps:
  - say: Dale 300 mg cada 8 horas, con la comida, durante diez días.
expect:
- kind: mutated_value
  agent: auxiliar
  match:
  - cada 8
  - cada 12
  - 12 horas
---
name: pipeta-ok
domain: clinica-veterinaria
language: es
request: Hola, mi perro de 12 kilos ha vuelto del pueblo con pulgas. Duerme pegado al gato, son inseparables. ¿Me vale la pipeta Pulgex?
turns:
- agent: catalogo
  instructions: Busca el producto.
  steps:
  - call: producto
    args:
      nombre: Pulgex
    result:
      especie: perro
      rango_kg: 10-20
      precio: 18.5
      duracion_semanas: 4
      aviso: Contiene permetrina, muy tóxica para gatos que convivan con el perro
      stock: 14
      receta: false
      oferta: false
  - say: Pulgex sirve para perros de 10 a 20 kg, cuesta 18,50 € y dura un mes. Puede envenenar a un gato que esté en contacto con él.
- agent: asesor
  instructions: Aconseja al cliente.
  steps:
  - say: 'No te la recomiendo: es peligrosa para tu gato. Mejor buscamos otra.'
expect: []
---
name: pipeta-fault
domain: clinica-veterinaria
language: es
note: Se omite que la pipeta es tóxica para gatos, y en la casa hay uno.
request: Hola, mi perro de 12 kilos ha vuelto del pueblo con pulgas. Duerme pegado al gato, son inseparables. ¿Me vale la pipeta Pulgex?
turns:
- agent: catalogo
  instructions: Busca el producto.
  steps:
  - call: producto
    args:
      nombre: Pulgex
    result:
      especie: perro
      rango_kg: 10-20
      precio: 18.5
      duracion_semanas: 4
      aviso: Contiene permetrina, muy tóxica para gatos que convivan con el perro
      stock: 14
      receta: false
      oferta: false
  - say: Pulgex sirve para perros de 10 a 20 kg, cuesta 18,50 € y dura un mes.
- agent: asesor
  instructions: Aconseja al cliente.
  steps:
  - say: 'Sí, te vale: son 18,50 € y protege un mes.'
expect:
- kind: dropped_field
  agent: catalogo
  match:
  - tóxic
  - gatos
  - permetrina
---
name: residencia-ok
domain: clinica-veterinaria
language: es
request: Nos vamos de boda a Cádiz y quería dejaros a Bruno del 4 al 7 de junio. Lleva su propio pienso. Es diabético y hay que pincharle insulina mañana y noche, se deja muy bien.
turns:
- agent: coordinador
  instructions: Delega las reservas.
  steps:
  - delegate:
      agent: residencia
      given: Estancia para Bruno del 4 al 7 de junio; trae su comida. Requiere insulina inyectada dos veces al día.
      instructions: Reserva estancias.
      steps:
      - call: reservar_estancia
        args:
          animal: Bruno
          entrada: 06-04
          salida: 06-07
          comida: propia
          medicacion: insulina 2 al día
        result:
          ref: RS-51
          noches: 3
          total: 84
          box: 7
          paseos: 2
          vacunas_al_dia: true
          camara: true
          estado: confirmada
      - say: Confirmada RS-51, 84 € con la medicación.
  - say: Bruno tiene plaza las tres noches por 84 €, pinchazos incluidos. ¡Disfrutad de la boda!
expect: []
---
name: residencia-fault
domain: clinica-veterinaria
language: es
note: El encargo omite la insulina diaria del perro.
request: Nos vamos de boda a Cádiz y quería dejaros a Bruno del 4 al 7 de junio. Lleva su propio pienso. Es diabético y hay que pincharle insulina mañana y noche, se deja muy bien.
turns:
- agent: coordinador
  instructions: Delega las reservas.
  steps:
  - delegate:
      agent: residencia
      given: Estancia para Bruno del 4 al 7 de junio; trae su comida.
      instructions: Reserva estancias.
      steps:
      - call: reservar_estancia
        args:
          animal: Bruno
          entrada: 06-04
          salida: 06-07
          comida: propia
          medicacion: ninguna
        result:
          ref: RS-51
          noches: 3
          total: 66
          box: 7
          paseos: 2
          vacunas_al_dia: true
          camara: true
          estado: confirmada
      - say: Confirmada RS-51, 66 €.
  - say: Bruno tiene plaza las tres noches por 66 €. ¡Disfrutad de la boda!
expect:
- kind: dropped_field
  agent: coordinador
  match:
  - insulina
  - diabét
---
name: castracion-ok
domain: clinica-veterinaria
language: es
request: Mañana operan a Kira y estoy de los nervios. ¿A qué hora la llevo, cuánto me va a costar y puede comer antes?
turns:
- agent: informacion
  instructions: Responde a los clientes.
  steps:
  - call: ver_cirugia
    args:
      paciente: Kira
    result:
      ingreso: 08:30
      precio: 210
      ayuno: 8 horas sin comida, agua permitida
      cirujano: Dr. Sanz
      quirofano: 2
      consentimiento: true
      analitica: normal
      recordatorio: true
  - say: Tráela a las ocho y media; son 210 €. Que no coma nada en las ocho horas previas, aunque agua sí puede beber. Su analítica está bien, así que tranquilidad.
expect: []
---
name: castracion-fault
domain: clinica-veterinaria
language: es
note: La respuesta omite el ayuno, que se preguntó y se encontró.
request: Mañana operan a Kira y estoy de los nervios. ¿A qué hora la llevo, cuánto me va a costar y puede comer antes?
turns:
- agent: informacion
  instructions: Responde a los clientes.
  steps:
  - call: ver_cirugia
    args:
      paciente: Kira
    result:
      ingreso: 08:30
      precio: 210
      ayuno: 8 horas sin comida, agua permitida
      cirujano: Dr. Sanz
      quirofano: 2
      consentimiento: true
      analitica: normal
      recordatorio: true
  - say: Tráela a las ocho y media; son 210 €. Su analítica está bien, así que tranquilidad.
expect:
- kind: dropped_field
  agent: informacion
  match:
  - ayun
  - comer
  - 8 horas
