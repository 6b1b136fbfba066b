- name: those with React go first, highest level first, and the rest as listed
  operation: 1x.start
  request:
    combatants:
      - {character: Ada}
      - {character: {name: Slow, extras: [{name: React, level: 3}]}, side: night}
      - {character: Zed}
      - {character: {name: Fast, extras: [{name: React, level: 5}]}, side: night}
  expect:
    text: "Turn order: Fast, Slow, Ada, Zed.\nRound 1: Fast to act."
    encounter.combatants.*.character.name: [Ada, Slow, Zed, Fast]

- name: two combatants with one name are refused
  operation: 1x.start
  request: {combatants: [{character: Zed}, {character: zed, side: b}]}
  error: {code: duplicate_name, pointer: /combatants/1/character/name}

- name: an encounter needs two sides however they are spelt
  operation: 1x.start
  request: {combatants: [{character: Ada}, {character: Zed, side: The Party}]}
  error: {code: one_side, pointer: /combatants/1/side}

- name: an attack passes the turn on and meets the target's cover
  operation: 1x.act
  request:
    encounter: &duel
      combatants: [&ada {character: {name: Ada, weapon: sword}}, &zed {character: Zed, side: thugs, cover: 1}]
    action: attack
  faces: [1, 6]
  expect: {attack.damage: 3, encounter.turn: Zed, encounter.round: 1}

- name: a field that the action would ignore is refused
  operation: 1x.act
  request: {encounter: *duel, action: attack, amount: 3}
  error: {code: unused_field, pointer: /amount}

- name: the last turn leads to the next round
  operation: 1x.act
  request: {encounter: {combatants: [*ada, *zed], turn: Zed}, action: pass}
  expect: {encounter.turn: Ada, encounter.round: 2}

- name: acting out of turn leaves the turn where it was
  operation: 1x.act
  request: {encounter: *duel, action: attack, combatant: zed}
  faces: [6]
  expect: {encounter.turn: Ada, log.0.combatant: Zed}

- name: React keeps the turn for a second attack
  operation: 1x.act
  request:
    encounter: {combatants: [*ada, &guard {character: {name: Varga, extras: [{name: React, level: 3}]}, side: night}]}
    action: attack
  faces: [6]
  expect: {encounter.turn: Varga, encounter.second_attack: true}

- name: the second attack ends the turn
  operation: 1x.act
  request:
    encounter: &midway {combatants: [*ada, *guard], turn: Varga, second_attack: true}
    action: attack
  faces: [6]
  expect: {encounter.turn: Ada, encounter.second_attack: false}

- name: the second action must be an attack
  operation: 1x.act
  request: {encounter: *midway, action: flee}
  error: {code: wrong_action, pointer: /action}

- name: a second attack that tactics forgo is logged as a pass, with the die that chose the target
  operation: 1x.act
  request:
    encounter:
      combatants: [{<<: *guard, tactics: {capture: true, target: random}}, *ada, *zed]
      turn: Varga
      second_attack: true
    action: auto
  faces: [1]
  expect: {log.*.text: [Varga waits.], log.0.rolls.*.purpose: [target], encounter.turn: Ada}

- name: automatic play gives React a second target when the first falls
  operation: 1x.fight
  request:
    encounter:
      combatants: [{character: {name: Ada, damage: 11}}, {character: {name: Wat, damage: 11}}, *guard]
  faces: [1, 6, 6, 6, 1, 6, 6, 6]
  expect: {log.*.target: [Ada, Wat], winner: night}

- name: a grab takes hold
  operation: 1x.act
  request: {encounter: *duel, action: grab}
  faces: [1, 2]
  expect: {encounter.combatants.1.held_by: Ada}

- name: a swordsman fends off a grab at the extra's level
  operation: 1x.act
  request:
    encounter:
      combatants: [*zed, {character: {name: Ada, extras: [{name: Swordsman, level: 5}], weapon: sword}}]
    action: grab
  faces: [1, 3]
  expect: {encounter.combatants.1.held_by: null}

