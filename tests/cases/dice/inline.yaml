- name: each roll is filled in
  operation: dice.inline
  request: {text: '[[1d20+5]] to hit, [[1d8+3]] damage'}
  faces: [12, 4]
  expect:
    text: '17 to hit, 7 damage'
    rolls.*.text: [1d20 (12) + 5 = 17, 1d8 (4) + 3 = 7]
    rolls.*.expression: [1d20+5, 1d8+3]
    rolls.*.position: [0, 19]
    templates: []

- name: 'rolls may nest, hold labels and stand in brackets'
  operation: dice.inline
  request: {text: '[[[[1d2]]d6[fire]]] [[[1d4]] more]'}
  faces: [2, 3, 4, 1]
  expect: {text: '7 [1 more]'}

- name: 'a tiebreak keeps its decimals, and a half is rounded'
  operation: dice.inline
  request: {text: '[[1d20+0.14 &{tracker}]], [[1d6/2]]', dialect: roll20}
  faces: [9, 5]
  expect: {text: '9.14, 2'}

- name: a dot in a variable's name or a label is no decimal
  operation: dice.inline
  request: {text: '[[1d6/2+@bonus.0]] [[1d6/2[p.12]]]', variables: {bonus: [2]}}
  faces: [3, 5]
  expect: {text: 3 2}

- name: a template comes back field by field
  operation: dice.inline
  request:
    text: '&{template:default} {{name=@{who}}} {{To hit=[[{1d20,1d4}kh1]]}} {{crit}}'
    dialect: roll20
    variables: {who: 'A}} {{b=c'}
  faces: [9, 2]
  expect:
    templates.0.name: default
    templates.0.fields.*.name: [name, To hit, crit]
    templates.0.fields.*.value: ['A}} {{b=c', '9', '']

- name: a macro keeps its lines and may have roll commands
  operation: dice.inline
  request: {text: "/em attacks\r\n/r 1d20+1 to hit\r\n[[1d4]]\e damage"}
  faces: [9, 2]
  expect: {text: '/em attacks

    10 to hit

    2  damage'}

- name: foundry's titled roll shows its title
  operation: dice.inline
  request: {text: 'Take [[/r 1d6]]{fire}.', dialect: foundry}
  faces: [3]
  expect: {text: Take 3 fire.}

- name: a mention is no variable
  operation: dice.inline
  request: {text: '@bob takes [[1d6]]'}
  faces: [3]
  expect: {text: '@bob takes 3'}

- name: a mistake is placed in the line before any die is drawn
  operation: dice.inline
  request: {text: '[[1d20]] and [[2d6kj1]]'}
  error: {code: unknown_modifier, pointer: /text, position: 18}

- name: so is a fault in rolling
  operation: dice.inline
  request: {text: 'Take [[6/(1d2-1)]]'}
  faces: [1]
  error: {code: division_by_zero, pointer: /text, position: 8}

- name: a roll must be closed
  operation: dice.inline
  request: {text: '[[1d20] to hit'}
  error: {code: bad_notation, pointer: /text, position: 0, says: ']]'}

- name: a line needs something to roll
  operation: dice.inline
  request: {text: 1d20 to hit}
  error: {code: bad_notation, pointer: /text, says: nothing to roll}

- name: so is a table
  operation: dice.inline
  request: {text: 'You find [[1t[loot]]]', dialect: roll20}
  error: {code: bad_notation, position: 11, says: Rollable tables}

- name: and an ability
  operation: dice.inline
  request: {text: '%{Bob|attack} [[1d6]]'}
  error: {code: bad_notation, position: 0, says: abilities}

- name: and a macro
  operation: dice.inline
  request: {text: '[[1d6]]

    #attack'}
  error: {code: bad_notation, position: 8, says: macros}

- name: a reused roll is not rolled as a number
  operation: dice.inline
  request: {text: '[[1d6]] = $[[0]]'}
  error: {code: bad_notation, position: 10, says: Reusing}

- name: nor is one with a capital letter
  operation: dice.inline
  request: {text: '[[1d6]] $[[0.Computed]]'}
  error: {code: bad_notation, position: 8, says: Reusing a roll}

- name: a whisper is not rolled in the open
  operation: dice.inline
  request: {text: '/w gm [[1d20]]'}
  error: {code: bad_notation, position: 0, says: '`visibility`'}

- name: nor is one in a variable
  operation: dice.inline
  request: {text: '@{wtype}[[1d20]]', variables: {wtype: '/w gm '}}
  error: {code: bad_notation, position: 0, says: '`visibility`'}

- name: nor is one pasted with a tab and a no-break space
  operation: dice.inline
  request: {text: "\t/w\u00a0gm [[1d20]]"}
  error: {code: bad_notation, position: 1, says: '`visibility`'}

- name: a roll command is rolled whatever its spacing
  operation: dice.inline
  request: {text: "[[1d4]]\n/r\u00a01d6\n\t/r 1d8\n/r1d10"}
  faces: [1, 2, 3, 4]
  expect: {rolls.*.total: [1, 2, 3, 4]}

- name: a roll in a variable is not passed over
  operation: dice.inline
  request: {text: 'Hit for @{damage}', variables: {damage: '[[1d6]]'}}
  error: {code: bad_notation, position: 8, says: would not be read}

- name: an unknown variable is placed
  operation: dice.inline
  request: {text: 'Hi @{name} [[1]]'}
  error: {code: unknown_name, pointer: /text, position: 3}

- name: a dollar sign before dice is money
  operation: dice.inline
  request: {text: 'You find $[[2d6]]'}
  faces: [3, 4]
  expect: {text: You find $7}
