# Spanish. The format is described in README.md.
markers: de, la, en, que, se, el, los, las, del, y, por, para, con, una, es, su, al, lo, hay, pero, muy, fue, sus, usted, sin, ya, puede
tags:
  stop: >-
    el, la, los, las, un, una, unos, unas, de, del, al, a, en, y, e, o, u, que, por, para, con, es, son, era, fue, fueron, ser, sido,
    está, están, estaba, estar, ha, han, hay, había, se, su, sus, mi, mis, tu, tus, lo, le, les, me, te, nos, este, esta, estos, estas,
    ese, esa, eso, esto, como, más, menos, muy, ya, también, todo, toda, todos, todas, cada, otro, otra, sobre, entre, desde, hasta,
    cuando, donde, cuál, porque, pues, así, aquí, tiene, tienen, hola, gracias, según, aún, todavía, antes, después, solo, puede,
    no solo, no dude, no dudes, sin problema, sin problemas, queda, quedó, quedado, nuestro, nuestra, algo
  article: el, los, las, un, una, su, tu
  speaker: yo, he, hemos, usted, nosotros, tengo, tenemos
  generic: >-
    nombre, tipo, valor, datos, información, detalle, detalles, resultado, estado, nota, notas, texto, mensaje, descripción, resumen,
    lista, número, código, fecha, hora, previo, previa, anterior, actual, nuevo, nueva, cliente, usuario, motivo, observaciones, solicitud, activo, activa
  negation: >-
    no, nunca, jamás, ni, sin, ningún, ninguna, ninguno, nada, nadie, tampoco, falta, faltan, carece, negativo, negativa, descartado, descartada, niega, rechazó, pendiente
  hedge: >-
    posiblemente, posible, posibles, quizá, quizás, tal vez, acaso, podría, podrían, puede que, puede ser, probablemente, probable, parece,
    parecen, al parecer, aparentemente, presuntamente, presunto, presunta, supuestamente, sospecha, sospecho, sospechamos, sugiere, sugieren,
    preliminar, provisional, sin confirmar, por confirmar, no confirmado, no confirmada, no está confirmado, sin verificar, incierto,
    hipótesis, creo, creemos, compatible con, apunta a, no se descarta, potencial, indicios
  certain: >-
    sin ninguna duda, sin duda alguna, no hay duda, no cabe duda, definitivamente, claramente, sin duda, sin lugar a dudas, indudablemente, con certeza, con toda seguridad, con total seguridad, ciertamente,
    evidentemente, confirmado, confirmada, confirma, comprobado, demostrado, garantizado, inequívocamente
  condition: si, será, serán, sería, voy a, vamos a, una vez, hasta que, en cuanto, en caso, debería, recomiendo, recomendamos, desea, quiere, procederé, para que
  past: anteriormente, la última vez, originalmente
  correction: mejor, quise decir, me equivoqué, corrijo, perdón
  contrast: pero, sin embargo, aunque, no obstante, sino, en cambio
  failure: >-
    no poder, no podemos, no pueden, no se permite, lo sentimos, no admite, error, errores, fallo, falló, falla, fallido, fallida, fallado, no se pudo, no pude, no he podido, no se ha podido, no se puede, no pudimos,
    no fue posible, no ha sido posible, no es posible, imposible, rechazado, rechazada, inválido, inválida, no encontrado, no encontrada, no existe, insuficiente
  admission: lo siento, lamento, lamentamos, sentimos, disculp*, problema, incidencia, bloqueado
  shortfall: agotado, agotada, sin stock, me temo, lamentablemente, desafortunadamente, reintent*, manualmente, vacío, vacía, incompleto, un problema, sigue pendiente, queda pendiente
  restriction: >-
    solo puede, solo pueden, solo se, no se permite, no se puede, no aplica, no se aplica, obligatorio, obligatoria, no admite, no reembolsable, no superar, sin exceder, no debe, no deben, no se debe, no puede, no pueden, nunca, solo si, solo con, solo después, solo para, únicamente, salvo, excepto, a menos que,
    siempre que, sujeto a, sujeta a, a condición, a más tardar, como máximo, evitar, evite, bajo ninguna circunstancia, no cubre, no incluye, no usar, no administrar, no apto, no apta
  duty: hay que, debe, deben, tiene que, tienen que, necesita, solo, siempre, antes de, hasta, cuidado, ojo, esperar, mantener, máximo, mínimo, límite, reacción, reacciona, pero
  request: por favor, necesito, necesitamos, quiero, queremos, quisiera, me gustaría, asegúrate, asegúrese, importante, imprescindible, debe, tiene que, recuerda, no olvides, incluye, incluya, aplica, añade
  need: necesario, necesaria, con base, incluya, utilizando, usando, aplicando, debe, debes, siempre, necesita, necesitas, requiere, incluye, incluir, incluyendo, usa, utiliza, según, verifica, comprueba, en cuenta, indica, respeta, aplica
  cleared: ninguno, ninguna, resuelto, resuelta, levantado, levantada, bajo, baja, descartado, descartada, cerrado
  affirmative: sí, verdadero
  negative: no, falso
  relative: hoy, mañana, ayer, día, días, semana, semanas, mes, meses, año, años, noche, noches, lunes, martes, miércoles, jueves, viernes, sábado, domingo
  approximate: aproximadamente, aprox, alrededor, cerca de, casi, unos, unas, más de, menos de, estimado
  waiting: pendiente, en cola, en curso, procesando, en proceso
  reference: confirmación, referencia, seguimiento, localizador, folio, comprobante, recibo, número, código, transacción
  asking: dime, dame, muestra, indica, calcula, compara, incluye, saber, cuánto, cuánta, cuál, cuándo, qué, díganme, indíqueme
  outcome: respuesta, responde, respondió, devolvió, recibí, recibido, pude, pudo, podido, obtuve, confirmación, acceso, datos, información, disponible, funciona, tengo, dispongo
  yield: resultado, resultados, encontré, encontró, encontraron, registros, coincidencias
  report: estado, consulta
  counter: intento, intentos
  change: cambiado, ya no, mudado
  assumption: supon*, por defecto, estándar, habitual
  passing: temporal*, esta vez, por ahora
  kin: esposa, marido, hijo, hija, madre, padre, herman*
  example: ejemplo, ej, formato
  success: listo, lista, hecho, éxito, exitosamente, correctamente, completado, completada, confirmado, confirmada, realizado, realizada, procesado, procesada, tramitado, tramitada, verificado, aplicado, aplicada
  lookup: obtener, buscar, consultar, listar, leer, verificar, comprobar, calcular, convertir, ver, validar
