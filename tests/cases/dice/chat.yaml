- name: advantage is not lost at the end of a comment
  operation: dice.roll
  request: {expression: 1d20+5 stealth adv}
  error: {code: ambiguous_notation, position: 15, says: 2d20kh1}

- name: nor by adding two d20s
  operation: dice.roll
  request: {expression: 2d20+5 with advantage}
  error: {code: ambiguous_notation, position: 12}

- name: advantage may describe a keep
  operation: dice.roll
  request: {expression: 2d20kh1 with advantage}
  faces: [3, 9]
  expect: {total: 9, comment: with advantage}

- name: or be an aside about damage
  operation: dice.roll
  request: {expression: 3d6 sneak attack with advantage}
  faces: [1, 2, 3]
  expect: {total: 6}

- name: a drop in brackets is not lost
  operation: dice.roll
  request: {expression: 4d6 (drop lowest)}
  error: {code: ambiguous_notation, position: 5, says: 4d6dl1}

- name: but may describe a keep
  operation: dice.roll
  request: {expression: 4d6kh3 drop lowest}
  faces: [1, 2, 3, 4]
  expect: {total: 9, comment: drop lowest}

- name: taking the high ground is prose
  operation: dice.roll
  request: {expression: 1d20 take the high ground}
  faces: [4]
  expect: {total: 4}

- name: a reroll in words is not lost
  operation: dice.roll
  request: {expression: 2d6 reroll ones}
  error: {code: ambiguous_notation, position: 4}

- name: nor is an explosion
  operation: dice.roll
  request: {expression: 3d6 exploding}
  error: {code: ambiguous_notation, position: 4}

- name: an exploding barrel is prose
  operation: dice.roll
  request: {expression: 1d6 exploding barrel}
  faces: [4]
  expect: {total: 4}

- name: rounding up in words is not lost
  operation: dice.roll
  request: {expression: 1d6/2 (round up)}
  error: {code: ambiguous_notation, says: ceil}

- name: nor is a minimum
  operation: dice.roll
  request: {expression: 1d4-1 (minimum 1)}
  error: {code: ambiguous_notation, says: 'max(1, 1d4-1)'}

- name: nor is halving
  operation: dice.roll
  request: {expression: 8d6 halved}
  error: {code: ambiguous_notation, says: 8d6/2}

- name: nor is a bonus
  operation: dice.roll
  request: {expression: 1d20 plus str}
  error: {code: bad_notation, position: 5}

- name: nor is a named bonus after a word
  operation: dice.roll
  request: {expression: 1d20 attack +dex}
  error: {code: bad_notation, position: 12}

- name: nor is a repeat
  operation: dice.roll
  request: {expression: 3d6 six times}
  error: {code: ambiguous_notation, says: '`repeat`'}

- name: anything goes after a hash
  operation: dice.roll
  request: {expression: '1d20 # with advantage'}
  faces: [4]
  expect: {total: 4}

- name: a count before a hash is not a total
  operation: dice.roll
  request: {expression: 6#4d6kh3}
  error: {code: ambiguous_notation, position: 0, says: '`repeat`'}

- name: a count before an x could repeat or multiply
  operation: dice.roll
  request: {expression: 6x 4d6kh3}
  error: {code: ambiguous_notation, position: 0}

- name: avrae's repeat command is pointed to repeat
  operation: dice.roll
  request: {expression: '!rr 6 4d6kh3', dialect: avrae}
  error: {code: ambiguous_notation, says: '`repeat`'}

- name: a hidden roll is not made in the open
  operation: dice.roll
  request: {expression: /gmroll 1d20, dialect: roll20}
  error: {code: bad_notation, says: '`visibility`'}

- name: a space before a number may be a missing plus
  operation: dice.roll
  request: {expression: 2d20kh 5}
  error: {code: ambiguous_notation, position: 4, says: 2d20kh+5}

- name: so may one after an explosion
  operation: dice.roll
  request: {expression: 1d6! 2 damage}
  error: {code: ambiguous_notation, position: 3, says: 1d6!+2}

- name: a stray d does not drop the die
  operation: dice.roll
  request: {expression: 1d20 d}
  error: {code: ambiguous_notation, position: 5}

- name: a critical range is not read as a count
  operation: dice.roll
  request: {expression: 1d20cs>19+5}
  error: {code: ambiguous_notation, position: 4, says: roll20}

- name: an operator typed as an emoji does not begin a comment
  operation: dice.roll
  request: {expression: 1d20 ➕ 5 ➖ 4 ➗ 2}
  faces: [10]
  expect: {total: 13, comment: null}

- name: a round thousand may have its comma
  operation: dice.roll
  request: {expression: '1d4 x 1,000 gp'}
  faces: [2]
  expect: {total: 2000, comment: gp}

- name: another comma could join or part two numbers
  operation: dice.roll
  request: {expression: '(1d6*1,500)'}
  error: {code: ambiguous_notation, position: 6}

- name: d00 is a percentile die
  operation: dice.roll
  request: {expression: d00}
  faces: [100]
  expect: {total: 100}

- name: punctuation may lead into a comment
  operation: dice.roll
  request: {expression: '1d20+5, stealth'}
  faces: [2]
  expect: {total: 7, comment: stealth}

- name: or end a sentence
  operation: dice.roll
  request: {expression: 1d20+5.}
  faces: [2]
  expect: {total: 7, comment: null}

- name: a comment may open with an ordinal
  operation: dice.roll
  request: {expression: 1d6 3rd level}
  faces: [2]
  expect: {comment: 3rd level}

- name: code marks and a bare command are passed over
  operation: dice.roll
  request: {expression: '`roll 1d20` hit'}
  faces: [2]
  expect: {text: '1d20 (2) = 2 # hit'}

- name: foundry's inline roll has a title
  operation: dice.roll
  request: {expression: '[[/r 1d20+5]]{Attack}', dialect: foundry}
  faces: [2]
  expect: {total: 7, comment: Attack}

- name: roll20's tracker option is passed over
  operation: dice.roll
  request: {expression: '[[1d20+5 &{tracker}]]', dialect: roll20}
  faces: [2]
  expect: {total: 7}

- name: roll20's backslash begins a comment
  operation: dice.roll
  request: {expression: 1d20 \ +5 if flanking, dialect: roll20}
  faces: [2]
  expect: {total: 2}

- name: roll20 takes a label before its term
  operation: dice.roll
  request: {expression: '1d20+[str]3', dialect: roll20}
  faces: [2]
  expect: {text: '1d20 (2) + 3 [str] = 5'}

- name: a stat block's average is explained
  operation: dice.roll
  request: {expression: 7 (2d6)}
  error: {code: bad_notation, position: 2, says: average}

- name: another language's die is explained
  operation: dice.roll
  request: {expression: 2W6}
  error: {code: bad_notation, position: 1, says: with a d}

- name: an unknown function gets the list
  operation: dice.roll
  request: {expression: sqrt(1d6)}
  error: {code: bad_notation, position: 0, says: 'floor, ceil'}

- name: a hyphen may be part of a variable's name
  operation: dice.roll
  request: {expression: '@str-mod', variables: {str: 1, str-mod: 4}}
  expect: {total: 4}

- name: and is otherwise a minus sign
  operation: dice.roll
  request: {expression: '@str-1', variables: {str: 3}}
  expect: {total: 2}
