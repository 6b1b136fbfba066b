- name: An encounter starts with the first in the order
  operation: stragimen.start
  request: {combatants: &duel [&a {character: &ada {name: Ada, strength: 3, agility: 5, mental_acuity: 3, backgrounds: [Knowledge of Poison, Assassin], items: [shiv]}}, &g {character: &ghoul {name: Ghoul, strength: 5, agility: 4, mental_acuity: 3, npc: true, undead: true}, side: graves}]}
  expect: {encounter.turn: Ada, encounter.round: 1, text: "Turn order: Ada, Ghoul.\nRound 1: Ada to act."}
- name: Two combatants cannot share a name
  operation: stragimen.start
  request: {combatants: [*a, {character: {<<: &bo {name: Bo, strength: 4, agility: 5, mental_acuity: 4}, name: ADA}}]}
  error: {code: duplicate_name, pointer: /combatants/1/character/name}
- name: An encounter needs two sides
  operation: stragimen.start
  request: {combatants: [*a, {character: *bo, side: The Party}]}
  error: {code: one_side, pointer: /combatants/1/side}
- name: Tactics are checked against the sheet
  operation: stragimen.start
  request: {combatants: [{character: *ada, tactics: {attack: {tool: axe}}}, *g]}
  error: {code: missing_tool, pointer: /combatants/0/tactics/attack/tool}
- name: An attack passes the turn on
  operation: stragimen.act
  request: {encounter: {combatants: *duel}, action: attack}
  faces: [1, 2, 9]
  expect: {encounter.turn: Ghoul, encounter.combatants.1.character.hp: 3, log.*.target: [Ghoul], attack.damage: 2}
- name: Acting out of turn leaves the turn where it was
  operation: stragimen.act
  request: {encounter: {combatants: *duel, turn: Ada}, action: attack, combatant: ghoul}
  faces: [1]
  expect: {encounter.turn: Ada, encounter.combatants.0.character.hp: 4}
- name: The fallen save on their own turn, and are skipped
  operation: stragimen.act
  request: {encounter: {combatants: [*g, {character: {<<: *ada, hp: 1}}, &b {character: *bo}], turn: Ghoul}, action: attack, target: Ada}
  faces: [1, 9]
  expect: {log.*.action: [attack, death_save], encounter.turn: Bo, encounter.combatants.1.character.failed_saves: 1}
- name: Stabilising takes the action, and stops the saves
  operation: stragimen.act
  request: {encounter: {combatants: [*b, &dying {character: {<<: *ada, hp: 0}}, *g], turn: Bo}, action: stabilise, target: Ada}
  expect: {encounter.turn: Ghoul, encounter.combatants.1.character.status: stable}
- name: Help takes the action
  operation: stragimen.act
  request: {encounter: {combatants: [*a, *b, *g]}, action: help, target: Bo}
  expect: {encounter.turn: Bo, encounter.combatants.1.helped: true}
- name: Help is one die, used once
  operation: stragimen.act
  request: {encounter: {combatants: [{character: *bo, helped: true}, *g]}, action: attack, circumstance: true}
  faces: [1, 1]
  expect: {encounter.combatants.0.helped: false, encounter.combatants.1.character.hp: 3}
- name: Help needs a Background or Tool
  operation: stragimen.act
  request: {encounter: {combatants: [*b, *a, *g]}, action: help, target: Ada}
  error: {code: cannot_help}
- name: Light 2 finds the undead, who lose their turns
  operation: stragimen.act
  request: {encounter: {combatants: [&m {character: &mage {name: Mo, strength: 3, agility: 4, mental_acuity: 4, spells: [Fire 1, Fire 2, Fire 3, Force 1, Force 2, Force 3, Telepathy 1, Telepathy 2, Telepathy 3, Healing 1, Light 1, Light 2]}}, *g]}, action: cast, spell: Light 2}
  faces: [3, 9]
  expect: {log.*.action: [cast, routed], encounter.combatants.1.fleeing: 2, encounter.turn: Mo, encounter.round: 2}
- name: Light 2 does not shorten a longer flight, and says so
  operation: stragimen.act
  request: {encounter: {combatants: [*m, *a, {<<: *g, fleeing: 5}]}, action: cast, spell: Light 2}
  faces: [1, 9]
  expect:
    encounter.combatants.2.fleeing: 5
    log.0.text: "Mo casts Light 2 on Ghoul. Ghoul saves with Men 3: [9], failure. Ghoul flees for 1 round. Ghoul was already fleeing, with 5 turns to go."
