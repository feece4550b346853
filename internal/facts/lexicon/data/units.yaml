# For each scale: the size of a unit, then its names in every language. A name may stand on several scales.
# Each currency is a scale of its own. Those not listed are known by their ISO code in capitals.
USD: {1: "$, usd, dollar, dollars, dólares, 美元", 0.01: "cent, cents, centavos"}
CAD: {1: "$, dollar, dollars", 0.01: "cent, cents"}
AUD: {1: "$, dollar, dollars", 0.01: "cent, cents"}
MXN: {1: "$, pesos", 0.01: centavos}
EUR: {1: "€, eur, euro, euros, 欧元", 0.01: "cent, cents, céntimos"}
GBP: {1: "£, gbp, pounds, 英镑", 0.01: "pence, gbx"}
CNY: {1: "¥, ￥, cny, rmb, yuan, 元, 块"}
JPY: {1: "¥, ￥, jpy, yen, 円, 日元"}
CHF: {1: "chf, franken"}
INR: {1: "₹, inr, rupees"}
# Minutes ahead of UTC.
zone:
  {-480: "pst, pt", -420: "pdt, pt, mst, mt", -360: "mdt, mt, cst, ct", -300: "cdt, ct, est, et", -240: "edt, et", 0: "utc, gmt",
  60: "bst, cet, mez", 120: "cest, mesz, eet", 180: eest, 330: ist, 480: "cst, sgt", 540: "jst, kst", 600: aest}
percent:
  1: "%, ％, percent, pct, prozent, pourcent"
mass:
  0.000001: mcg, µg, μg, ug, microgram, micrograms, microgramos, mikrogramm, 微克
  0.001: mg, milligram, milligrams, miligramos, milligramm, 毫克
  1: g, gram, grams, gramos, gramm, grammes, grammi, 克, г
  28.349523: oz, ounce, ounces, onzas
  453.59237: lb, lbs, pound, pounds, libras, 磅
  500: 斤, pfund
  1000: kg, kilo, kilos, kilogram, kilograms, kilogramos, kilogramm, 公斤, 千克, キロ, кг
  1000000: t, ton, tons, tonne, tonnes, tonnen, toneladas, 吨
length:
  0.001: mm, millimeters, millimetres, milímetros, millimeter, 毫米
  0.01: cm, centimeters, centimetres, centímetros, zentimeter, 厘米
  0.0254: inch, inches, pulgadas, zoll, 英寸
  0.3048: ft, foot, feet, pies, 英尺
  0.9144: yd, yard, yards
  1: m, meter, meters, metre, metres, metros, metri, 米, м
  1000: km, kilometer, kilometers, kilometre, kilometres, kilómetros, 公里, 千米, км
  1609.344: mi, mile, miles, millas, meilen, 英里
area:
  0.09290304: sqft, ft²
  1: m², sqm, qm, quadratmeter, 平方米, ㎡
  666.6667: 亩
  4046.856: acre, acres
  10000: ha, hectare, hectares, hectáreas, hektar, 公顷
  1000000: km²
volume:
  0.001: ml, milliliters, millilitres, mililitros, milliliter, 毫升
  1: l, liter, liters, litre, litres, litros, litri, 升
  3.785412: gal, gallon, gallons, galones, 加仑
  1000: m³, 立方米
duration:
  0.001: ms, milliseconds, 毫秒
  1: s, sec, secs, second, seconds, segundos, sekunden, 秒
  60: min, mins, minute, minutes, minutos, minuten, 分钟
  3600: h, hr, hrs, hour, hours, hora, horas, stunde, stunden, std, heures, ore, 時間, 小时, 个小时
  86400: d, day, days, día, días, tag, tage, tagen, jours, giorni, 天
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
