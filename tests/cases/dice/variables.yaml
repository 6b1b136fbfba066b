- name: a variable may hold dice
  operation: dice.roll
  request: {expression: 1d8+@sneak, variables: {sneak: 3d6}}
  faces: [1, 2, 3, 4]
  expect: {total: 10, text: '1d8 (1) + 3d6 (2, 3, 4) [sneak] = 10'}

- name: or a die that takes a count and modifiers
  operation: dice.roll
  request: {expression: '2@{die}kh1[ki]', variables: {die: d6}}
  faces: [2, 5]
  expect: {text: '2d6kh1 (~~2~~, 5) [die] [ki] = 5', terms.0.label: ki}

- name: whose count may be a variable too
  operation: dice.roll
  request: {expression: '@n@die', variables: {n: 2, die: D8}}
  faces: [2, 8]
  expect: {total: 10}

- name: a count cannot join one that is already there
  operation: dice.roll
  request: {expression: 2@dice, variables: {dice: 1d6}}
  error: {code: bad_notation, position: 1, says: can follow a count}

- name: a die in place of sides could mean two things
  operation: dice.roll
  request: {expression: 1d@die, variables: {die: d6}}
  error: {code: ambiguous_notation, position: 2, says: 1@die}

- name: dice in place of a count are rolled first
  operation: dice.roll
  request: {expression: '@{n}d10', variables: {n: 1d4}}
  faces: [2, 7, 8]
  expect: {total: 15}

- name: avrae keeps from a variable's dice through brackets
  operation: dice.roll
  request: {expression: (@pool)kh3, dialect: avrae, variables: {pool: 4d6}}
  faces: [1, 2, 3, 4]
  expect: {total: 9, text: '4d6kh3 (~~1~~, 2, 3, 4) [pool] = 9'}

- name: a d after a variable's dice could drop some or be a die
  operation: dice.roll
  request: {expression: '@{pool}d1', dialect: roll20, variables: {pool: 4d6}}
  error: {code: ambiguous_notation, position: 7, says: '@{pool}dl1'}

- name: a sum stays one value
  operation: dice.roll
  request: {expression: '@damage*2', variables: {damage: 1d6+2}}
  faces: [3]
  expect: {total: 10, text: '(1d6 (3) + 2) [damage] × 2 = 10'}

- name: a negative variable is shown in brackets under a power
  operation: dice.roll
  request: {expression: '@a^2+@b^2', variables: {a: -3, b: -1d4}}
  faces: [2]
  expect: {text: '(-3 [a]) ^ 2 + (-1d4 (2) [b]) ^ 2 = 13'}

- name: a variable cannot close a bracket
  operation: dice.roll
  request: {expression: (1+@x)*2, variables: {x: 1)+(1}}
  error: {code: bad_notation, position: 3, says: '''x'' holds'}

- name: nor comment out what follows
  operation: dice.roll
  request: {expression: '@x+5', variables: {x: '1d6 # fire'}}
  error: {code: bad_notation, position: 0}

- name: nor be a modifier
  operation: dice.roll
  request: {expression: 1d20+@x, variables: {x: kh1}}
  error: {code: bad_notation, position: 5}

- name: a decimal is exact
  operation: dice.roll
  request: {expression: 1d20+@init, variables: {init: 2.14}}
  faces: [15]
  expect: {text: '1d20 (15) + 2.14 [init] = 17.14 → 17'}

- name: a sign and a blank are read as sheets write them
  operation: dice.roll
  request: {expression: '@a+@b', variables: {a: '+3', b: ''}}
  expect: {total: 3}

- name: objects and lists give dotted names
  operation: dice.roll
  request:
    expression: '@abilities.dex.mod+@parts.1'
    variables: {abilities: {dex: {mod: 3, label: Dexterity, save: null}}, parts: [true, 4]}
  expect: {total: 7}

- name: a name cannot be given twice
  operation: dice.roll
  request: {expression: '@a.b', variables: {a.b: 1, a: {b: 2}}}
  error: {code: repeated_key, pointer: /variables}

- name: true is no number
  operation: dice.roll
  request: {expression: 1+@raging, variables: {raging: true}}
  error: {code: bad_notation, position: 2, says: holds 'true'}

- name: a variable may use another
  operation: dice.roll
  request: {expression: '@attack', variables: {attack: 1d20+@prof, prof: 2}}
  faces: [5]
  expect: {total: 7}

- name: but not itself
  operation: dice.roll
  request: {expression: 1+@a, variables: {a: '@b', b: '@A'}}
  error: {code: endless_loop, position: 2, says: refers to itself}

- name: variables cannot multiply one another without end
  operation: dice.roll
  request:
    expression: '@a'
    variables: {a: '@b+@b+@b+@b+@b+@b+@b+@b+@b+@b', b: '@c+@c+@c+@c+@c+@c+@c+@c+@c+@c', c: '@d+@d+@d+@d+@d+@d+@d+@d+@d+@d', d: 1+1+1+1+1+1+1+1+1+1}
  error: {code: out_of_range, position: 0, says: '10,000'}

- name: a fault in rolling a variable is placed at its name
  operation: dice.roll
  request: {expression: 1+@x, variables: {x: 1+1+1+6/(1d2-1)}}
  faces: [1]
  error: {code: division_by_zero, position: 2}

- name: so is one in a computed term
  operation: dice.roll
  request: {expression: 1+@x, variables: {x: 1+1+1+(1d2-2)d6}}
  faces: [1]
  error: {code: out_of_range, position: 2}
