- name: a die can compound and penetrate at once
  operation: dice.roll
  request: {expression: 1d6!!p}
  faces: [6, 3]
  expect: {total: 8, text: 1d6!!p (6!+3→8) = 8}

- name: and goes on by its face
  operation: dice.roll
  request: {expression: 2d6!!pkh1}
  faces: [6, 5, 6, 1]
  expect: {total: 11}

- name: roll20 has no such explosion
  operation: dice.roll
  request: {expression: 1d6!!p, dialect: roll20}
  error: {code: unknown_modifier, position: 3, says: standard dialect}

- name: three bangs do not explode a die twice
  operation: dice.roll
  request: {expression: 1d6!!!}
  error: {code: unknown_modifier, position: 3}

- name: nor do two with a space
  operation: dice.roll
  request: {expression: 1d6! !}
  error: {code: bad_notation, position: 5, says: twice}

- name: two explosions may still name two faces
  operation: dice.roll
  request: {expression: 1d6!!1!!6}
  faces: [1, 6, 2]
  expect: {total: 9}

- name: a bonus in words after a comment is not lost
  operation: dice.roll
  request: {expression: 1d8 slashing plus 3}
  error: {code: bad_notation, position: 13, says: plus 3}

- name: nor is a modifier after one
  operation: dice.roll
  request: {expression: 4d6 strength kh3}
  error: {code: bad_notation, position: 13}

- name: a two-handed weapon is no number
  operation: dice.roll
  request: {expression: 1d10 longsword - two handed}
  faces: [4]
  expect: {comment: longsword - two handed}

- name: ie gets our explosion
  operation: dice.roll
  request: {expression: 3d6 ie}
  error: {code: bad_notation, position: 4, says: Write 3d6! instead}

- name: so does ie with a target and no space
  operation: dice.roll
  request: {expression: 3d10ie9}
  error: {code: unknown_modifier, says: 3d10!>=9}

- name: t gets our count
  operation: dice.roll
  request: {expression: 6d10 t7}
  error: {code: bad_notation, position: 5, says: Write 6d10cs>=7 instead}

- name: with its failures
  operation: dice.roll
  request: {expression: 5d10 t8 f1}
  error: {code: bad_notation, says: 5d10cs>=8df<=1}

- name: 'ir gets our reroll, in the dialect that has it'
  operation: dice.roll
  request: {expression: 4d6 ir2, dialect: avrae}
  error: {code: bad_notation, says: 4d6rr<=2 in the standard dialect}