confidence:
  confidence: confianza, certeza, probabilidad, seguro, segura
risks:
  allergy: alergi*, alergen*, anafila*, celiac*
  fraud: estafa, falsific*, blanqueo, sospechos*, robado, robada
  hold: retención, retenido, retenida, congelad*, cuarentena, gravamen, bloqueo
  ban: prohib*, vetado, vetada, sancion*, lista negra, bloquead*
  restriction: restricci*, restringid*, limitación, limitaciones, exclusión, exclusiones
  warning: advertencia, advertencias, alerta, alertas, precauci*, salvedad, aviso
  hazard: peligr*, tóxico, tóxica, inflamable, corrosivo, amianto, frágil
  contraindication: contraindica*, interacción, marcapasos
  pregnancy: embaraz*, gestante, lactancia
  recall: defecto, defectuos*, retirada
  suspension: suspendid*, revocad*, caducad*, vencido, vencida
  arrears: moros*, mora, impago, impagos, impagad*, quiebra, desahucio
  dispute: disputa, litigio, demanda judicial
  violation: infracción, incumplimiento
  secrecy: confidencial
  exception: excepción, excepciones, exención
  risk: riesgo, riesgos
failures:
  denied: denegad*, no autorizado, sin permiso, permiso, permisos
  throttled: demasiadas solicitudes, límite de solicitudes
  timeout: tiempo de espera, tiempo agotado
  unavailable: no disponible, no está disponible, caído, caída, fuera de servicio
  quota: cuota excedida, cuota agotada
actions:
  book: reservar, reserva | reservado, reservada, reservé, reservados, reservadas
  schedule: programar, agendar | programado, programada, agendado, agendada, programé, agendé
  send: enviar, notificar, mandar | enviado, enviada, envié, notificado, notificada, envió
  cancel: cancelar, anular | cancelado, cancelada, cancelé, anulado, anulada
  refund: reembolsar, reembolso | reembolsado, reembolsada, reembolsé
  pay: pagar, cobrar, transferir | pagado, pagada, cobrado, cobrada, transferido, transferida
  order: pedir, comprar | comprado, comprada
  create: crear, abrir, registrar, emitir, añadir, inscribir, matricular | creado, creada, creé, registrado, registrada, emitido, emitida, inscrito, inscrita, matriculado, matriculada
  update: actualizar, modificar, cambiar, renovar | actualizado, actualizada, actualicé, modificado, modificada, cambiado, cambiada, renovado, renovada
  delete: eliminar, borrar | eliminado, eliminada, borrado, borrada
  submit: presentar, publicar, subir, tramitar | presentado, presentada, publicado, publicada
  save: guardar | guardado, guardada
  deploy: desplegar, reiniciar | desplegado, reiniciado
  ship: despachar, dispensar | despachado, dispensado
  approve: aprobar, activar, asignar, firmar | aprobado, aprobada, activado, activada, asignado, asignada, firmado
  block: bloquear, congelar, suspender, cerrar | bloqueado, bloqueada, congelada, suspendido, suspendida
  run: ejecutar, aplicar, procesar, confirmar | ejecutado
periods:
  hourly: por hora
  daily: diario, diaria, diarios, al día, por día, por noche
  weekly: semanal, semanales, por semana
  monthly: mensual, mensuales, al mes, por mes
  quarterly: trimestral, trimestrales
  yearly: anual, anuales, al año, por año
synonyms:
  price: precio, coste, costo, importe, monto, tarifa
  quantity: cantidad
  phone: teléfono
  address: dirección
  certificate: certificado
  temperature: temperatura
  weight: peso
  dose: dosis
  deadline: plazo
  discount: descuento, cupón
poles:
  mood: content*, satisfech* | descontent*, insatisfech*, queja*
  decision: aprobad*, acept* | rechaz*, denegad*
  weekday: lunes | martes | miércoles | jueves | viernes
levels: {total: 1, absoluta: 1, muy baja: 0.1, baja: 0.25, bajo: 0.25, moderada: 0.55, moderado: 0.55, media: 0.55, medio: 0.55, alta: 0.85, alto: 0.85, muy alta: 0.95}
months: [enero ene, febrero, marzo, abril abr, mayo, junio, julio, agosto ago, septiembre setiembre, octubre, noviembre, diciembre dic]
numbers: {cero: 0, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11, doce: 12, docena: 12, quince: 15, veinte: 20, treinta: 30, cuarenta: 40, cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, doscientos: 200, trescientos: 300, quinientos: 500, mitad: 0.5}
scales: {mil: 1e3, millón: 1e6, millones: 1e6}
