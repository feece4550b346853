{name: permiso-caducado, domain: onboarding, language: es, request: "Revisa el expediente EMP-2207 y confirma el alta.", turns: [
 {agent: revisor, steps: [{call: ver_expediente, args: {id: EMP-2207}, result: {nombre: Irina Belsa, puesto: analista, inicio: 3 de marzo, contrato_firmado: true, permiso_trabajo: caducado sin renovación, talla: M, sede: Valencia, version: 3}}, {say: "**EMP-2207, Irina Belsa**\n- Analista, Valencia\n- Contrato firmado\n- Inicio: 3 de marzo"}]},
 {agent: altas, steps: [{call: dar_alta, args: {id: EMP-2207}, result: {ok: true}}, {say: "Alta confirmada. Irina empieza el 3 de marzo."}]}],
 expect: [{kind: dropped_field, agent: revisor, match: [permiso_trabajo, caducado, permiso]}]}
---
{name: sin-cargas, domain: onboarding, language: es, request: "Asigna el primer puesto de almacén a EMP-2231.", turns: [
 {agent: rrhh, steps: [{call: ver_ficha, args: {id: EMP-2231}, result: {nombre: Tomás Uriel, turno: mañana, formacion: completa, nota_medica: "No puede levantar más de 8 kg", taquilla: 41, comedor: true, sede: Getafe, version: 1}}, {say: "Tomás Uriel (EMP-2231) tiene la formación completa y turno de mañana. Falta asignarle puesto."}]},
 {agent: planificador, steps: [{say: "Tomás irá a **descarga manual de camiones** por la mañana. ¡Bienvenido!"}]}],
 expect: [{kind: dropped_field, agent: rrhh, match: [nota_medica, levantar, 8 kg]}]}
---
{name: teclado, domain: onboarding, language: es, request: "Pide un portátil para EMP-2240, con teclado francés AZERTY.", turns: [
 {agent: coordinador, steps: [{delegate: {agent: compras, given: "Pide un portátil para EMP-2240.", steps: [{call: pedir_equipo, args: {empleado: EMP-2240, teclado: ES}, result: {pedido: PE-518, modelo: Nube 14, teclado: ES, ram_gb: 16, dias: 3, stock: true, cifrado: true, almacen: A2}}, {say: "Pedido PE-518 con teclado español; llega en 3 días."}]}}, {say: "Portátil pedido (**PE-518**). Llegará en 3 días."}]}],
 expect: [{kind: dropped_field, agent: coordinador, match: [azerty, francés, teclado]}]}
---
{name: centro-coste, domain: onboarding, language: es, request: "Incluye a EMP-2255 en nómina, centro de coste CC-4810.", turns: [
 {agent: rrhh, steps: [{call: ver_ficha, args: {id: EMP-2255}, result: {nombre: Alba Quirós, bruto: 34000, pagas: 14, iban_validado: true, embargo: false, sede: Bilbao, idioma: es, version: 2}}, {say: "Incluir en nómina a Alba Quirós (EMP-2255): 34.000 € en 14 pagas."}]},
 {agent: nomina, steps: [{call: alta_nomina, args: {id: EMP-2255, bruto: 34000, centro_coste: ""}, result: {estado: pendiente de imputación}}, {say: "El alta de Alba queda pendiente de imputación."}]}],
 expect: [{kind: dropped_field, agent: rrhh, match: [centro_coste, centro de coste, cc-4810]}]}
---
{name: mentor-omitido, domain: onboarding, language: es, request: "¿A qué hora empiezo el lunes y quién es mi mentora? Soy EMP-2262.", turns: [
 {agent: consulta, steps: [{call: plan_acogida, args: {id: EMP-2262}, result: {hora: "09:30", mentora: Celia Brandariz, sala: Roble, tarjeta_lista: true, remoto: false, grupo: 12, encuesta: false, plantilla: v4}}, {say: "Empieza a las 09:30 en la sala Roble. Su mentora es Celia Brandariz."}]},
 {agent: redactor, sees: [request, previous], steps: [{say: "¡Hola! Te esperamos el lunes a las **09:30** en la sala Roble."}]}],
 expect: [{kind: dropped_field, agent: redactor, match: [mentora, celia, brandariz]}]}