- name: captors each take their own victim and then haul at it
  operation: 1x.fight
  request:
    encounter:
      combatants:
        - {character: One, side: b, tactics: {capture: true}}
        - {character: Two, side: b, tactics: {capture: true}}
        - {character: Ada}
        - {character: Wat}
  faces: [1, 6, 1, 6, 1, 6, 1, 6, 1, 6, 1, 6]
  expect: {log.*.target: [Ada, Wat, One, Two, Ada, Wat], winner: b}

- name: a captor closes on a free enemy and not on one whom another holds
  operation: 1x.act
  request:
    encounter:
      combatants:
        - {character: One, side: b, tactics: {capture: true}}
        - {character: Two, side: b}
        - {character: Ada, held_by: Two}
        - {character: Wat, position: 30}
    action: auto
  expect: {log.*.text: [One moves from 0 m to 10 m.]}

- name: a second grab drags the target off
  operation: 1x.act
  request:
    encounter: &held {combatants: [*ada, {character: Zed, side: thugs, held_by: Ada}]}
    action: grab
  faces: [3, 4]
  expect: {encounter.combatants.1.left: captured, encounter.winner: party}

- name: one who is held cannot flee
  operation: 1x.act
  request: {encounter: *held, action: flee, combatant: Zed}
  error: {code: wrong_action, pointer: /action, says: "must break free first"}

- name: one who is held breaks free on a tie
  operation: 1x.act
  request: {encounter: *held, action: break_free, combatant: Zed}
  faces: [2, 2]
  expect: {encounter.combatants.1.held_by: null}

- name: a runner gets away on a tie
  operation: 1x.act
  request: {encounter: *duel, action: flee}
  faces: [2, 2]
  expect: {encounter.combatants.0.left: fled, encounter.outcome: win, encounter.winner: thugs}

- name: a runner who loses the contest is cut off
  operation: 1x.act
  request: {encounter: *duel, action: flee}
  faces: [1, 2]
  expect: {encounter.combatants.0.left: null, encounter.turn: Zed}

- name: Escape helps a runner
  operation: 1x.act
  request: {encounter: {combatants: [{character: {name: Kid, extras: [{name: Escape, level: 5}]}}, *zed]}, action: flee}
  faces: [1, 3]
  expect: {encounter.combatants.0.left: fled}

- name: a holy symbol costs a vampire its turn
  operation: 1x.act
  request:
    encounter: &crypt {combatants: [*ada, {character: {name: Orlov, flaws: [Vampire weaknesses]}, side: night}]}
    action: repel
  faces: [4]
  expect: {log.*.action: [repel, cower], encounter.round: 2, encounter.turn: Ada}

- name: an unconscious vampire does not recoil from a holy symbol
  operation: 1x.act
  request:
    encounter:
      combatants: [*ada, {character: {name: Orlov, flaws: [Vampire weaknesses], status: unconscious, wakes_in_turns: 0}, side: thugs}, *zed]
    action: repel
    target: Orlov
  expect:
    log.*.text: ["Ada raises a holy symbol. Orlov is unconscious, and cannot recoil.", Orlov comes round.]
    log.0.success: false
    encounter.turn: Orlov

- name: a sleeper who is routed wakes to flee
  operation: 1x.act
  request:
    encounter: {combatants: [*ada, {character: {name: Orlov, undead: true, conditions: [asleep]}, side: night}]}
    action: banish
    chance: 3
  faces: [3]
  expect: {encounter.combatants.1.left: fled, encounter.combatants.1.character.conditions: []}

- name: a staked vampire is out of the fight
  operation: 1x.act
  request: {encounter: *crypt, action: stake}
  expect: {encounter.combatants.1.character.conditions: [staked], encounter.winner: party}

- name: a mortal cannot be staked
  operation: 1x.act
  request: {encounter: *duel, action: stake}
  error: {code: wrong_target, pointer: /target}

- name: a sleeper loses one turn to waking
  operation: 1x.start
  request: {combatants: [{character: {name: Ada, conditions: [asleep]}}, *zed]}
  expect: {log.*.action: [wake], encounter.turn: Zed, encounter.combatants.0.character.conditions: []}