- name: a number of sets is pointed to repeat
  operation: dice.roll
  request: {expression: 6 4d6}
  error: {code: bad_notation, says: '''4d6'' and a `count` of 6'}

- name: so is a leading x
  operation: dice.roll
  request: {expression: x5 1D6}
  error: {code: bad_notation, says: '''1D6'' and a `count` of 5'}

- name: and rep
  operation: dice.roll
  request: {expression: rep3 2d6+1}
  error: {code: bad_notation, says: '''2d6+1'' and a `count` of 3'}

- name: separate dice get our count
  operation: dice.roll
  request: {expression: 3B6>=4}
  error: {code: bad_notation, says: Write 3d6cs>=4 instead}

- name: an x after a sum could mean three things
  operation: dice.roll
  request: {expression: 1d20+5 x3}
  error: {code: ambiguous_notation, position: 7, says: (1d20+5)*3 to multiply the total}

- name: however it is spaced
  operation: dice.roll
  request: {expression: 2d6+3x10}
  error: {code: ambiguous_notation, position: 5, says: (2d6+3)*10}

- name: a small x after a space could be a repeat
  operation: dice.roll
  request: {expression: (1d20+5) x3}
  error: {code: ambiguous_notation, position: 9, says: '`repeat`'}

- name: an x between spaces multiplies
  operation: dice.roll
  request: {expression: (1d20+5) x 3}
  faces: [1]
  expect: {total: 18}

- name: d66 is two dice or one
  operation: dice.roll
  request: {expression: d66}
  error: {code: ambiguous_notation, position: 0, says: 'dd66 to roll a d6 for each digit, or d(66) to'}

- name: so is d666 inside a sum
  operation: dice.roll
  request: {expression: 1+1d666}
  error: {code: ambiguous_notation, position: 2, says: dd666}

- name: dd66 is tens and units
  operation: dice.roll
  request: {expression: dd66}
  faces: [3, 5]
  expect: {total: 35, text: (1d6 (3) × 10 + 1d6 (5)) = 35}

- name: dd348 has three digits
  operation: dice.roll
  request: {expression: dd348*2}
  faces: [3, 4, 8]
  expect: {total: 696}

- name: d(66) is one die
  operation: dice.roll
  request: {expression: d(66)}
  faces: [60]
  expect: {total: 60}

- name: d66 is one die in roll20
  operation: dice.roll
  request: {expression: d66, dialect: roll20}
  faces: [60]
  expect: {total: 60}

- name: a signed die could be advantage
  operation: dice.roll
  request: {expression: /r +d20}
  error: {code: ambiguous_notation, position: 3, says: '2d20kh1 to roll with advantage, or 1d20'}

- name: or disadvantage
  operation: dice.roll
  request: {expression: -d20+5}
  error: {code: ambiguous_notation, position: 0, says: '2d20kl1 to roll with disadvantage, or -1d20'}

- name: a signed die after a term is added
  operation: dice.roll
  request: {expression: 1+d20}
  faces: [7]
  expect: {total: 8}

- name: a decimal tiebreak stays a decimal
  operation: dice.roll
  request: {expression: 1d20+2.14}
  faces: [15]
  expect: {total: 17, exact: 857/50, millionths: 17140000, text: 1d20 (15) + 2.14 = 17.14 → 17}

- name: a tiebreak inside a pool stays a decimal
  operation: dice.roll
  request: {expression: '{2d20+2.14}kh1'}
  faces: [10, 15]
  expect: {text: '{2d20 (~~10~~, 15) + 2.14}kh1 = 17.14 → 17'}

- name: so does a tiebreak in hundredths
  operation: dice.roll
  request: {expression: 1d20+5/100}
  faces: [15]
  expect: {text: 1d20 (15) + 5 / 100 = 15.05 → 15}

- name: and one below zero
  operation: dice.roll
  request: {expression: 1d4-1.25}
  faces: [1]
  expect: {millionths: -250000, text: 1d4 (1) - 1.25 = -0.25 → -1}

- name: thirds have no decimal
  operation: dice.roll
  request: {expression: 1d4/3+0.5}
  faces: [1]
  expect: {millionths: 833333, text: 1d4 (1) / 3 + 0.5 = 5/6 → 0}

- name: a huge value has no millionths
  operation: dice.roll
  request: {expression: 1d4*10000000000}
  faces: [1]
  expect: {millionths: null}

- name: roll20's d0 is no die
  operation: dice.roll
  request: {expression: 1d0+1d6, dialect: roll20}
  faces: [4]
  expect: {total: 4, text: 1d0 () + 1d6 (4) = 4}

- name: bold is a comment
  operation: dice.roll
  request: {expression: 1d20 **bold**, dialect: avrae}
  faces: [4]
  expect: {total: 4, comment: '**bold**'}

- name: so are italics
  operation: dice.roll
  request: {expression: 1d20+1 *sneaky* _stab_}
  faces: [4]
  expect: {total: 5, comment: '*sneaky* _stab_'}

- name: avrae takes other marks before a comment
  operation: dice.roll
  request: {expression: 1d20 ...please, dialect: avrae}
  faces: [4]
  expect: {comment: '...please'}

- name: a rule in bold is not lost
  operation: dice.roll
  request: {expression: 1d20 **adv**, dialect: avrae}
  error: {code: ambiguous_notation, says: 2d20kh1}

- name: stars around dice multiply
  operation: dice.roll
  request: {expression: 2 *d4*3}
  faces: [4]
  expect: {total: 24}

- name: a star before a name is no comment
  operation: dice.roll
  request: {expression: 1d20 *str}
  error: {code: bad_notation, position: 6, says: Put @}

- name: two slashes begin a comment
  operation: dice.roll
  request: {expression: 4d6 // my roll + 2}
  faces: [1, 2, 3, 4]
  expect: {total: 10, comment: my roll + 2}

- name: but divide before a number
  operation: dice.roll
  request: {expression: 1d6 // 2}
  faces: [5]
  expect: {total: 2, comment: null}

- name: and could do either before a number and words
  operation: dice.roll
  request: {expression: 1d20+5 // 2 hands}
  error: {code: ambiguous_notation, position: 7}

- name: a block at the end is a comment
  operation: dice.roll
  request: {expression: 1d20+5 /* attack */}
  faces: [4]
  expect: {total: 9, comment: attack}

- name: a block in the middle is a label
  operation: dice.roll
  request: {expression: 1d6 /* fire */ + 2}
  faces: [4]
  expect: {total: 6, terms.0.label: fire}

- name: a block must be closed
  operation: dice.roll
  request: {expression: 1d6 /* fire + 2}
  error: {code: bad_notation, position: 4, says: '*/'}

- name: <> is not equal in a target
  operation: dice.roll
  request: {expression: 1d4ro<>4}
  faces: [2, 3]
  expect: {total: 3}

- name: and in a comparison
  operation: dice.roll
  request: {expression: 1d4<>4}
  faces: [2]
  expect: {total: 1}

- name: unique dice reroll until they differ
  operation: dice.roll
  request: {expression: 3d6u}
  faces: [2, 2, 5, 2, 5, 1]
  expect: {total: 8, text: '3d6u (2, ~~2~~, ~~2~~, 5, ~~5~~, 1) = 8'}

- name: or just once
  operation: dice.roll
  request: {expression: 2d6uo}
  faces: [2, 2, 2]
  expect: {total: 4}

- name: or only on a target
  operation: dice.roll
  request: {expression: 4d6u>4}
  faces: [2, 2, 5, 5, 6]
  expect: {total: 15}

- name: seven d6 cannot all differ
  operation: dice.roll
  request: {expression: 7d6u}
  error: {code: endless_loop, position: 3}

- name: unique dice cannot also explode
  operation: dice.roll
  request: {expression: 3d6u!}
  error: {code: ambiguous_notation, says: duplicates}

- name: dF.1 has four blank sides
  operation: dice.roll
  request: {expression: 3dF.1}
  faces: [1, 5, 6]
  expect: {text: '3dF.1 (-1, 0, 1) = 0', terms.0.sides: 6}

- name: dF.2 is the usual Fate die
  operation: dice.roll
  request: {expression: 1dF.2}
  faces: [3]
  expect: {text: 1dF (1) = 1}

- name: a rollable table is named
  operation: dice.roll
  request: {expression: '1t[loot]', dialect: roll20}
  error: {code: bad_notation, position: 0, says: Rollable tables}

- name: so is dice matching
  operation: dice.roll
  request: {expression: 4d6mt, dialect: roll20}
  error: {code: unknown_modifier, position: 3, says: matching}

- name: a chat line is pointed to inline
  operation: dice.roll
  request: {expression: '[[1d20+5]] to hit, [[1d8+3]] damage'}
  error: {code: bad_notation, says: '`inline`'}

- name: so is a template
  operation: dice.roll
  request: {expression: '&{template:default} {{a=[[1d6]]}}', dialect: roll20}
  error: {code: bad_notation, position: 0, says: '`inline`'}
