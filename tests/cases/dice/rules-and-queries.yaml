- name: a critical hit is not lost
  operation: dice.roll
  request: {expression: 1d8+3 crit}
  error: {code: ambiguous_notation, says: 2d8+3, position: 6}

- name: nor in more words
  operation: dice.roll
  request: {expression: 2d6+3 greatsword critical hit}
  error: {code: ambiguous_notation, says: 2d8+3}

- name: the word may describe a doubled roll
  operation: dice.roll
  request: {expression: (1d8+3)*2 crit}
  faces: [4]
  expect: {total: 14}

- name: or the roll to hit
  operation: dice.roll
  request: {expression: 1d20+5 confirm crit}
  faces: [4]
  expect: {comment: confirm crit}

- name: doubled tens are not lost
  operation: dice.roll
  request: {expression: 5d10cs>=7 double 10s}
  error: {code: ambiguous_notation, says: ct10}

- name: nor tens that count twice
  operation: dice.roll
  request: {expression: 5d10cs>=7 tens count double}
  error: {code: ambiguous_notation, says: ct10}

- name: nor nine-again
  operation: dice.roll
  request: {expression: 5d10cs>=8 9-again}
  error: {code: bad_notation}

- name: nor a second target that the first covers
  operation: dice.roll
  request: {expression: 5d10cs>=7cs=10}
  error: {code: ambiguous_notation, says: ct10, position: 9}

- name: nor a second kind of failure
  operation: dice.roll
  request: {expression: 5d10cs>=7df<3df=1}
  error: {code: ambiguous_notation, says: fails once}

- name: separate targets all count
  operation: dice.roll
  request: {expression: 3d6cs1cs6}
  faces: [1, 6, 3]
  expect: {total: 2}

- name: faces count twice
  operation: dice.roll
  request: {expression: 4d10cs>=7ct10 double 10s}
  faces: [10, 7, 6, 10]
  expect: {text: '4d10cs>=7ct10 (10✓✓, 7✓, 6, 10✓✓) = 5 # double 10s', terms.0.dice.*.value: [2, 1, 0, 2]}

- name: by default the highest does
  operation: dice.roll
  request: {expression: 2d10cs>=7ct}
  faces: [10, 9]
  expect: {total: 3}

- name: but only where dice are counted
  operation: dice.roll
  request: {expression: 5d10ct10}
  error: {code: bad_notation, says: cs>=7}

- name: their odds are exact
  operation: dice.odds
  request: {expression: 2d10cs>=7ct10}
  expect: {exact: true, outcomes.*.probability: [0.36, 0.36, 0.21, 0.06, 0.01]}

- name: a die may list its faces
  operation: dice.roll
  request: {expression: '3d[1,1,2,2,3,4][cold]'}
  faces: [2, 3, 6]
  expect: {text: '3d[1,1,2,2,3,4] (1, 2, 4) [cold] = 7', terms.0.sides: 6}

- name: 'in any order, and with modifiers'
  operation: dice.roll
  request: {expression: 'd[5, -1, 0]!'}
  faces: [1, 2]
  expect: {text: '1d[5,-1,0]! (5!, -1) = 4'}

- name: a listed die's odds are exact
  operation: dice.odds
  request: {expression: '2d[0,0,0,5]'}
  expect: {exact: true, outcomes.*.total: [0, 5, 10], outcomes.*.probability: [0.5625, 0.375, 0.0625]}

- name: a face is a number
  operation: dice.roll
  request: {expression: 'd[1,hit]'}
  error: {code: bad_notation, position: 4}

- name: a die of one value cannot explode
  operation: dice.roll
  request: {expression: 'd[2,2]!'}
  error: {code: endless_loop}

- name: avrae reads adv
  operation: dice.roll
  request: {expression: 1d20+5 adv stealth, dialect: avrae}
  faces: [3, 9]
  expect: {text: '2d20kh1 (~~3~~, 9) + 5 = 14 # stealth'}

- name: 'and dis, after a variable'
  operation: dice.roll
  request: {expression: 1d20+@dex dis, dialect: avrae, variables: {dex: 2}}
  faces: [3, 9]
  expect: {total: 5}

- name: or of a saved roll
  operation: dice.roll
  request: {expression: '@hit adv', dialect: avrae, variables: {hit: d20+1}}
  faces: [3, 9]
  expect: {total: 10}

- name: or inside one
  operation: dice.roll
  request: {expression: '@hit', dialect: avrae, variables: {hit: 1d20+1 dis}}
  faces: [3, 9]
  expect: {total: 4}

- name: but not without a d20
  operation: dice.roll
  request: {expression: 2d6 adv, dialect: avrae}
  error: {code: ambiguous_notation, says: 2d20kh1}

- name: nor both at once
  operation: dice.roll
  request: {expression: 1d20 adv dis, dialect: avrae}
  error: {code: ambiguous_notation, says: cancel}

- name: two rolls in a line belong to inline
  operation: dice.roll
  request: {expression: 1d20+1 & 1d8}
  error: {code: bad_notation, says: '`inline`', position: 7}

