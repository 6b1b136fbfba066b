- name: A dead character can be edited, and stays dead
  operation: 1x.edit
  request: {character: &dead {name: Zed, damage: 13, status: dead}, changes: {age: 31}}
  expect: {character.age: 31, character.status: dead, text: "Zed: age none → 31."}
- name: A dead character can be revived
  operation: 1x.edit
  request: {character: *dead, changes: {status: active, damage: 0}}
  expect: {character.status: active, text: "Zed: damage 13 → 0; status dead → active."}
- name: One who is woken has no time left to lie
  operation: 1x.edit
  request: {character: {name: Zed, status: unconscious, wakes_in_turns: 80}, changes: {status: active}}
  expect: {character.wakes_in_turns: null}
- name: A change that the rules would undo is refused
  operation: 1x.edit
  request: {character: Zed, changes: {wakes_in_turns: 5}}
  error: {code: inconsistent_sheet, pointer: /changes/wakes_in_turns}
- name: A renamed weapon gets its new name's bonus
  operation: 1x.edit
  request: {character: &ada {name: Ada, weapon: sword, armour: plate, extras: [{name: Tough, level: 4}]}, changes: {weapon: {name: dagger, bonus: 2, kind: melee}}}
  expect: {character.weapon.bonus: 1, changes: [{field: weapon, before: sword +2, after: dagger +1}]}
- name: So does an invented one that is renamed as one of the book's
  operation: 1x.edit
  request: {character: {name: Ada, spare_weapons: [{name: Doomfang, bonus: 5}]}, changes: {spare_weapons: [{name: bow, bonus: 5, kind: melee, filled_for: Doomfang}]}}
  expect: {character.spare_weapons.0.bonus: 2, character.spare_weapons.0.kind: ranged}
- name: A bonus that is changed with the name stands
  operation: 1x.edit
  request: {character: *ada, changes: {weapon: {name: dagger, bonus: 3}}}
  expect: {character.weapon.bonus: 3}
- name: So does one that is filled in for the new name
  operation: 1x.edit
  request: {character: *ada, changes: {weapon: {name: dagger, bonus: 2, filled_for: dagger}}}
  expect: {character.weapon.bonus: 2}
- name: A name with no bonus of its own keeps the weapon's
  operation: 1x.edit
  request: {character: *ada, changes: {weapon: {name: Doomfang, bonus: 2, filled_for: sword}}}
  expect: {character.weapon.bonus: 2, character.weapon.name: Doomfang}
- name: Renamed armour gets its new name's bonus
  operation: 1x.edit
  request: {character: *ada, changes: {armour: {name: leather, bonus: 3}}}
  expect: {character.armour.bonus: 1}
- name: A renamed extra keeps its level and loses its effect
  operation: 1x.edit
  request: {character: *ada, changes: {extras: [{name: Cooking, level: 4, effects: [tough], filled_for: Tough}]}}
  expect: {character.extras.0.effects: [], text: "Ada: extras Tough 4 → Cooking 4."}
- name: What is only named stays as it was
  operation: 1x.edit
  request: {character: *ada, changes: {extras: [Tough, {name: Shadow, level: 7}]}}
  expect: {character.extras.*.level: [4, 7], text: "Ada: extras none → Shadow 7."}
- name: Weapons that change places keep their own numbers
  operation: 1x.edit
  request: {character: {name: Ada, weapon: {name: sword, bonus: 4}, spare_weapons: [{name: bow, ammunition: 3}]}, changes: {weapon: bow, spare_weapons: [sword]}}
  expect: {character.weapon.ammunition: 3, character.spare_weapons.0.bonus: 4}
- name: A field is emptied by clear
  operation: 1x.edit
  request: {character: *ada, clear: [weapon, extras]}
  expect: {character.weapon: null, character.extras: []}
- name: A field that is not there cannot be cleared
  operation: 1x.edit
  request: {character: *ada, clear: [wepon]}
  error: {code: unknown_name, pointer: /clear/0, says: weapon}
- name: A cured vampire is no longer undead
  operation: 1x.edit
  request: {character: {name: Orlov, flaws: [Vampire weaknesses]}, changes: {flaws: []}}
  expect: {character.undead: false}
- name: A mistake points into the changes
  operation: 1x.edit
  request: {character: *ada, changes: {extras: [Shadow]}}
  error: {code: missing_field, pointer: /changes/extras/0/level}
