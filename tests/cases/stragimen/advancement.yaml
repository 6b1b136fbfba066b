- name: Nine XP is still level 0
  operation: stragimen.award
  request: {character: &ada {name: Ada, strength: 3, agility: 5, mental_acuity: 3, backgrounds: [Knowledge of Poison, Assassin], items: [shiv]}, xp: 9}
  expect: {character.level: 0, picks_left: 0}
- name: Ten XP is level 1
  operation: stragimen.award
  request: {character: {<<: *ada, xp: 9}, xp: 1}
  expect: {character.level: 1, levels_gained: 1, picks_left: 1}
- name: A hundred XP is level 10
  operation: stragimen.award
  request: {character: *ada, xp: 100}
  expect: {character.level: 10, picks_left: 10}
- name: XP goes on past the last level
  operation: stragimen.award
  request: {character: {<<: *ada, xp: 100}, xp: 25}
  expect: {character.xp: 125, character.level: 10, levels_gained: 0}
- name: Combat Reflexes at 0 HP brings a character round, and the text says so
  operation: stragimen.grant
  request: {character: {<<: *ada, hp: 0}, advancement: combat_reflexes}
  expect: {character.status: active, text: "Ada is granted Combat Reflexes, and is up again with 1 HP."}

- name: An award that reaches the most XP that a sheet holds says how much was gained
  operation: stragimen.award
  request: {character: {<<: *ada, xp: 999990}, xp: 25}
  expect: {character.xp: 1000000, text: "Ada gains 10 XP: 1000000 XP, level 10. 10 Advancements to pick."}
- name: Level 0 has no pick
  operation: stragimen.advance
  request: {character: *ada, advancement: lucky}
  error: {code: no_pick_left}
- name: Skilled gives a Background
  operation: stragimen.advance
  request: {character: &first {<<: *ada, level: 1}, advancement: skilled, background: Sailor}
  expect: {character.backgrounds.2.name: Sailor, text: Ada takes Skilled (Sailor) for level 1.}
- name: Skilled cannot repeat a Background
  operation: stragimen.advance
  request: {character: *first, advancement: skilled, background: assassin}
  error: {code: already_known}
- name: Skilled needs the Background named
  operation: stragimen.advance
  request: {character: *first, advancement: skilled}
  error: {code: missing_field, pointer: /background}
- name: Traveler gives a slot
  operation: stragimen.advance
  request: {character: *first, advancement: traveler}
  expect: {character.slots: 5}
- name: Combat Reflexes gives one HP
  operation: stragimen.advance
  request: {character: {<<: *first, hp: 2}, advancement: combat reflexes}
  expect: {character.hp: 3, character.max_hp: 6}
- name: Brilliant goes with a knowledge Background
  operation: stragimen.advance
  request: {character: *first, advancement: brilliant, background: knowledge of poison}
  expect: {character.advancements.0.background: Knowledge of Poison}
- name: Brilliant does not go with a trade
  operation: stragimen.advance
  request: {character: *first, advancement: brilliant, background: Assassin}
  error: {code: not_knowledge}
- name: A fourth Lucky is refused
  operation: stragimen.advance
  request: {character: {<<: *ada, level: 4, advancements: [lucky, lucky, lucky]}, advancement: lucky}
  error: {code: advancement_limit, says: more than 3 times}
- name: A fourth Spell is allowed, and the scroll is kept
  operation: stragimen.advance
  request: {character: {<<: *ada, level: 4, advancements: [spell, spell, spell], spells: [Fire 1, Light 1, Force 1], items: [scroll of Fire 2]}, advancement: spell, spell: fire 2}
  expect: {character.spells.3.name: Fire 2, character.items.*.name: [scroll of Fire 2], warnings: []}
- name: Fire 2 cannot be learned without Fire 1
  operation: stragimen.advance
  request: {character: {<<: *first, items: [scroll of Fire 2]}, advancement: spell, spell: Fire 2}
  error: {code: spell_tree, pointer: /spell, says: needs Fire 1}
- name: A spell cannot be learned without its scroll
  operation: stragimen.advance
  request: {character: *first, advancement: spell, spell: Fire 1}
  error: {code: missing_scroll}
- name: A spell cannot be learned twice
  operation: stragimen.advance
  request: {character: {<<: *first, spells: [Fire 1], items: [scroll of Fire 1]}, advancement: spell, spell: Fire 1}
  error: {code: already_known}
- name: Someone with no Magic may learn, with a warning
  operation: stragimen.advance
  request: {character: {<<: &bo {name: Bo, strength: 4, agility: 5, mental_acuity: 4}, level: 1, items: [scroll of Light 1]}, advancement: spell, spell: Light 1}
  expect: {warnings: ["Bo has no Magic Points, and so cannot use Light 1."]}
- name: The caller's own spell can carry on a tree
  operation: stragimen.advance
  request: {character: {<<: *first, spells: [Healing 1], items: [scroll of Healing 2]}, advancement: spell, spell: {name: Healing 2, heals: 6}}
  expect: {character.spells.1.tree: Healing, character.spells.1.rank: 2}
- name: Raising Agility to 6 at level 3 gives 6 HP and leaves Magic at 2
  operation: stragimen.advance
  request: {character: &third {<<: *ada, level: 3, advancements: [lucky, lucky]}, advancement: stat_raise, stat: agility}
  expect: {character.agility: 6, character.hp: 6, character.max_hp: 6, character.magic: 2}
