- name: A wounded character's maximum HP follows Agility, and the wounds stay
  operation: stragimen.edit
  request: {character: &hurt {<<: &ada {name: Ada, strength: 3, agility: 5, mental_acuity: 3}, hp: 3}, changes: {agility: 8}}
  expect: {character.hp: 5, character.max_hp: 7, character.magic: 2, text: "Ada: agility 5 → 8; HP 3 → 5; max HP 5 → 7."}
- name: Taking armour off lowers the maximum, and fells nobody
  operation: stragimen.edit
  request: {character: {<<: *ada, items: [plate armour], hp: 2}, changes: {items: []}}
  expect: {character.hp: 1, character.max_hp: 5, character.status: active}
- name: Putting armour on raises nobody
  operation: stragimen.edit
  request: {character: {<<: *ada, hp: 0}, changes: {items: [chain mail]}}
  expect: {character.hp: 0, character.max_hp: 7, character.status: dying}
- name: A change of pack leaves a hand-set maximum, slots and items alone
  operation: stragimen.edit
  request: {character: &big {<<: *ada, max_hp: 20, slots: 9, items: [{name: ruby, value: 50}]}, changes: {items: [ruby, rope]}}
  expect: {character.max_hp: 20, character.slots: 9, character.items.0.value: 50, text: "Ada: items none → rope."}
- name: A hand-set maximum moves by as much as the formula
  operation: stragimen.edit
  request: {character: *big, changes: {agility: 6, strength: 4}}
  expect: {character.max_hp: 21, character.hp: 21, character.slots: 10}
- name: Cleared, it goes back to the formula
  operation: stragimen.edit
  request: {character: *big, clear: [max_hp, slots]}
  expect: {character.max_hp: 5, character.hp: 5, character.slots: 4}
- name: A new maximum keeps the wounds
  operation: stragimen.edit
  request: {character: *hurt, changes: {max_hp: 10, agility: 2}}
  expect: {character.max_hp: 10, character.hp: 8}
- name: HP above the maximum are refused
  operation: stragimen.edit
  request: {character: *hurt, changes: {hp: 9}}
  error: {code: inconsistent_sheet, pointer: /changes/hp}
- name: A dead character can be edited, and stays dead
  operation: stragimen.edit
  request: {character: &dead {<<: *ada, hp: 0, failed_saves: 3}, changes: {gold: 4, agility: 7}}
  expect: {character.gold: 4, character.status: dead, character.hp: 0}
- name: A new status revives, with 1 HP
  operation: stragimen.edit
  request: {character: *dead, changes: {status: active}}
  expect: {text: "Ada: HP 0 → 1; status dead → active; failed saves 3 → 0."}
- name: So do HP
  operation: stragimen.edit
  request: {character: *dead, changes: {hp: 4}}
  expect: {character.status: active, character.hp: 4, character.failed_saves: 0}
- name: The dead can be made stable
  operation: stragimen.edit
  request: {character: *dead, changes: {status: stable}}
  expect: {character.status: stable, character.hp: 0}
- name: A death takes the HP, and drops what was held up
  operation: stragimen.edit
  request: {character: {<<: *ada, holding: a key}, changes: {status: dead}}
  expect: {character.hp: 0, character.holding: null}
- name: No HP is dying
  operation: stragimen.edit
  request: {character: *ada, changes: {hp: 0}}
  expect: {character.status: dying}
- name: A status that the HP contradict is refused
  operation: stragimen.edit
  request: {character: *ada, changes: {status: dying, hp: 2}}
  error: {code: inconsistent_sheet, pointer: /changes/status}
- name: Spent Magic Points stay spent
  operation: stragimen.edit
  request: {character: {<<: *ada, mp: 1}, changes: {magic: 5}}
  expect: {character.mp: 4}
- name: The level follows XP
  operation: stragimen.edit
  request: {character: {<<: *ada, xp: 12}, changes: {xp: 35}}
  expect: {character.level: 3}
- name: XP follow the level
  operation: stragimen.edit
  request: {character: {<<: *ada, xp: 12}, changes: {level: 4}}
  expect: {character.xp: 40}
- name: Sci-fi has neither
  operation: stragimen.edit
  request: {character: {<<: *ada, xp: 12}, changes: {setting: sci_fi}}
  expect: {character.xp: null, character.level: null}
- name: Renamed armour gets its new name's slots, and HP follow
  operation: stragimen.edit
  request: {character: {<<: *ada, items: [plate armour]}, changes: {items: [{name: leather armour, kind: armour, slots: 3, filled_for: plate armour}]}}
  expect: {character.items.0.slots: 1, character.max_hp: 6}
- name: Brilliant follows a renamed Background
  operation: stragimen.edit
  request: {character: {<<: *ada, backgrounds: [Herb lore], advancements: [{name: brilliant, background: Herb lore}]}, changes: {backgrounds: [{name: Tree lore, filled_for: Herb lore}]}}
  expect: {character.advancements.0.background: Tree lore}
