- name: Armour gives one HP a slot, and wounds stay
  operation: stragimen.inventory
  request: {character: {<<: &ada {name: Ada, strength: 3, agility: 5, mental_acuity: 3, backgrounds: [Knowledge of Poison, Assassin], items: [shiv]}, hp: 3}, take: [chain mail]}
  expect: {character.hp: 5, character.max_hp: 7, text: "Ada takes chain mail (armour 2). Slots 3/4, HP 5/7, 0 gold."}
- name: A fourth slot of armour is refused
  operation: stragimen.inventory
  request: {character: &bo {name: Bo, strength: 4, agility: 5, mental_acuity: 4}, take: [plate armour, shield]}
  error: {code: too_much_armour, pointer: /take}
- name: Forced, it still gives only three HP
  operation: stragimen.inventory
  request: {character: *bo, take: [plate armour, shield], force: true}
  expect: {character.max_hp: 8}
- name: A full pack is refused
  operation: stragimen.inventory
  request: {character: *ada, take: [rope, marble idol, scroll of Fire 1]}
  error: {code: pack_full, pointer: /take, says: 5 Inventory Slots}
- name: Gold and trivia need no slots
  operation: stragimen.inventory
  request: {character: {<<: *ada, items: [a, b, c, d]}, take: [{name: chalk, kind: trivial}], gold: 5000}
  expect: {character.gold: 5000, character.items.4.slots: 0}
- name: An overfull pack can be lightened a little at a time
  operation: stragimen.inventory
  request: {character: {<<: *ada, items: [a, b, c, d, e, f]}, drop: [a]}
  expect: {character.items.*.name: [b, c, d, e, f]}
- name: Armour cannot come off if that would leave 0 HP
  operation: stragimen.inventory
  request: {character: {<<: *ada, hp: 2, items: [chain mail]}, drop: [chainmail]}
  error: {code: hp_at_zero, pointer: /drop}
- name: Forced, it leaves the wearer dying
  operation: stragimen.inventory
  request: {character: {<<: *ada, hp: 2, items: [chain mail]}, drop: [chainmail], force: true}
  expect: {character.status: dying}
- name: Armour cannot go on at 0 HP
  operation: stragimen.inventory
  request: {character: {<<: *ada, hp: 0}, take: [shield]}
  error: {code: hp_at_zero}
- name: Armour cannot come off one whose maximum is a single HP
  operation: stragimen.inventory
  request: {character: {<<: *ada, max_hp: 1, items: [chain mail]}, drop: [chain mail]}
  error: {code: hp_at_zero, pointer: /drop}
- name: Armour cannot raise one at 0 HP whose maximum can go no higher
  operation: stragimen.inventory
  request: {character: {<<: *ada, hp: 0, max_hp: 1000}, take: [shield]}
  error: {code: hp_at_zero, pointer: /take}
- name: Treasure sells for its value, which can pay for gear in the same call
  operation: stragimen.inventory
  request: {character: {<<: *ada, items: [jewelled cup]}, sell: [jewelled cup], take: [sword], gold: -15}
  expect: {character.gold: 85, character.items.*.name: [sword]}
- name: Gold cannot go below 0
  operation: stragimen.inventory
  request: {character: *ada, gold: -1}
  error: {code: not_enough_gold}
- name: An item without a value cannot be sold
  operation: stragimen.inventory
  request: {character: *ada, sell: [shiv]}
  error: {code: no_value, pointer: /sell/0}
- name: One item cannot be dropped twice
  operation: stragimen.inventory
  request: {character: *ada, drop: [shiv, shiv]}
  error: {code: missing_item, pointer: /drop/1}
- name: A potion heals its user for no Magic Point, and is gone
  operation: stragimen.use
  request: {character: {<<: *ada, hp: 1, items: [healing potion, healing potion]}, item: healing potion}
  expect: {character.hp: 4, character.mp: 2, character.items.*.name: [healing potion]}
- name: A wand loses one use
  operation: stragimen.use
  request: {character: {<<: *bo, items: [{name: wand, uses: 3, effect: Force 2}]}, item: wand, targets: [&ghoul {name: Ghoul, strength: 5, agility: 4, mental_acuity: 3, npc: true, undead: true}]}
  expect: {targets.0.hp: 2, character.items.0.uses: 2, character.items.0.kind: magic}
- name: A scroll cannot be cast from
  operation: stragimen.use
  request: {character: {<<: *ada, items: [scroll of Fire 1]}, item: scroll of Fire 1}
  error: {code: not_usable}
- name: A purchase takes its price
  operation: stragimen.trade
  request: {character: &shopper {<<: *ada, gold: 9}, buy: [rope, leather armour], price: 7}
  expect: {text: "Ada buys rope, leather armour (armour 1) for 7 gold. Slots 3/4, HP 6/6, 2 gold."}
- name: A sale brings its price, though the item has no value of its own
  operation: stragimen.trade
  request: {character: *shopper, sell: [shiv], price: 2}
  expect: {character.items: [], character.gold: 11}
- name: Nobody overspends
  operation: stragimen.trade
  request: {character: *shopper, buy: [rope], price: 10}
  error: {code: not_enough_gold, pointer: /price}
- name: A purchase must fit the pack
  operation: stragimen.trade
  request: {character: *shopper, buy: [a, b, c, d], price: 1}
  error: {code: pack_full, pointer: /buy}
- name: One price is not for a purchase and a sale
  operation: stragimen.trade
  request: {character: *shopper, buy: [rope], sell: [shiv], price: 1}
  error: {code: unused_field}
