- name: a weight is that many sides of one die
  operation: dice.draw
  request: {tables: [{name: T, entries: [{text: a, weight: 3}, {text: never, weight: 0}, b]}], count: 3}
  faces: [1, 3, 4]
  expect: {text: 'a

    a

    b', draws.*.picks.0.entry: [1, 1, 3], drawn: []}

- name: ranges are read against the table's die
  operation: dice.draw
  request:
    tables:
      - {name: T, die: 2d6, entries: [{range: 2-6, text: a}, {range: 7, text: b}, {range: 8+, text: c}]}
    count: 2
  faces: [3, 4, 6, 6]
  expect: {text: 'b

    c', draws.0.picks.0.table_rolls.*.text: ['2d6 (3, 4) = 7']}

- name: 'the die may be left out, and 00 is 100'
  operation: dice.draw
  request: {tables: [{name: T, entries: [{range: 96–00, text: a}, {range: 01 - 95, text: b}]}]}
  faces: [100]
  expect: {text: a, draws.0.picks.0.table_rolls.0.text: 1d100 (100) = 100}

- name: 00 is 0 on a die that starts there
  operation: dice.draw
  request: {tables: [{name: T, die: 1d100-1, entries: [{range: '00', text: a}, {range: 01-99, text: b}]}]}
  faces: [1]
  expect: {text: a}

- name: a die of digits needs only the totals that it can give
  operation: dice.draw
  request: {tables: [{name: T, die: dd66, entries: [{range: 11-36, text: a}, {range: 41-66, text: b}]}]}
  faces: [4, 1]
  expect: {text: b}

- name: a variable may move the die
  operation: dice.draw
  request:
    tables:
      - {name: T, die: 1d6+@luck, entries: [{range: 0 or less, text: a}, {range: 1 to 6, text: b}, {range: 7 or more, text: c}]}
    variables: {luck: 2}
  faces: [5]
  expect: {text: c}

- name: entries roll dice and call tables from left to right
  operation: dice.draw
  request:
    tables:
      - {name: Loot, entries: ['[[2d6]] {the gems} and [[1d4]] keys']}
      - {name: Gems, entries: [opals, rubies]}
  faces: [1, 3, 4, 2, 2]
  expect:
    text: 7 rubies and 2 keys
    draws.0.picks.*.table: [Loot, Gems]
    draws.0.picks.0.rolls.*.total: [7, 2]

- name: any table may be the one drawn on
  operation: dice.draw
  request: {tables: [{name: A, entries: [a]}, {name: B, entries: [b]}], table: b}
  faces: [1]
  expect: {text: b}

- name: 'a deck loses what is drawn, copy by copy'
  operation: dice.draw
  request: {tables: [{name: T, deck: true, entries: [{text: a, weight: 2}, b]}], count: 3}
  faces: [1, 1, 1]
  expect: {text: 'a

    a

    b', drawn: [{table: T, entries: [1, 1, 2]}]}

- name: and goes on from an earlier call
  operation: dice.draw
  request: {tables: [{name: T, deck: true, entries: [a, b, c]}], drawn: [{table: T, entries: [1]}]}
  faces: [1]
  expect: {text: b, drawn.0.entries: [1, 2]}

- name: a deck with ranges rolls again for an entry that is gone
  operation: dice.draw
  request:
    tables:
      - {name: T, deck: true, entries: [{range: 1-3, text: a}, {range: 4, text: b}]}
    count: 2
  faces: [1, 2, 4]
  expect: {text: 'a

    b', draws.1.picks.0.table_rolls.*.total: [2, 4]}

- name: a deck cannot give more than it has
  operation: dice.draw
  request: {tables: [{name: T, deck: true, entries: [a, b]}], count: 3}
  error: {code: deck_empty, pointer: /count, says: 2 entries left}

- name: a called deck can run out
  operation: dice.draw
  request: {tables: [{name: A, entries: ['{B}{B}']}, {name: B, deck: true, entries: [b]}]}
  faces: [1, 1]
  error: {code: deck_empty, pointer: /tables/1}

- name: an entry cannot be gone twice
  operation: dice.draw
  request: {tables: [{name: T, deck: true, entries: [a, b]}], drawn: [{table: T, entries: [1, 1]}]}
  error: {code: out_of_range, pointer: /drawn/0/entries/1}

- name: only a deck loses entries
  operation: dice.draw
  request: {tables: [{name: T, entries: [a]}], drawn: [{table: T, entries: [1]}]}
  error: {code: not_a_deck}

- name: a gap is refused
  operation: dice.draw
  request: {tables: [{name: T, entries: [{range: 1-2, text: a}, {range: 4-6, text: b}]}]}
  error: {code: table_gap, pointer: /tables/0/entries, says: give 3}

- name: so is one at the top
  operation: dice.draw
  request: {tables: [{name: T, die: 2d6, entries: [{range: 2-11, text: a}]}]}
  error: {code: table_gap, says: give 12}

- name: an overlap is refused
  operation: dice.draw
  request: {tables: [{name: T, entries: [{range: 3-6, text: a}, {range: 1-3, text: b}]}]}
  error: {code: table_overlap, pointer: /tables/0/entries/1/range, says: Entries 1 and 2 both cover 3}

- name: a range that the die never gives is refused
  operation: dice.draw
  request: {tables: [{name: T, die: dd66, entries: [{range: 11-16, text: a}, {range: 17-20, text: b}, {range: 21+, text: c}]}]}
  error: {code: out_of_range, pointer: /tables/0/entries/1/range, says: from 11 to 66}

- name: ranges that start at 2 need their die
  operation: dice.draw
  request: {tables: [{name: T, entries: [{range: 2-12, text: a}]}]}
  error: {code: missing_field, pointer: /tables/0/die}

- name: a range must be one
  operation: dice.draw
  request: {tables: [{name: T, entries: [{range: '1/2', text: a}]}]}
  error: {code: bad_notation, says: not a range}

- name: and run forwards
  operation: dice.draw
  request: {tables: [{name: T, entries: [{range: 6-1, text: a}]}]}
  error: {code: out_of_range, says: backwards}

- name: an exploding die cannot be checked
  operation: dice.draw
  request: {tables: [{name: T, die: 1d6!, entries: [{range: 1+, text: a}]}]}
  error: {code: out_of_range, pointer: /tables/0/die}

- name: weights and ranges do not mix
  operation: dice.draw
  request: {tables: [{name: T, entries: [{text: a, range: 1}, b]}]}
  error: {code: mixed_table, pointer: /tables/0/entries/1}

- name: some weight must be above 0
  operation: dice.draw
  request: {tables: [{name: T, entries: [{text: a, weight: 0}]}]}
  error: {code: out_of_range}

- name: a cycle is refused
  operation: dice.draw
  request:
    tables:
      - {name: A, entries: [a, '{B}']}
      - {name: B, entries: ['{C}']}
      - {name: C, entries: ['see {A}']}
  error:
    code: table_cycle
    pointer: /tables/0/entries/1
    position: 0
    says: '''B'' → ''C'' → ''A'' → ''B'''

- name: so is a table that can only call itself
  operation: dice.draw
  request: {tables: [{name: A, entries: ['{a}']}]}
  error: {code: table_cycle}

- name: an unknown table gets the nearest name
  operation: dice.draw
  request: {tables: [{name: A, entries: ['{Gem}']}, {name: Gems, entries: [g]}]}
  error: {code: unknown_name, pointer: /tables/0/entries/0, position: 0, says: 'Did you mean ''Gems''?'}

- name: two tables cannot share a name
  operation: dice.draw
  request: {tables: [{name: A, entries: [a]}, {name: a, entries: [b]}]}
  error: {code: duplicate_name}

- name: a mistake in an entry that is not drawn is found
  operation: dice.draw
  request: {tables: [{name: A, entries: [a, {text: 'x [[1d]]'}]}]}
  error: {code: bad_notation, pointer: /tables/0/entries/1/text, position: 6}