- name: also with words between
  operation: dice.roll
  request: {expression: '1d20+1 to hit, damage 1d8'}
  error: {code: bad_notation, says: '`inline`'}

- name: /r 2d6ro<2+3 depends on the tabletop
  operation: dice.roll
  request: {expression: /r 2d6ro<2+3}
  error: {code: ambiguous_notation, says: roll20 or foundry}

- name: /r 3d6!>5 depends on the tabletop
  operation: dice.roll
  request: {expression: /r 3d6!>5}
  error: {code: ambiguous_notation, says: roll20 or foundry}

- name: /r 1d20cs>19 depends on the tabletop
  operation: dice.roll
  request: {expression: /r 1d20cs>19}
  error: {code: ambiguous_notation, says: roll20 or foundry}

- name: /roll 1d20>15 depends on the tabletop
  operation: dice.roll
  request: {expression: /roll 1d20>15}
  error: {code: ambiguous_notation, says: roll20 or foundry}

- name: /r 2d6r1 depends on the tabletop
  operation: dice.roll
  request: {expression: /r 2d6r1}
  error: {code: ambiguous_notation, says: roll20 or foundry}

- name: /r (1d4)d6!>5 depends on the tabletop
  operation: dice.roll
  request: {expression: /r (1d4)d6!>5}
  error: {code: ambiguous_notation, says: roll20 or foundry}

- name: as does such a line of a macro
  operation: dice.inline
  request: {text: /r 3d6!>5}
  error: {code: ambiguous_notation, says: roll20 or foundry}

- name: a line that means the same in each is rolled
  operation: dice.roll
  request: {expression: /r 1d20>=15}
  faces: [15]
  expect: {total: 1}

- name: as is one with a rolled count
  operation: dice.roll
  request: {expression: /r (1d2)d1000kh1}
  faces: [1, 7]
  expect: {total: 7}

- name: and one whose dialect is named
  operation: dice.roll
  request: {expression: /r 1d6!>5, dialect: roll20}
  faces: [5, 1]
  expect: {total: 6}

- name: a query has a default
  operation: dice.roll
  request: {expression: '1d20+?{Bonus|2}'}
  faces: [10]
  expect: {total: 12}

- name: 'and takes an answer, asked once'
  operation: dice.roll
  request: {expression: '?{Dice|1}d6+?{dice}', answers: {DICE: 2}}
  faces: [1, 2]
  expect: {total: 5}

- name: without either it is asked
  operation: dice.roll
  request: {expression: '1d20+?{Bonus}'}
  error: {code: needs_answers, position: 5, question: Bonus, default: null}

- name: as is a list of choices
  operation: dice.roll
  request: {expression: '?{How|Plain, 1d20|Advantage, 2d20kh1}'}
  error: {code: needs_answers, says: 'Plain, Advantage'}

- name: a choice is answered by its label
  operation: dice.roll
  request: {expression: '?{How|Plain, 1d20|Aimed, 1d20+@{me|dex}}', answers: {How: aimed}, variables: {me|dex: 3}}
  faces: [4]
  expect: {total: 7}

- name: and by nothing else
  operation: dice.roll
  request: {expression: '?{How|1|2}d6', answers: {How: 3}}
  error: {code: unknown_name, pointer: /answers}

- name: a choice may ask another question
  operation: dice.roll
  request: {expression: '?{How|Plain, 1|Aimed, ?{Bonus&#124;2&#125;}', answers: {How: Aimed, Bonus: 5}}
  expect: {total: 5}

- name: a misspelt question is refused
  operation: dice.roll
  request: {expression: '1d20+?{Bonus|2}', answers: {Bonsu: 5}}
  error: {code: unknown_name, says: '''Bonus'''}

- name: a saved roll may ask
  operation: dice.roll
  request: {expression: '@hit', variables: {hit: '1d20+?{Бонус}', other: '?{Unused}'}, answers: {бонус: 1}}
  faces: [4]
  expect: {total: 5}

- name: a mistake after a query keeps its place
  operation: dice.roll
  request: {expression: '1d20+?{Bonus|2} 5'}
  error: {code: bad_notation, position: 16}

- name: a macro's rolls keep their places
  operation: dice.inline
  request: {text: '?{Who|Mira} hits [[1d4+?{Bonus|2}]]'}
  faces: [1]
  expect: {text: Mira hits 3, rolls.0.position: 17}

- name: a variable's name may be in any script
  operation: dice.roll
  request: {expression: '1d6+@Сила+@力+@शक्ति+@{größe}', variables: {сила: 1, 力: 2, शक्ति: 3, Größe: 4}}
  faces: [1]
  expect: {text: '1d6 (1) + 1 [Сила] + 2 [力] + 3 [शक्ति] + 4 [größe] = 11'}

- name: and is suggested in it
  operation: dice.roll
  request: {expression: '@сло', variables: {слон: 1}}
  error: {code: unknown_name, says: '''слон'''}