- name: Raising Strength can give a slot
  operation: stragimen.advance
  request: {character: *third, advancement: stat_raise, stat: strength}
  expect: {character.slots: 5}
- name: Raising Mental Acuity gives no Background
  operation: stragimen.advance
  request: {character: *third, advancement: stat_raise, stat: mental_acuity}
  expect: {character.backgrounds.*.name: [Knowledge of Poison, Assassin]}
- name: Magic can be raised
  operation: stragimen.advance
  request: {character: *third, advancement: stat_raise, stat: magic}
  expect: {character.magic: 3, character.mp: 3}
- name: Magic cannot be raised from 0
  operation: stragimen.advance
  request: {character: {<<: *third, magic: 0}, advancement: stat_raise, stat: magic}
  error: {code: no_magic}
- name: A 6 cannot be raised at level 3
  operation: stragimen.advance
  request: {character: {<<: *third, agility: 6}, advancement: stat_raise, stat: agility}
  error: {code: stat_cap, pointer: /stat}
- name: A 6 becomes 7 at level 6
  operation: stragimen.advance
  request: {character: &sixth {<<: *ada, agility: 6, level: 6, advancements: [lucky, lucky, lucky, traveler, traveler]}, advancement: stat_raise, stat: agility}
  expect: {character.agility: 7}
- name: A 7 cannot be raised at level 6
  operation: stragimen.advance
  request: {character: {<<: *sixth, agility: 7}, advancement: stat_raise, stat: agility}
  error: {code: stat_cap}
- name: A 7 becomes 8 at level 9
  operation: stragimen.advance
  request: {character: {<<: *ada, agility: 7, level: 9, advancements: [lucky, lucky, lucky, traveler, traveler, traveler, tenacious, tenacious]}, advancement: stat_raise, stat: agility}
  expect: {character.agility: 8, character.max_hp: 7}
- name: Picks that waited resolve in order, so the first is no stat raise
  operation: stragimen.advance
  request: {character: {<<: *ada, level: 3}, advancement: stat_raise, stat: agility}
  error: {code: no_stat_raise, says: level 1}
- name: The query lists the legal picks
  operation: stragimen.picks
  request: {character: {<<: *third, agility: 6, items: [scroll of Fire 1, scroll of Force 2]}}
  expect: {level: 3, legal.*.advancement: [skilled, traveler, combat_reflexes, lucky, strategist, tenacious, brilliant, spell, stat_raise, stat_raise, stat_raise], illegal.0.code: not_knowledge, illegal.1.code: spell_tree, illegal.3.code: missing_scroll, illegal.12.code: stat_cap}
- name: Sci-fi has no XP
  operation: stragimen.award
  request: {character: &spacer {<<: *ada, setting: sci_fi}, xp: 3}
  error: {code: no_levels}
- name: Sci-fi has no picks by level
  operation: stragimen.advance
  request: {character: *spacer, advancement: lucky}
  error: {code: no_levels, says: grant}
- name: A manifestation is granted with no scroll, and the sheet speaks of psi
  operation: stragimen.grant
  request: {character: {<<: *bo, magic: 1, setting: sci_fi}, advancement: spell, spell: Force 1, source: brain worm}
  expect: {character.xp: null, character.text: "Bo. Str 4, Agi 5, Men 4, Psi 1 (1 PP). HP 5/5. Advancements: Manifestation (Force 1, brain worm). Manifestations: Force 1. Slots 0/5."}
- name: A grant keeps to the trees
  operation: stragimen.grant
  request: {character: *spacer, advancement: spell, spell: Force 2}
  error: {code: spell_tree}
- name: A grant keeps to the limit
  operation: stragimen.grant
  request: {character: {<<: *spacer, advancements: [lucky, lucky, lucky]}, advancement: lucky}
  error: {code: advancement_limit}
- name: A stat raise cannot be granted
  operation: stragimen.grant
  request: {character: *spacer, advancement: stat_raise, stat: agility}
  error: {code: no_stat_raise}
- name: A grant in fantasy leaves the level's pick waiting
  operation: stragimen.picks
  request: {character: {<<: *first, advancements: [{name: lucky, granted: true}]}}
  expect: {picks_left: 1, level: 1}
- name: Losing an implant takes its HP
  operation: stragimen.revoke
  request: {character: {<<: *spacer, advancements: [{name: combat_reflexes, source: second heart}, lucky]}, source: Second Heart}
  expect: {character.max_hp: 5, character.advancements.*.name: [lucky]}
- name: Losing Skilled takes its Background
  operation: stragimen.revoke
  request: {character: {<<: *spacer, advancements: [{name: skilled, background: Assassin}]}, advancement: skilled}
  expect: {character.backgrounds.*.name: [Knowledge of Poison]}
- name: A manifestation that another builds on cannot be lost first
  operation: stragimen.revoke
  request: {character: {<<: *spacer, spells: [Fire 1, Fire 2], advancements: [{name: spell, spell: Fire 1}]}, spell: fire 1}
  error: {code: still_needed}
- name: Traveler cannot be lost with a full pack
  operation: stragimen.revoke
  request: {character: {<<: *spacer, items: [a, b, c, d, e], advancements: [traveler]}, advancement: traveler}
  error: {code: pack_full}
- name: A level's pick cannot be revoked
  operation: stragimen.revoke
  request: {character: *third, advancement: lucky}
  error: {code: not_granted}
