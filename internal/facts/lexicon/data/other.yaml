# Common words of languages that have no list, so that their text is not read as English, Spanish or German.
markers: >-
  de, la, en, que, du, au, le, les, est, et, une, dans, pour, avec, vous, nous, pas, sur, été, sont, aux, je, cette, votre, il, che, della, sono, gli, di, questo, nel,
  não, uma, você, foi, ao, pelo, em, os, het, een, van, niet, zijn, voor, ik, och, att, är, inte, jest, się, bir, için, ve, yang, dan, untuk, và, của
