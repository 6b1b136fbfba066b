- name: A stat is the middle of three dice plus one, and the rulebook's assassin follows from hers
  operation: stragimen.generate
  request: {name: Ada, backgrounds: [knowledge of poison, assassin], items: [], age: 26, looks: "", wants: ""}
  faces: [2, 1, 4, 4, 4, 6, 1, 2, 2, 7]
  expect:
    characters.0.strength: 3
    characters.0.agility: 5
    characters.0.mental_acuity: 3
    characters.0.magic: 2
    characters.0.hp: 5
    characters.0.max_hp: 5
    characters.0.slots: 4
    characters.0.level: 0
    characters.0.backgrounds.*.knowledge: [true, false]
    text: "Ada, aged 26. Str 3, Agi 5, Men 3, Mag 2 (2 MP). HP 5/5. Backgrounds: Knowledge of Poison, Assassin. Slots 0/4. 7 gold."
- name: The lowest stats give Magic 7, 4 HP, 4 slots and 2 Backgrounds, and a Background drawn twice passes to the next
  operation: stragimen.generate
  request: {items: []}
  faces: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 22, 22, 1]
  expect:
    characters.0.name: Adel Ashdown
    characters.0.magic: 7
    characters.0.hp: 4
    characters.0.slots: 4
    characters.0.backgrounds.*.name: [Minstrel, Priest]
- name: The highest stats give no Magic, 6 HP, 6 slots and 4 Backgrounds, and entered stats draw no dice
  operation: stragimen.generate
  request: {strength: 7, agility: 7, mental_acuity: 7, name: Max, items: []}
  faces: [1, 2, 3, 4, 1]
  expect:
    characters.0.magic: 0
    characters.0.hp: 6
    characters.0.slots: 6
    characters.0.backgrounds.*.name: [Archer, Assassin, Bandit, Bodyguard]
- name: A fighter starts with the weapon of the trade, armour and the other trade's Tool
  operation: stragimen.generate
  request: {strength: 3, agility: 4, mental_acuity: 2, name: Kay, backgrounds: [burglar, knight]}
  faces: [1, 1, 1]
  expect: {characters.0.items.*.name: [sword, leather armour, crowbar], characters.0.hp: 6}
- name: A given name is numbered from the second character on
  operation: stragimen.generate
  request: {name: Guard, count: 3, npc: true}
  seed: guards
  expect: {characters.*.name: [Guard, Guard 2, Guard 3], characters.*.npc: [true, true, true]}
- name: Three chosen Backgrounds need a Mental Acuity that allows them
  operation: stragimen.generate
  request: {backgrounds: [Cook, Miner, Sailor]}
  error: {code: too_many_backgrounds, pointer: /backgrounds, says: Choose fewer}
- name: Chosen gear must fit whatever Strength is rolled
  operation: stragimen.generate
  request: {items: [plate armour, sword, rope]}
  error: {code: pack_full, pointer: /items}
- name: Sci-fi characters have no level
  operation: stragimen.generate
  request: {setting: sci-fi, level: 2}
  error: {code: no_levels, pointer: /level}
- name: A monster in one line keeps its own HP and has no Magic
  operation: stragimen.heal
  request: {character: {name: Ogre, strength: 8, agility: 2, mental_acuity: 1, hp: 14, npc: true}}
  expect: {character.text: "Ogre, NPC. Str 8, Agi 2, Men 1. HP 14/14. Slots 0/7."}
- name: Names are read as people type them
  operation: stragimen.heal
  request:
    character:
      {name: Ada, strength: 7, agility: 5, mental_acuity: 3, spells: [fire ii], advancements: [Combat Reflexes],
       items: [Chainmail, Fire 1 scroll, dragonscale armor, rusty sword], backgrounds: [Swamp Lore, Orc warrior]}
  expect:
    character.max_hp: 9
    character.spells.0.name: Fire 2
    character.items.*.kind: [armour, scroll, armour, weapon]
    character.items.1.teaches: Fire 1
    character.backgrounds.*.knowledge: [true, false]
    character.backgrounds.*.combat: [false, true]
- name: HP above a stated maximum is refused
  operation: stragimen.heal
  request: {character: {name: Ada, strength: 3, agility: 5, mental_acuity: 3, hp: 9, max_hp: 5}}
  error: {code: inconsistent_sheet, pointer: /character/hp}
- name: A level that the XP does not give is refused
  operation: stragimen.heal
  request: {character: {name: Ada, strength: 3, agility: 5, mental_acuity: 3, xp: 0, level: 2}}
  error: {code: inconsistent_sheet, pointer: /character/level}
- name: A misspelt spell on a sheet is answered with the nearest
  operation: stragimen.heal
  request: {character: {name: Ada, strength: 3, agility: 5, mental_acuity: 3, spells: [Fire 1, Heeling 1]}}
  error: {code: unknown_name, pointer: /character/spells/1/name, says: Healing 1}
- name: A sheet cannot hold four of one Advancement
  operation: stragimen.heal
  request: {character: {name: Ada, strength: 3, agility: 5, mental_acuity: 3, advancements: [lucky, lucky, lucky, lucky]}}
  error: {code: advancement_limit}
- name: The book's assassin is rolled first, with nothing chosen for her
  operation: stragimen.generate
  request: {name: Ada, pick_later: true}
  faces: [2, 1, 4, 4, 4, 6, 1, 2, 2, 7]
  expect: {characters.0.mental_acuity: 3, characters.0.backgrounds: [], characters.0.items: [], characters.0.gold: 7}
- name: Then she picks her Backgrounds
  operation: stragimen.pick_backgrounds
  request: {character: &rolled {name: Ada, strength: 3, agility: 5, mental_acuity: 3}, backgrounds: [Assassin]}
  expect: {character.backgrounds.0.combat: true, text: Ada picks Assassin. 1 Background to pick.}
- name: No more can be picked than Mental Acuity gives
  operation: stragimen.pick_backgrounds
  request: {character: *rolled, backgrounds: [Assassin, Cook, Sailor]}
  error: {code: too_many_backgrounds, says: 2 Backgrounds left}
- name: Raising Mental Acuity gives no Background
  operation: stragimen.pick_backgrounds
  request: {character: {<<: *rolled, mental_acuity: 4, backgrounds: [Assassin, Cook], advancements: [{name: stat_raise, stat: mental_acuity}]}, backgrounds: [Sailor]}
  error: {code: too_many_backgrounds}