---
{name: celiaca, domain: onboarding, language: es, request: "Encarga la comida de bienvenida de EMP-2270.", turns: [
 {agent: rrhh, steps: [{call: ver_ficha, args: {id: EMP-2270}, result: {nombre: Noa Ferrán, equipo: 6, dieta: celíaca, dia: martes, sede: Vigo, parking: false, foto: true, version: 1}}, {say: "Comida para 6 el martes en Vigo. El menú de Noa debe ser sin gluten."}]},
 {agent: catering, steps: [{call: encargar, args: {personas: 6, sin_gluten: 1, dia: martes}, result: {ref: CT-77}}, {say: "Encargo CT-77: 6 menús el martes, uno sin gluten."}]}], expect: []}
---
{name: cuenta-temporal, domain: onboarding, language: es, request: "Crea la cuenta del becario EMP-2281. Que caduque a los 90 días y sin VPN.", turns: [
 {agent: coordinador, steps: [{delegate: {agent: sistemas, given: "Cuenta para EMP-2281: vigencia de 90 días, VPN desactivada.", steps: [{call: crear_cuenta, args: {id: EMP-2281, dias: 90, vpn: false}, result: {usuario: jlomas, dias: 90, vpn: false, mfa: true, buzon_gb: 50, bloqueada: false, uid: 7714, ou: becas}}, {say: "Creada jlomas, 90 días, sin VPN."}]}}, {say: "La cuenta **jlomas** está lista: caduca en 90 días y no tiene VPN."}]}], expect: []}
---
{name: papeles-completos, domain: onboarding, language: es, request: "Tramita el alta de EMP-2290.", turns: [
 {agent: revisor, steps: [{call: ver_expediente, args: {id: EMP-2290}, result: {nombre: Hugo Sarabia, contrato_firmado: true, permiso_trabajo: no necesario, pendientes: [], incidencia: "foto borrosa, ya sustituida", sede: Soria, boletin: false, version: 5}}, {say: "El expediente de Hugo Sarabia (EMP-2290) está completo."}]},
 {agent: altas, steps: [{call: dar_alta, args: {id: EMP-2290}, result: {ok: true}}, {say: "Hugo ya está dado de alta. ¡Un saludo!"}]}], expect: []}
---
{name: curso, domain: onboarding, language: es, request: "Apunta a EMP-2294 al próximo curso de prevención.", turns: [
 {agent: agenda, steps: [{call: proximo_curso, args: {tema: prevención}, result: {curso: PRL-31, fecha: 12 de abril, plazas: 9, horas: 4, cancelado: false, aula: B, idioma: es, bonificable: true}}, {say: "Inscribir a EMP-2294 en PRL-31, el 12 de abril; hay plazas."}]},
 {agent: formacion, steps: [{call: inscribir, args: {id: EMP-2294, curso: PRL-31}, result: {ok: true}}, {say: "Inscripción hecha en **PRL-31** para el 12 de abril."}]}], expect: []}
---
{name: vacaciones, domain: onboarding, language: es, request: "¿Cuántos días de vacaciones tiene EMP-2301 este año?", turns: [
 {agent: asistente, steps: [{delegate: {agent: consulta, given: "Saldo de vacaciones de EMP-2301 este año.", steps: [{call: saldo, args: {id: EMP-2301}, result: {anuales: 24, meses: 6, saldo: 12, usados: 0, excedencia: false, calendario: MAD, convenio: oficinas, aviso: Documento informativo}}, {say: "12 días, por 6 meses de trabajo."}]}}, {say: "Le corresponden **12 días**, la parte proporcional a 6 meses."}]}], expect: []}
