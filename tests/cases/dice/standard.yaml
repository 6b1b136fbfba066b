- name: a dropped die stays in the result
  operation: dice.roll
  request: {expression: 4d6kh3}
  faces: [6, 1, 4, 3]
  expect:
    total: 13
    text: '4d6kh3 (6, ~~1~~, 4, 3) = 13'
    terms.0.dice.*.fate: [[kept, highest], [dropped, lowest], [kept], [kept]]
    terms.0.dice.*.value: [6, 0, 4, 3]
    exact: null

- name: a reroll follows the die that it replaces
  operation: dice.roll
  request: {expression: 2d6ro<3}
  faces: [1, 5, 2]
  expect:
    total: 7
    text: '2d6ro<3 (~~1~~, 2, 5) = 7'
    terms.0.dice.*.fate: [[rerolled, lowest], [kept], [kept]]

- name: rerolling until draws in rounds
  operation: dice.roll
  request: {expression: 2d6rr1}
  faces: [1, 1, 1, 4, 5]
  expect: {total: 9, terms.0.dice.*.face: [1, 1, 5, 1, 4]}

- name: the same modifier twice running takes both targets at once
  operation: dice.roll
  request: {expression: 1d6ro1ro2}
  faces: [1, 2]
  expect: {total: 2}

- name: an explosion adds a die
  operation: dice.roll
  request: {expression: 2d6!}
  faces: [6, 2, 6, 3]
  expect:
    total: 17
    text: '2d6! (6!, 6!, 3, 2) = 17'
    terms.0.dice.*.fate: [[kept, exploded, highest], [kept, exploded, highest], [kept], [kept]]

- name: a compounded die is kept or dropped whole
  operation: dice.roll
  request: {expression: 2d6!!kl1}
  faces: [6, 2, 6, 3]
  expect:
    total: 2
    text: '2d6!!kl1 (~~6!+6!+3~~, 2) = 2'
    terms.0.dice.*.fate: [[dropped, exploded, highest], [dropped, exploded, compounded, highest], [dropped, compounded], [kept]]

- name: the first die of a compound carries its value
  operation: dice.roll
  request: {expression: 1d6!!}
  faces: [6, 3]
  expect: {terms.0.dice.*.value: [9, 0], total: 9}

- name: a penetrating die is worth one less but explodes by its face
  operation: dice.roll
  request: {expression: 1d6!p}
  faces: [6, 6, 1]
  expect: {total: 11, text: '1d6!p (6!, 6!→5, 1→0) = 11'}

- name: modifiers belong to their own term
  operation: dice.roll
  request: {expression: 2d6!+1d4!}
  faces: [6, 1, 2, 4, 3]
  expect: {terms.*.total: [9, 7], total: 16}

- name: a modifier is not lost after another
  operation: dice.roll
  request: {expression: 2d20khmin10}
  faces: [3, 7]
  expect: {total: 10, text: '2d20khmin10 (~~3~~, 7→10) = 10'}

- name: odd is counted straight after an explosion
  operation: dice.roll
  request: {expression: 3d6xodd}
  faces: [6, 3, 2, 6, 5]
  expect: {total: 2}

- name: modifiers apply as written
  operation: dice.roll
  request: {expression: 2d6kh1!}
  faces: [6, 6, 2]
  expect: {total: 8}

- name: failures are deducted from successes
  operation: dice.roll
  request: {expression: 4d10cs>=8df=1}
  faces: [9, 1, 8, 5]
  expect: {total: 1, terms.0.dice.*.value: [1, -1, 1, 0], text: '4d10cs>=8df=1 (9✓, 1✗, 8✓, 5) = 1'}

- name: counting takes in the dice that a later explosion adds
  operation: dice.roll
  request: {expression: 2d10cs>=8!}
  faces: [10, 2, 9]
  expect: {total: 2}

- name: a target can be computed
  operation: dice.roll
  request: {expression: 1d20cs<=(10+5)}
  faces: [15]
  expect: {total: 1, terms.*.notation: [1d20cs<=15]}

- name: a rolled count and target are drawn before their dice
  operation: dice.roll
  request: {expression: (1d4)d6kh(1d2)}
  faces: [3, 1, 2, 6, 4]
  expect:
    total: 6
    terms.*.notation: [1d4, 1d2, 3d6kh1]
    text: '(1d4 (3))d6kh(1d2 (1)) (~~2~~, 6, ~~4~~) = 6'