- name: One who is struck down after surrendering makes death saves
  operation: stragimen.act
  request: {encounter: {combatants: [*g, {character: {<<: *ada, hp: 1}, left: surrendered}, *m]}, action: attack, target: Ada}
  faces: [1, 9]
  expect: {log.*.action: [attack, death_save], encounter.combatants.1.character.failed_saves: 1, encounter.turn: Mo}
- name: A reinforcement who is dead does not arrive
  operation: stragimen.act
  request: {encounter: {combatants: [*m, {character: {<<: *ada, status: dead}, arrives: 2}, *g], round: 2}, action: pass}
  expect: {log.*.action: [pass], encounter.turn: Ghoul}
- name: Fire 3 can leave nobody standing
  operation: stragimen.act
  request: {encounter: {combatants: [{character: {<<: *mage, hp: 1}}, {character: {<<: *ghoul, hp: 1}, side: graves}]}, action: cast, spell: Fire 3, targets: [Mo, Ghoul]}
  faces: [1, 1]
  expect: {encounter.outcome: draw, encounter.turn: null, encounter.combatants.*.character.status: [dying, out]}
- name: Fleeing gives the other side the field
  operation: stragimen.act
  request: {encounter: {combatants: *duel}, action: flee}
  expect: {encounter.winner: graves, encounter.combatants.0.left: fled}
- name: Joining takes no turn
  operation: stragimen.act
  request: {encounter: {combatants: *duel, turn: Ghoul}, action: join, joining: [*b]}
  expect: {encounter.turn: Ghoul, encounter.combatants.2.character.name: Bo}
- name: Direct damage that fells the one whose turn it is moves play on
  operation: stragimen.act
  request: {encounter: {combatants: [*a, *b, *g], turn: Ada}, action: damage, target: Ada, amount: 9}
  expect: {encounter.turn: Bo}
- name: Healing the last of a side takes the fight up again
  operation: stragimen.act
  request: {encounter: {combatants: [*dying, *g], outcome: win, winner: graves}, action: heal, target: Ada, amount: 2}
  expect: {encounter.outcome: unfinished, encounter.turn: Ada}
- name: Releasing a load takes no turn
  operation: stragimen.act
  request: {encounter: {combatants: [{character: {<<: *mage, holding: a rock}}, *g]}, action: release}
  expect: {encounter.turn: Mo, encounter.combatants.0.character.holding: null}
- name: After the end it is nobody's turn
  operation: stragimen.act
  request: {encounter: {combatants: [*dying, *g]}, action: attack}
  error: {code: encounter_over}
- name: A field that the action would ignore is refused
  operation: stragimen.act
  request: {encounter: {combatants: *duel}, action: attack, spell: Fire 2}
  error: {code: unused_field, pointer: /spell}
- name: A reinforcement is no target before it arrives
  operation: stragimen.act
  request: {encounter: {combatants: [*a, {<<: *g, arrives: 3}]}, action: attack, target: Ghoul}
  error: {code: wrong_target}
- name: Ending an encounter stabilises the dying
  operation: stragimen.end
  request: {encounter: {combatants: [*dying, *g]}}
  expect: {characters.*.status: [stable, active]}
- name: Under until_healed it does not
  operation: stragimen.end
  request: {encounter: {combatants: [*dying, *g], house_rules: {death_saves: until_healed}}}
  expect: {characters.0.status: dying}
- name: Tactics spend Magic Points on dice when there is no spell to keep them for
  operation: stragimen.fight
  request: {encounter: {combatants: *duel}}
  faces: [1, 1, 1, 1, 9, 1, 9, 9, 9]
  expect: {outcome: win, winner: party, encounter.round: 2, encounter.combatants.0.character.mp: 0}
- name: Tactics can keep them in reserve
  operation: stragimen.act
  request: {encounter: {combatants: [{character: *ada, tactics: {magic_points: reserve}}, *g]}, action: auto}
  faces: [1, 1, 1]
  expect: {encounter.combatants.0.character.mp: 2}
- name: A wizard picks the spell that does most to one foe
  operation: stragimen.act
  request: {encounter: {combatants: [*m, {character: *bo, side: foes}]}, action: auto}
  faces: [9]
  expect: {log.0.text: "Mo casts Fire 2 on Bo. Bo saves with Agi 5: [9], failure. Bo takes 4 damage: HP 1/5."}
