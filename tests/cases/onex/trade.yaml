- name: A purchase moves the money, and each thing goes where it belongs
  operation: 1x.trade
  request: {character: &ada {name: Ada, weapon: sling, armour: leather, gear: [rope], money: 50}, buy: [lamp, sword, plate, shield], price: 45}
  expect:
    character.gear: [rope, lamp, leather]
    character.spare_weapons.*.name: [sword]
    character.armour.bonus: 3
    character.shield: true
    character.money: 5
    text: Ada buys lamp, sword +2, plate +3, shield +1 for 45, and has 5.
- name: A weapon goes into an empty hand
  operation: 1x.trade
  request: {character: {name: Bo}, buy: [{name: Doomfang, kind: weapon, bonus: 4}], price: 0}
  expect: {character.weapon.bonus: 4}
- name: Nobody overspends
  operation: 1x.trade
  request: {character: *ada, buy: [lamp], price: 51}
  error: {code: not_enough_gold, pointer: /price, says: has only 50}
- name: Chain is a weapon and armour, so the buyer must say which
  operation: 1x.trade
  request: {character: *ada, buy: [chain], price: 1}
  error: {code: missing_field, pointer: /buy/0/kind}
- name: A sale brings money in
  operation: 1x.trade
  request: {character: *ada, sell: [Sling, leather, rope], price: 7}
  expect: {character.text: "Ada. Base survival 6, damage 0. Money: 57.", text: "Ada sells sling +2, leather +1, rope for 7, and has 57."}
- name: Nothing is sold twice
  operation: 1x.trade
  request: {character: *ada, sell: [rope, rope], price: 7}
  error: {code: unknown_name, pointer: /sell/1}
- name: A sixth spare weapon does not fit
  operation: 1x.trade
  request: {character: *ada, buy: [axe, axe, axe, axe, axe, axe], price: 0}
  error: {code: sheet_full}
