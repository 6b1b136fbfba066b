- name: the rulebook's Zed gets levels 3, 4, 4 and 5
  operation: 1x.generate
  request:
    name: Zed
    genre: occult horror
    extras: [Criminal contacts, Knife fighting, Forteana, Fetishism]
    flaws: []
    sex: male
    age: 31
    occupation: criminal
    looks: Shifty
    gear: []
    wants: ""
  faces: [1, 3, 4, 5, 1]
  expect:
    characters.0.text: >-
      Zed, male human criminal, aged 31. Shifty. Extras: Criminal contacts 3, Knife fighting 4, Forteana 4,
      Fetishism 5. Weapons: knife +1. Base survival 6, damage 0.

- name: an archetype keeps its extras and takes given levels and additions
  operation: 1x.generate
  request: {archetype: the  ROGUE, extras: [{name: dagger, level: 7}, {name: Juggling, level: 2}]}
  seed: a
  expect:
    characters.0.extras.*.name: [Dagger, Shadow, Cut purse, Threaten, Juggling]
    characters.0.extras.0.level: 7
    characters.0.extras.4.level: 2
    characters.0.flaws.*.name: [Disrespectful]

- name: either spelling finds the sorceror's lackey
  operation: 1x.generate
  request: {archetype: "Sorcerer's Lackey"}
  seed: a
  expect: {characters.0.archetype: Sorcerors Lackey}

- name: a vampire keeps its weaknesses beside given flaws
  operation: 1x.generate
  request: {archetype: Vampire Lord, flaws: [Vain]}
  seed: a
  expect: {characters.0.flaws.*.name: [Vain, Vampire weaknesses], characters.0.undead: true}

- name: a given name is numbered from the second character on
  operation: 1x.generate
  request: {name: Guard, count: 3, weapon: spear, armour: none}
  seed: a
  expect:
    characters.*.name: [Guard, Guard 2, Guard 3]
    characters.*.weapon.bonus: [3, 3, 3]
    characters.*.armour: [null, null, null]

- name: an unknown archetype is refused with the nearest
  operation: 1x.generate
  request: {archetype: rouge}
  error: {code: unknown_name, pointer: /archetype, says: "Did you mean 'Rogue'?"}

- name: the rulebook's level 5 falls on a 1 and rises on a 5 or 6
  operation: 1x.develop
  request:
    character:
      name: Zed
      extras:
        [{name: a, level: 5}, {name: b, level: 5}, {name: c, level: 5},
         {name: d, level: 5}, {name: e, level: 5}, {name: f, level: 5}]
  faces: [1, 2, 3, 4, 5, 6]
  expect: {character.extras.*.level: [4, 5, 5, 5, 6, 6]}

- name: development rounds half down and stops at 7
  operation: 1x.develop
  request:
    character:
      name: Zed
      extras: [{name: a, level: 3}, {name: b, level: 6}, {name: c, level: 7}, {name: d, level: 7}]
  faces: [1, 2, 3, 6]
  expect: {character.extras.*.level: [3, 5, 7, 7]}

- name: the rulebook's Zed comes out of hospital with romance novels at 3
  operation: 1x.gain_extra
  request: {character: Zed, extra: Barbara Cartland novels}
  faces: [1]
  expect: {character.text: "Zed. Extras: Barbara Cartland novels 3. Base survival 6, damage 0."}

- name: an extra cannot be gained twice
  operation: 1x.gain_extra
  request: {character: {name: Zed, extras: [{name: Tough, level: 3}]}, extra: TOUGH}
  error: {code: duplicate_name, pointer: /extra/name}

- name: Blackwart's cast is as printed
  operation: 1x.blackwart
  request: {guards: 1, shamblers: 2}
  seed: a
  expect:
    vemnon.character.weapon.bonus: 2
    vemnon.character.undead: false
    vemnon.character.flaws.*.name: [Taint]
    volmar.character.weapon.name: cleaver
    vimia.character.extras.*.name: [Immunity, No fear, Junk fighter, Unstoppable]
    guards.*.character.destroyed_on_failure: [true]
    shamblers.*.character.weapon: [null, null]
    shamblers.*.tactics.capture: [true, true]
- name: A player may roll 2D3 for the number of extras first
  operation: 1x.extra_count
  request: {name: Zed}
  faces: [2, 5]
  expect: {count: 4, text: "Zed has 4 extras (2D3: 1 + 3)."}
- name: An occupation that is also an extra's name carries none of its rules
  operation: 1x.generate
  request: {occupation: Unstoppable}
  seed: a
  expect: {characters.0.extras.0.name: Unstoppable, characters.0.extras.0.effects: []}
- name: The house rules give the genre
  operation: 1x.generate
  request: {archetype: any, house_rules: {genre: occult_horror}}
  seed: a
  expect: {characters.0.genre: occult_horror}
- name: A misspelt archetype in the house rules is refused
  operation: 1x.generate
  request: {house_rules: {player_archetypes: [Rouge]}}
  error: {code: unknown_name, pointer: /house_rules/player_archetypes/0, says: Rogue}
- name: A Zombie Victim is undead, and so can be banished
  operation: 1x.generate
  request: {archetype: Zombie Victim}
  seed: a
  expect: {characters.0.undead: true, characters.0.filled_undead: null, characters.0.destroyed_on_failure: false}
- name: In fantasy it is one of Blackwart's zombies
  operation: 1x.generate
  request: {archetype: Zombie Victim, genre: fantasy}
  seed: a
  expect: {characters.0.race: zombie, characters.0.occupation: villager, characters.0.undead: true, characters.0.destroyed_on_failure: true}
- name: One who is said to be human is still alive
  operation: 1x.generate
  request: {archetype: Zombie Victim, race: human}
  seed: a
  expect: {characters.0.undead: false}