- name: Against three foes that is Fire 3
  operation: stragimen.act
  request: {encounter: {combatants: [*m, &foe {character: *bo, side: foes}, &foe2 {character: *ada, side: foes}, &foe3 {character: {<<: *bo, name: Cy}, side: foes}]}, action: auto}
  faces: [9, 9, 9]
  expect: {encounter.combatants.*.character.hp: [5, 3, 3, 3]}
- name: Unless it would burn the caster's side too
  operation: stragimen.act
  request: {encounter: {combatants: [{character: *mage, tactics: {area_allies: 1}}, *foe, *foe2, {character: {<<: *bo, name: Cy, agility: 9}, side: foes}]}, action: auto}
  faces: [9]
  expect: {encounter.combatants.*.character.hp: [5, 1, 5, 7]}
- name: A healer raises the dying before fighting
  operation: stragimen.act
  request: {encounter: {combatants: [*m, *dying, *g], turn: Mo}, action: auto}
  expect: {encounter.combatants.1.character.hp: 3, encounter.turn: Ada}
- name: An ally one failure from death is stabilised
  operation: stragimen.act
  request: {encounter: {combatants: [*b, {character: {<<: *ada, hp: 0, failed_saves: 2}}, *g], turn: Bo}, action: auto}
  expect: {log.*.action: [stabilise]}
- name: The weakest foe is the one with least HP
  operation: stragimen.act
  request: {encounter: {combatants: [{character: *bo, tactics: {target: weakest}}, *g, {character: {<<: *ada, hp: 2}, side: graves}]}, action: auto}
  faces: [9]
  expect: {log.0.target: Ada}
- name: A named foe comes first
  operation: stragimen.act
  request: {encounter: {combatants: [{character: *bo, tactics: {target: named, target_name: ada}}, *g, *foe2]}, action: auto}
  faces: [9]
  expect: {log.0.target: Ada}
- name: A random foe is chosen by a die
  operation: stragimen.act
  request: {encounter: {combatants: [{character: *bo, tactics: {target: random}}, *g, *foe2]}, action: auto}
  faces: [2, 9]
  expect: {log.0.target: Ada}
- name: A finisher strikes the fallen
  operation: stragimen.act
  request: {encounter: {combatants: [{<<: *g, tactics: {finish: true}}, *dying, *b], turn: Ghoul}, action: auto}
  faces: [1, 9, 9]
  expect: {encounter.combatants.1.character.failed_saves: 2}
- name: A helper helps
  operation: stragimen.act
  request: {encounter: {combatants: [{character: *ada, tactics: {help: Bo}}, *b, *g]}, action: auto}
  expect: {log.*.action: [help]}
- name: The hurt can be told to surrender
  operation: stragimen.fight
  request: {encounter: {combatants: [{<<: *g, tactics: {surrender_at: 5}}, *a]}}
  expect: {winner: party, encounter.combatants.0.left: surrendered}
- name: A fight keeps the last Lucky for the death save that would kill
  operation: stragimen.fight
  request: {encounter: {combatants: [{character: {<<: *ada, hp: 0, failed_saves: 2, advancements: [lucky]}}, {character: *bo, tactics: {stabilise: never}}, {<<: *g, tactics: {flee_at: 5}}]}}
  faces: [9, 1, 9]
  expect: {encounter.combatants.0.character.status: dying, encounter.combatants.0.character.lucky_used: 1, encounter.pending: null}
- name: A spare Lucky goes on an attack, but not the last
  operation: stragimen.act
  request: {encounter: {combatants: [{character: {<<: *bo, advancements: [lucky, lucky]}}, *g]}, action: auto}
  faces: [9, 8]
  expect: {encounter.combatants.0.character.lucky_used: 1, encounter.pending: null}
- name: Two who can never hit are in stalemate
  operation: stragimen.fight
  request: {encounter: {combatants: [{character: {<<: *bo, strength: 0, agility: 0}}, {character: {<<: *ghoul, strength: 0, agility: 0}, side: graves}]}}
  expect: {outcome: stalemate}
- name: The limit of rounds leaves a fight unfinished
  operation: stragimen.fight
  request: {encounter: {combatants: [*b, *g]}, rounds: 1}
  faces: [9, 9]
  expect: {outcome: unfinished, winner: null, encounter.round: 1, encounter.turn: null, encounter.acted: [Bo, Ghoul]}
- name: A fight waits for a reinforcement
  operation: stragimen.fight
  request: {encounter: {combatants: [*b, {<<: *g, arrives: 2}]}, rounds: 2}
  faces: [9, 9]
  expect: {log.*.action: [pass, attack, arrive, attack]}
