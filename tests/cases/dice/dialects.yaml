- name: roll20 includes the target in > and <
  operation: dice.roll
  request: {expression: 4d6>3f<1, dialect: roll20}
  faces: [3, 2, 1, 6]
  expect: {total: 1}

- name: roll20 rerolls until with r
  operation: dice.roll
  request: {expression: 1d6r<2, dialect: roll20}
  faces: [2, 1, 3]
  expect: {total: 3}

- name: roll20 explodes before it keeps
  operation: dice.roll
  request: {expression: 2d6k1!, dialect: roll20}
  faces: [6, 6, 1, 2]
  expect: {total: 6}

- name: roll20 only marks with cs and cf
  operation: dice.roll
  request: {expression: 2d20cs>19cf1, dialect: roll20}
  faces: [19, 1]
  expect:
    total: 20
    terms.0.dice.*.fate: [[kept, critical], [kept, fumble, lowest]]
    text: '2d20cs>19cf1 (19↑, 1↓) = 20'

- name: roll20 pools the dice of a lone member
  operation: dice.roll
  request: {expression: '{2d6+2d8+1}k2', dialect: roll20}
  faces: [6, 1, 2, 7]
  expect: {total: 14, terms.*.total: [6, 7], text: '{2d6 (6, ~~1~~) + 2d8 (~~2~~, 7) + 1}k2 = 14'}

- name: roll20 adds the bonus to each die that it tests
  operation: dice.roll
  request: {expression: '{3d20+5}>21', dialect: roll20}
  faces: [16, 15, 20]
  expect: {total: 2, terms.0.dice.*.value: [1, 0, 1]}

- name: an inline roll in a group is one number
  operation: dice.roll
  request: {expression: '{[[3d6]]}<12', dialect: roll20}
  faces: [4, 5, 6]
  expect: {total: 0}

- name: so it can be the bonus of a tested die
  operation: dice.roll
  request: {expression: '{1d20+[[1d4]]}>15', dialect: roll20}
  faces: [13, 2]
  expect: {total: 1}

- name: roll20 tests the totals of several members
  operation: dice.roll
  request: {expression: '{2d6,1d8}>7', dialect: roll20}
  faces: [3, 4, 6]
  expect: {total: 1, terms.0.dice.*.fate: [[kept, success], [kept, success]]}

- name: roll20 tests a total in double braces
  operation: dice.roll
  request: {expression: '{{2d6}}>7', dialect: roll20}
  faces: [3, 4]
  expect: {total: 1}

- name: roll20 takes an inline roll as a count
  operation: dice.roll
  request: {expression: '[[1d4]]d6', dialect: roll20}
  faces: [2, 3, 4]
  expect: {total: 7}

- name: roll20 rounds a computed count
  operation: dice.roll
  request: {expression: (5/2)d6, dialect: roll20}
  faces: [1, 1, 1]
  expect: {total: 3}

- name: roll20 gives a remainder the sign of its left side
  operation: dice.roll
  request: {expression: (1d4-4)%2, dialect: roll20}
  faces: [1]
  expect: {total: -1}

- name: foundry rerolls once with r
  operation: dice.roll
  request: {expression: 1d6r1, dialect: foundry}
  faces: [1, 1]
  expect: {total: 1}

- name: foundry caps rerolls
  operation: dice.roll
  request: {expression: 3d6r1=1, dialect: foundry}
  faces: [1, 1, 4, 5]
  expect: {total: 10}

- name: foundry caps explosions
  operation: dice.roll
  request: {expression: 1d6x2=6, dialect: foundry}
  faces: [6, 6, 6]
  expect: {total: 18}

- name: foundry explodes once with xo
  operation: dice.roll
  request: {expression: 1d6xo, dialect: foundry}
  faces: [6, 6]
  expect: {total: 12}

- name: foundry applies a repeated modifier twice
  operation: dice.roll
  request: {expression: 1d6r1r2, dialect: foundry}
  faces: [1, 2, 5]
  expect: {total: 5}

- name: foundry subtracts the faces of failures
  operation: dice.roll
  request: {expression: 3d6sf<3, dialect: foundry}
  faces: [2, 5, 1]
  expect: {total: 2}

- name: foundry fails every other die with a bare df
  operation: dice.roll
  request: {expression: 3d6cs>4df, dialect: foundry}
  faces: [5, 4, 1]
  expect: {total: -1}

- name: foundry gives the margin over a target
  operation: dice.roll
  request: {expression: 3d6ms>12, dialect: foundry}
  faces: [6, 5, 4]
  expect: {total: 3}

