# For each dimension: the size of a unit, then its names in every language.
# A currency has no fixed size, and its number only tells it from the others.
money:
  1: $, usd, dollar, dollars, dólar, dólares, 美元
  2: €, eur, euro, euros, 欧元
  3: £, gbp, 英镑
  4: ¥, ￥, cny, rmb, yuan, jpy, yen, 元, 块, 円, 日元
  5: chf, franken
  6: ₹, inr, rupees
percent:
  1: "%, ％, percent, pct, prozent"
mass:
  0.000001: mcg, µg, μg, ug, microgram, micrograms, microgramos, mikrogramm, 微克
  0.001: mg, milligram, milligrams, miligramos, milligramm, 毫克
  1: g, gram, grams, gramos, gramm, 克
  28.349523: oz, ounce, ounces, onzas
  453.59237: lb, lbs, pound, pounds, libras, 磅
  500: 斤, pfund
  1000: kg, kilo, kilos, kilogram, kilograms, kilogramos, kilogramm, 公斤, 千克
  1000000: t, ton, tons, tonne, tonnes, tonnen, toneladas, 吨
length:
  0.001: mm, millimeters, millimetres, milímetros, millimeter, 毫米
  0.01: cm, centimeters, centimetres, centímetros, zentimeter, 厘米
  0.0254: inch, inches, pulgadas, zoll, 英寸
  0.3048: ft, foot, feet, pies, 英尺
  0.9144: yd, yard, yards
  1: m, meter, meters, metre, metres, metros, 米
  1000: km, kilometer, kilometers, kilometre, kilometres, kilómetros, 公里, 千米
  1609.344: mi, mile, miles, millas, meilen, 英里
area:
  0.09290304: sqft, ft²
  1: m², sqm, qm, quadratmeter, 平方米, ㎡
  666.6667: 亩
  4046.856: acre, acres
  10000: hectare, hectares, hectáreas, hektar, 公顷
volume:
  0.001: ml, milliliters, millilitres, mililitros, milliliter, 毫升
  1: l, liter, liters, litre, litres, litros, 升
  3.785412: gal, gallon, gallons, galones, 加仑
  1000: m³, 立方米
duration:
  0.001: ms, milliseconds, 毫秒
  1: s, sec, secs, second, seconds, segundos, sekunden, 秒
  60: min, mins, minute, minutes, minutos, minuten, 分钟
  3600: h, hr, hrs, hour, hours, hora, horas, stunde, stunden, std, 小时, 个小时
  86400: day, days, día, días, tag, tage, tagen, 天
  604800: week, weeks, semana, semanas, woche, wochen, 周
  2629800: month, months, mes, meses, monat, monate, monaten, 个月
  31557600: year, years, año, años, jahr, jahre, jahren
temperature:
  1: °c, ℃, celsius, 摄氏度
  1.8: °f, ℉, fahrenheit, 华氏度
data:
  1000: kb, kib
  1000000: mb, mib
  1000000000: gb, gib
  1000000000000: tb, tib
power:
  1: w, watt, watts
  1000: kw
  1000000: mw
energy:
  1: wh
  1000: kwh
  1000000: mwh
pressure:
  1000: kpa
  6894.757: psi
  100000: bar
  1000000: mpa
speed:
  1: kph, kmh
  1.609344: mph
  1.852: knots