- name: no dice come to nothing
  operation: dice.roll
  request: {expression: 0d6+0d0}
  faces: []
  expect: {total: 0, text: 0d6 () + 0d0 () = 0}

- name: a minus sign applies to the whole term
  operation: dice.roll
  request: {expression: -3d6}
  faces: [1, 2, 3]
  expect: {total: -6, terms.*.total: [6]}

- name: fate dice show minus one to one
  operation: dice.roll
  request: {expression: 3dF}
  faces: [1, 2, 3]
  expect:
    total: 0
    terms.0.dice.*.face: [-1, 0, 1]
    terms.0.dice.*.fate: [[kept, lowest], [kept], [kept, highest]]

- name: a fraction is rounded down once and only at the end
  operation: dice.roll
  request: {expression: 1d6/2+1d6/2-4}
  faces: [3, 4]
  expect: {total: -1, exact: -1/2, text: 1d6 (3) / 2 + 1d6 (4) / 2 - 4 = -1/2 → -1}

- name: decimals are exact
  operation: dice.roll
  request: {expression: (0.1+0.2)*10}
  faces: []
  expect: {total: 3, exact: null}

- name: round takes halves up
  operation: dice.roll
  request: {expression: round(5/2)*10+round(-5/2)}
  faces: []
  expect: {total: 28}

- name: a power binds tighter than a sign and from the right
  operation: dice.roll
  request: {expression: -2^3^2}
  faces: []
  expect: {total: -512}

- name: x multiplies by a number that is no face
  operation: dice.roll
  request: {expression: 3d6x10}
  faces: [1, 2, 3]
  expect: {total: 60}

- name: a sum can be compared
  operation: dice.roll
  request: {expression: 1d20+5>=15}
  faces: [10]
  expect: {total: 1}

- name: bracketed dice can be compared
  operation: dice.roll
  request: {expression: (2d6)>7}
  faces: [3, 4]
  expect: {total: 0}

- name: one kept die can be compared
  operation: dice.roll
  request: {expression: 2d20kh1>=15}
  faces: [3, 15]
  expect: {total: 1}

- name: a group drops every die of a member
  operation: dice.roll
  request: {expression: '{2d6,1d8+1}kh1'}
  faces: [1, 2, 5]
  expect:
    total: 6
    terms.*.total: [0, 5]
    terms.0.dice.*.fate: [[dropped, lowest], [dropped]]
    text: '{~~2d6 (1, 2)~~, 1d8 (5) + 1}kh1 = 6'

- name: a label reaches the terms inside its brackets unless they have their own
  operation: dice.roll
  request: {expression: '(1d6+1d4[cold])[Fire]+1d8'}
  faces: [1, 2, 3]
  expect: {terms.*.label: [Fire, cold, null]}

- name: a comment keeps its case
  operation: dice.roll
  request: {expression: 1d20+6 Dex save}
  faces: [4]
  expect: {total: 10, comment: Dex save, text: '1d20 (4) + 6 = 10 # Dex save'}

- name: a comment cannot forge a second line
  operation: dice.roll
  request: {expression: '1d20 # a

    1d20 (20) = 20‮'}
  faces: [4]
  expect: {text: '1d20 (4) = 4 # a 1d20 (20) = 20'}

- name: variables ignore case and may be dotted
  operation: dice.roll
  request: {expression: 1d20+@STR+@abilities.dex.mod, variables: {str: 3, abilities.dex.mod: -1}}
  faces: [10]
  expect: {total: 12, text: '1d20 (10) + 3 [STR] + -1 [abilities.dex.mod] = 12'}

- name: a variable can be a count and a target
  operation: dice.roll
  request: {expression: '@{pool}d10cs>=@tn', variables: {pool: 2, tn: 7}}
  faces: [7, 6]
  expect: {total: 1, terms.*.notation: [2d10cs>=7]}

- name: sorting changes only the order
  operation: dice.roll
  request: {expression: 3d6sd}
  faces: [2, 6, 4]
  expect: {terms.0.dice.*.face: [6, 4, 2], total: 12}

- name: a repeat gives each roll and a line for each
  operation: dice.repeat
  request: {expression: 2d6kh1, count: 2}
  faces: [1, 2, 6, 3]
  expect: {rolls.*.total: [2, 6], text: '2d6kh1 (~~1~~, 2) = 2

    2d6kh1 (6, ~~3~~) = 6'}