- name: a newcomer reopens a fight that was won
  operation: 1x.act
  request:
    encounter: &won {combatants: [*ada, {character: {name: Zed, status: dead}, side: thugs}]}
    action: join
    joining: [{character: Wat, side: thugs}]
  expect: {encounter.outcome: unfinished, encounter.turn: Ada, log.*.action: [join]}

- name: a newcomer's name must be new
  operation: 1x.act
  request: {encounter: *duel, action: join, joining: [{character: Ada}]}
  error: {code: duplicate_name, pointer: /joining/0/character/name}

- name: nobody has a turn once it is over
  operation: 1x.act
  request: {encounter: *won, action: pass}
  error: {code: encounter_over, pointer: /combatant}

- name: the game master's damage takes no turn
  operation: 1x.act
  request: {encounter: *duel, action: damage, target: Zed, amount: 4}
  expect: {encounter.combatants.1.character.damage: 4, encounter.turn: Ada}

- name: the game master can end a stare
  operation: 1x.act
  request:
    encounter: {combatants: [*ada, {character: {name: Zed, conditions: [frozen]}, side: thugs}]}
    action: heal
    target: Zed
    clear: [frozen]
  expect: {encounter.outcome: unfinished}

- name: two unarmed fighters in chain are in stalemate
  operation: 1x.fight
  request: {encounter: {combatants: [{character: {name: Ada, armour: chain}}, {character: {name: Zed, armour: chain}, side: b}]}}
  expect: {outcome: stalemate, log: []}

- name: a swordsman in chain and an unarmed zombie are in stalemate
  operation: 1x.fight
  request:
    encounter:
      combatants:
        - {character: {name: Ada, extras: [{name: Swordsman, level: 3}], weapon: sword, armour: chain}}
        - &zombie {character: {name: Zombie, extras: [{name: Unstoppable, level: 4}], undead: true}, side: b}
  expect: {outcome: stalemate}

- name: Banish undead breaks a stalemate
  operation: 1x.fight
  request: {encounter: {combatants: [{character: {name: Osric, extras: [{name: Banish undead, level: 3}], armour: chain}}, *zombie]}}
  faces: [3]
  expect: {winner: party, encounter.combatants.1.left: fled}

- name: the hopeless can be told to run
  operation: 1x.fight
  request: {encounter: {combatants: [{character: {name: Ada, armour: chain}, tactics: {flee_if_hopeless: true}}, *zombie]}}
  faces: [6, 6]
  expect: {winner: b}

- name: the last bullet brings on a stalemate
  operation: 1x.fight
  request:
    encounter:
      combatants:
        - {character: {name: Ada, armour: chain, weapon: {name: rifle, ammunition: 1}}}
        - {character: {name: Zed, armour: chain}, side: b}
  faces: [6]
  expect: {outcome: stalemate}

- name: fire ends a fight that weapons cannot
  operation: 1x.fight
  request:
    encounter:
      combatants:
        - {character: {name: Ada, armour: chain}}
        - {character: {name: Orlov, armour: chain, damage: 5, flaws: [Vampire weaknesses]}, side: b, exposed_to: [fire]}
  faces: [6, 6]
  expect: {winner: party, encounter.round: 2}

- name: nobody left standing is a draw
  operation: 1x.fight
  request: {encounter: {combatants: [{character: {name: Ada, status: unconscious}}, {character: {name: Zed, status: dead}, side: b}]}}
  expect: {outcome: draw, winner: null}

- name: the limit of rounds leaves a fight unfinished
  operation: 1x.fight
  request: {encounter: *duel, rounds: 1}
  faces: [6, 6]
  expect: {outcome: unfinished, encounter.round: 1, encounter.turn: null, encounter.acted: [Ada, Zed]}

- name: automatic play picks the weapon with the best mean damage
  operation: 1x.act
  request: {encounter: {combatants: [{character: {name: Ada, weapon: knife, spare_weapons: [spear]}}, *zed]}, action: auto}
  faces: [6]
  expect: {attack.weapon: spear}