- name: foundry gives the margin under a target
  operation: dice.roll
  request: {expression: 3d6ms<12, dialect: foundry}
  faces: [1, 2, 3]
  expect: {total: 6}

- name: foundry counts even dice
  operation: dice.roll
  request: {expression: 3d6even, dialect: foundry}
  faces: [2, 3, 4]
  expect: {total: 2}

- name: foundry tests the total of a lone member
  operation: dice.roll
  request: {expression: '{2d6+1}cs>7', dialect: foundry}
  faces: [3, 4]
  expect: {total: 1}

- name: avrae keeps by face with k
  operation: dice.roll
  request: {expression: 4d6k3, dialect: avrae}
  faces: [3, 6, 3, 1]
  expect: {total: 6}

- name: avrae joins two keeps
  operation: dice.roll
  request: {expression: 4d6kh1kl1, dialect: avrae}
  faces: [3, 6, 2, 4]
  expect: {total: 8}

- name: avrae explodes only one die with ra
  operation: dice.roll
  request: {expression: 2d6ra6, dialect: avrae}
  faces: [6, 6, 6]
  expect: {total: 18}

- name: avrae rerolls by rank
  operation: dice.roll
  request: {expression: 3d6rol1, dialect: avrae}
  faces: [4, 2, 5, 6]
  expect: {total: 15}

- name: avrae looks through brackets
  operation: dice.roll
  request: {expression: (3d6)kh1, dialect: avrae}
  faces: [1, 5, 2]
  expect: {total: 5}

- name: avrae reads d% as a tens die
  operation: dice.roll
  request: {expression: 2d%, dialect: avrae}
  faces: [3, 0]
  expect: {terms.0.dice.*.face: [30, 0], total: 30}

- name: avrae rounds toward zero
  operation: dice.roll
  request: {expression: (1d4-4)/2, dialect: avrae}
  faces: [1]
  expect: {total: -1, exact: -3/2}

- name: avrae floors with //
  operation: dice.roll
  request: {expression: (1d4-4)//2, dialect: avrae}
  faces: [1]
  expect: {total: -2}

- name: avrae compares the sum
  operation: dice.roll
  request: {expression: 2d6>=7, dialect: avrae}
  faces: [3, 4]
  expect: {total: 1}

- name: roll20 rerolls a die that an explosion added
  operation: dice.roll
  request: {expression: 1d6r1!, dialect: roll20}
  faces: [6, 1, 6, 2]
  expect: {text: '1d6r1! (6!, ~~1~~, 6!, 2) = 14'}

- name: roll20 explodes a die that a reroll added
  operation: dice.roll
  request: {expression: 1d6!r1, dialect: roll20}
  faces: [1, 6, 2]
  expect: {total: 8}

- name: roll20 takes one from a penetrating die after its reroll
  operation: dice.roll
  request: {expression: 1d6!pr1, dialect: roll20}
  faces: [6, 1, 2]
  expect: {total: 7}

- name: roll20 sees a loop that a reroll and an explosion make together
  operation: dice.roll
  request: {expression: 1d2r1!, dialect: roll20}
  error: {code: endless_loop}

- name: foundry flips coins
  operation: dice.roll
  request: {expression: 3dc, dialect: foundry}
  faces: [1, 2, 2]
  expect: {total: 2}

- name: foundry deducts the failures that it has counted
  operation: dice.roll
  request: {expression: 3d6cf<3df=1, dialect: foundry}
  faces: [1, 2, 6]
  expect: {total: -2}

- name: foundry would keep one die for a count of 0
  operation: dice.roll
  request: {expression: 4d6kh0, dialect: foundry}
  error: {code: ambiguous_notation, position: 3}

- name: foundry would add exploded faces to a count
  operation: dice.roll
  request: {expression: 4d6cs>3x, dialect: foundry}
  error: {code: ambiguous_notation, position: 7}

- name: foundry would forget the first of two counts
  operation: dice.roll
  request: {expression: 5d10cs>=8cs=10, dialect: foundry}
  error: {code: bad_notation, position: 9}

- name: foundry would test the face under a clamp
  operation: dice.roll
  request: {expression: 4d6min3cs>=3, dialect: foundry}
  error: {code: ambiguous_notation, position: 7}

- name: which is harmless when the clamp cannot change the test
  operation: dice.roll
  request: {expression: 2d6min2cs>4, dialect: foundry}
  faces: [1, 5]
  expect: {total: 1}
