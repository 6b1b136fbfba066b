- name: Fire 1 costs a point and deals no damage
  operation: stragimen.cast
  request: {character: &mage {name: Mo, strength: 3, agility: 4, mental_acuity: 4, spells: [Fire 1, Fire 2, Fire 3, Force 1, Force 2, Force 3, Telepathy 1, Telepathy 2, Telepathy 3, Healing 1, Light 1, Light 2]}, spell: Fire 1, targets: [&bo {name: Bo, strength: 4, agility: 5, mental_acuity: 4}]}
  expect: {character.mp: 1, targets.0.hp: 5, effects.0.affected: true}
- name: Fire 2 deals 4
  operation: stragimen.cast
  request: {character: *mage, spell: Fire 2, targets: [*bo], distance: 50}
  faces: [6]
  expect: {effects.0.damage: 4, character.mp: 1}
- name: An Agility save halves Fire 2
  operation: stragimen.cast
  request: {character: *mage, spell: Fire 2, targets: [*bo]}
  faces: [5]
  expect: {effects.0.damage: 2, text: "Mo casts Fire 2 on Bo. Bo saves with Agi 5: [5], success. Bo takes 2 damage: HP 3/5."}
- name: Tenacious applies after the save
  operation: stragimen.cast
  request: {character: *mage, spell: Fire 2, targets: [{<<: *bo, hp: 3, advancements: [tenacious]}]}
  faces: [5]
  expect: {targets.0.hp: 1, targets.0.tenacious_used: 0}
- name: Fire 3 burns everyone inside, the caster too, and each saves separately
  operation: stragimen.cast
  request: {character: *mage, spell: Fire 3, targets: [*bo, &ghoul {name: Ghoul, strength: 5, agility: 4, mental_acuity: 3, npc: true, undead: true}], on_self: true}
  faces: [5, 5, 4]
  expect: {effects.*.damage: [1, 2, 1], character.hp: 4}
- name: Force 1 holds up a target that fails its save
  operation: stragimen.cast
  request: {character: *mage, spell: Force 1, targets: [*bo]}
  faces: [5]
  expect: {character.holding: Bo}
- name: A resisted Force 3 still costs its point
  operation: stragimen.cast
  request: {character: *mage, spell: Force 3, targets: [*bo]}
  faces: [4]
  expect: {character.holding: null, character.mp: 1, effects.0.affected: false}
- name: A resisted Force leaves the caster holding its earlier load
  operation: stragimen.cast
  request: {character: {<<: *mage, holding: the key}, spell: Force 3, targets: [*bo]}
  faces: [4]
  expect: {character.holding: the key, effects.0.affected: false}
- name: A willing target does not roll
  operation: stragimen.cast
  request: {character: *mage, spell: Force 3, targets: [*bo], willing: true}
  expect: {character.holding: Bo, effects.0.saved: null}
- name: Force 3 can float its caster
  operation: stragimen.cast
  request: {character: *mage, spell: Force 3, on_self: true}
  expect: {character.holding: Mo}
- name: Force 1 can lift a thing
  operation: stragimen.cast
  request: {character: *mage, spell: Force 1, object: the key}
  expect: {character.holding: the key}
- name: The load falls when the caster is hurt
  operation: stragimen.damage
  request: {character: {<<: *mage, holding: the key}, amount: 1}
  expect: {character.holding: null, text: "Mo takes 1 damage: HP 4/5. Mo lets the key fall."}
- name: Force 2 deals 3 with no save, and Strategist adds nothing
  operation: stragimen.cast
  request: {character: {<<: *mage, advancements: [strategist]}, spell: Force 2, targets: [*bo]}
  expect: {targets.0.hp: 2}
- name: Telepathy 1 reaches 100 feet
  operation: stragimen.cast
  request: {character: *mage, spell: Telepathy 1, distance: 100}
  expect: {character.mp: 1}
- name: Telepathy 1 reaches no further
  operation: stragimen.cast
  request: {character: *mage, spell: Telepathy 1, distance: 101}
  error: {code: out_of_reach, pointer: /distance}
- name: Telepathy 2 works even when it is noticed
  operation: stragimen.cast
  request: {character: *mage, spell: Telepathy 2, targets: [*bo]}
  faces: [4]
  expect: {effects.0.saved: true, effects.0.affected: true}
- name: Telepathy 3 leaves its range to the game master
  operation: stragimen.cast
  request: {character: *mage, spell: Telepathy 3, object: the vault door, distance: 500}
  expect: {character.mp: 1, effects: []}
- name: Healing 1 raises the dying with 3 HP
  operation: stragimen.cast
  request: {character: *mage, spell: Healing 1, targets: [{<<: *bo, hp: 0}]}
  expect: {targets.0.hp: 3, targets.0.status: active}
- name: Healing 1 always harms the undead
  operation: stragimen.cast
  request: {character: *mage, spell: Healing 1, targets: [*ghoul], willing: true}
  expect: {effects.0.damage: 3, effects.0.healed: 0}
- name: Healing 1 needs a touch
  operation: stragimen.cast
  request: {character: *mage, spell: Healing 1, targets: [*bo], distance: 30}
  error: {code: out_of_reach, says: touch}
- name: Light 1 needs no target
  operation: stragimen.cast
  request: {character: *mage, spell: Light 1}
  expect: {character.mp: 1, spell.name: Light 1}
- name: Light 2 rolls one d6 for all the undead that fail, and spares the living
  operation: stragimen.cast
  request: {character: *mage, spell: Light 2, targets: [*ghoul, *bo, *ghoul, *ghoul]}
  faces: [4, 9, 3, 4]
  expect: {effects.*.flees: [4, 0, 0, 4], effects.*.saved: [false, null, true, false]}
- name: The caller's own spell follows its fields
  operation: stragimen.cast
  request: {character: {<<: *mage, spells: [{name: Frost, damage: 5, save: strength}]}, spell: frost, targets: [*bo]}
  faces: [4]
  expect: {effects.0.damage: 2}
- name: A spell without a point is refused
  operation: stragimen.cast
  request: {character: {<<: *mage, mp: 0}, spell: Fire 2, targets: [*bo]}
  error: {code: no_magic_point}
- name: A spell that is not known is refused
  operation: stragimen.cast
  request: {character: *bo, spell: Fire 2}
  error: {code: missing_spell, pointer: /spell}
- name: Only an area takes two targets
  operation: stragimen.cast
  request: {character: *mage, spell: Fire 2, targets: [*bo, *ghoul]}
  error: {code: too_many_targets}
- name: A harmful spell needs a target
  operation: stragimen.cast
  request: {character: *mage, spell: Force 2}
  error: {code: missing_target}
- name: The caster's own sheet is not sent twice
  operation: stragimen.cast
  request: {character: *mage, spell: Healing 1, targets: [*mage]}
  error: {code: duplicate_name, says: on_self}