- name: automatic play keeps to a weapon that it is told to use
  operation: 1x.act
  request:
    encounter: {combatants: [{character: {name: Ada, weapon: knife, spare_weapons: [spear]}, tactics: {weapon: knife}}, *zed]}
    action: auto
  faces: [6]
  expect: {attack.weapon: knife}

- name: a wounded vampire bites
  operation: 1x.act
  request:
    encounter: {combatants: [{character: {name: Orlov, damage: 6, weapon: spear, extras: [{name: Bite, level: 3}]}}, *zed]}
    action: auto
  faces: [6]
  expect: {attack.weapon: bite}

- name: the weakest target is the one nearest to falling
  operation: 1x.act
  request:
    encounter:
      combatants:
        - {character: Ada, tactics: {target: weakest}}
        - {character: {name: Big, damage: 6, extras: [{name: Tough, level: 5}]}, side: b}
        - {character: {name: Small, damage: 3}, side: b}
    action: auto
  faces: [6]
  expect: {log.0.target: Small}

- name: a named target comes before the first
  operation: 1x.act
  request:
    encounter: {combatants: [{character: Ada, tactics: {target_name: wat}}, *zed, {character: Wat, side: thugs}]}
    action: attack
  faces: [6]
  expect: {log.0.target: Wat}

- name: a target that cannot be hurt is passed over
  operation: 1x.act
  request: {encounter: {combatants: [*ada, *zombie, *zed]}, action: auto}
  faces: [6]
  expect: {log.0.target: Zed}

- name: the ruthless finish the fallen
  operation: 1x.act
  request:
    encounter:
      combatants: [{character: Ada, tactics: {finish: true}}, {character: {name: Wat, status: unconscious}, side: thugs}, *zed]
    action: auto
  faces: [6]
  expect: {log.0.target: Wat}

- name: a swordsman closes with an archer who shoots meanwhile
  operation: 1x.fight
  request:
    encounter: {combatants: [*ada, {character: {name: Zed, weapon: {name: bow, range: 10}}, side: b, position: 25}]}
    rounds: 2
  faces: [6, 6]
  expect:
    log.*.text:
      - Ada moves from 0 m to 10 m.
      - "Zed attacks Ada with bow: rolls 6 against 2 (chance 3 - range 1), a miss."
      - Ada moves from 10 m to 20 m.
      - "Zed attacks Ada with bow: rolls 6 against 3, a miss."

- name: a reinforcement keeps its side in the fight until it arrives
  operation: 1x.fight
  request: {encounter: {combatants: [*ada, {character: Zed, side: b, arrives: 2, tactics: {surrender_at: 0}}]}}
  faces: [6]
  expect: {log.*.action: [pass, attack, arrive, surrender], winner: party}

- name: the unconscious come round in a fight that goes on
  operation: 1x.act
  request: {encounter: {combatants: [*ada, {character: {name: Wat, status: unconscious, wakes_in_turns: 0}}, *zed]}, action: pass}
  expect: {log.*.action: [pass, wake], encounter.turn: Wat}

- name: a magazine that has run too short to hurt brings on a stalemate
  operation: 1x.fight
  request:
    encounter:
      combatants:
        - {character: {name: Ada, armour: chain, weapon: {name: submachine gun, bonus: 2, ammunition: 7}}}
        - {character: {name: Zed, armour: {name: plate, bonus: 4}}, side: b}
  faces: [1, 1, 2, 6]
  expect: {outcome: stalemate, log.*.action: [attack], encounter.combatants.0.character.weapon.ammunition: 3}

- name: automatic play counts only the rounds left when it picks the best weapon
  operation: 1x.act
  request:
    encounter:
      combatants: [{character: {name: Ada, weapon: {name: submachine gun, bonus: 2, ammunition: 3}, spare_weapons: [spear]}}, *zed]
    action: auto
  faces: [6]
  expect: {attack.weapon: spear}
