- name: the rulebook's shot at Zed behind the crates deals 2
  operation: 1x.attack
  request:
    attacker: {name: Gunman, weapon: small calibre firearm}
    defender: {name: Zed, extras: [{name: Knife fighting, level: 4}], weapon: knife}
    cover: 1
  faces: [2, 5]
  expect:
    damage: 2
    defence.chance: 3
    defender.damage: 2
    text: >-
      Gunman attacks Zed with small-calibre firearm: rolls 2 against 3, a hit by 1.
      Zed defends: rolls 5 against 3, failure. Damage 2 (margin 1 + small-calibre firearm 2 - cover 1).
      Zed has 2 damage, too little to fall.

- name: the rulebook's second shot leaves Zed unconscious for 8 minutes
  operation: 1x.attack
  request: {attacker: {name: Gunman, weapon: pistol}, defender: {name: Zed, damage: 5}}
  faces: [2, 5, 6, 4]
  expect: {defender.status: unconscious, injury.survival_chance: 4, injury.minutes: 8, defender.wakes_in_turns: 80}

- name: a hit with no margin deals the weapon's bonus
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: sword}, defender: Zed}
  faces: [3, 6]
  expect: {damage: 2}

- name: a hit for no damage calls for no survival test
  operation: 1x.attack
  request: {attacker: Ada, defender: {name: Zed, damage: 10}}
  faces: [3, 6]
  expect: {hit: true, damage: 0, injury: null}

- name: a miss does nothing whatever the weapon
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: explosive}, defender: Zed}
  faces: [4]
  expect: {hit: false, damage: 0, defence: null}

- name: Unstoppable comes off after the defence
  operation: 1x.attack
  request:
    attacker: &swordsman {name: Ada, extras: [{name: Swordsman, level: 5}], weapon: sword}
    defender: {name: Zed, extras: [{name: Unstoppable, level: 4}]}
  faces: [1, 2]
  expect: {damage: 1}

- name: Power adds to a melee hit
  operation: 1x.attack
  request:
    attacker: {name: Ada, extras: [{name: Hack, level: 4}, {name: Power, level: 5}], weapon: axe}
    defender: {name: Zed, armour: chain}
  faces: [2, 3, 1]
  expect: {damage: 7}

- name: Power adds nothing to a throw
  operation: 1x.attack
  request: {attacker: {name: Ada, extras: [{name: Power, level: 5}], weapon: rock}, defender: Zed}
  faces: [3, 6]
  expect: {damage: 1}

- name: a shield adds to armour
  operation: 1x.attack
  request: {attacker: *swordsman, defender: {name: Zed, armour: Plate Armor, shield: true}}
  faces: [1, 6]
  expect: {damage: 2}

- name: armour can be ignored but cover still counts
  operation: 1x.attack
  request: {attacker: *swordsman, defender: {name: Zed, armour: plate, shield: true}, ignore_armour: true, cover: 1}
  faces: [1, 6]
  expect: {damage: 5}

- name: a swordsman parries in melee
  operation: 1x.attack
  request: {attacker: Zed, defender: *swordsman}
  faces: [1, 4]
  expect: {defence.chance: 5, damage: 1}

- name: a swordsman with no sword does not
  operation: 1x.attack
  request: {attacker: Zed, defender: {name: Ada, extras: [{name: Swordsman, level: 5}]}}
  faces: [1, 4]
  expect: {defence.chance: 3}

- name: an archer does not parry with a bow
  operation: 1x.attack
  request: {attacker: Zed, defender: {name: Ada, extras: [{name: Archer, level: 5}], weapon: bow}}
  faces: [1, 4]
  expect: {defence.chance: 3}

- name: Small & quick dodges bullets
  operation: 1x.attack
  request: {attacker: {name: Zed, weapon: rifle}, defender: {name: Kid, extras: [{name: small and quick, level: 5}]}}
  faces: [1, 1]
  expect: {defence.chance: 5, damage: 1}

- name: an invented extra covers the weapons that it names
  operation: 1x.attack
  request:
    attacker: {name: Ada, extras: [{name: Hoplite, level: 5, weapons: [Spears]}], weapon: spear}
    defender: {name: Zed, extras: [{name: Boxing, level: 4, weapons: [fists]}]}
  faces: [5, 1]
  expect: {attack.chance: 5, defence.chance: 4}

- name: an invented extra can decline to defend
  operation: 1x.attack
  request: {attacker: Ada, defender: {name: Zed, extras: [{name: Brawl, level: 5, weapons: [unarmed], defends: false}]}}
  faces: [1, 6]
  expect: {defence.chance: 3}

- name: an invented weapon counts as what it is named after
  operation: 1x.attack
  request:
    attacker: {name: Ada, extras: [{name: Swordsman, level: 5}], weapon: {name: Longsword of Dawn, bonus: 5}}
    defender: Zed
  faces: [5, 6]
  expect: {attack.chance: 5, damage: 5}

- name: Firearms expert does not cover a shotgun, which spends one shell
  operation: 1x.attack
  request:
    attacker: {name: Ada, extras: [{name: Firearms expert, level: 5}], weapon: {name: shotgun, ammunition: 2}}
    defender: Zed
  faces: [4, 4, 4, 6]
  expect: {attack.chance: 6, rounds: 12, attacker.weapon.ammunition: 1}

- name: range halves the chance after flaws and autofire
  operation: 1x.attack
  request:
    attacker: {name: Ada, extras: [{name: Handguns, level: 4}], flaws: [Naive], weapon: {name: pistol, ammunition: 30}}
    defender: Zed
    flaws: [Naive]
    autofire: true
    beyond_range: true
  faces: [4, 4, 4, 4]
  expect: {attack.chance: 3, attack_steps.*.amount: [4, -1, 3, -3], attacker.weapon.ammunition: 18}

- name: a short magazine caps the burst
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: {name: SMG, ammunition: 7}}, defender: Zed}
  faces: [6, 6, 6, 5]
  expect: {rounds: 7, attack.chance: 4, attacker.weapon.ammunition: 0}

- name: a burst from the last of a magazine is one round
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: {name: pistol, ammunition: 1}}, defender: Zed, autofire: true}
  faces: [3, 3, 3, 5]
  expect: {text: "Ada attacks Zed with pistol (1 round): rolls 5 against 3 (chance 3 + autofire 0), a miss."}

- name: an automatic weapon can fire one shot
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: {name: SMG, ammunition: 7}}, defender: Zed, autofire: false}
  faces: [5]
  expect: {rounds: null, attacker.weapon.ammunition: 6}

- name: exactly at range is within it
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: {name: bow, range: 50}}, defender: Zed, distance: 50}
  faces: [6]
  expect: {attack.chance: 3}

- name: past range the chance is halved rounding up
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: {name: bow, range: 50}}, defender: Zed, distance: 51}
  faces: [6]
  expect: {attack.chance: 2}

- name: a throw reaches three metres a level before modifiers
  operation: 1x.attack
  request:
    attacker: &rogue {name: Wat, extras: [{name: Dagger, level: 5}], weapon: dagger}
    defender: *swordsman
    thrown: true
    distance: 15
    modifier: -1
  faces: [4, 6]
  expect: {attack.chance: 4, defence.chance: 3}

- name: a longer throw is halved
  operation: 1x.attack
  request: {attacker: *rogue, defender: Zed, thrown: true, distance: 16}
  faces: [6]
  expect: {attack.chance: 3}

- name: a distance with no range draws a warning
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: bow}, defender: Zed, distance: 500}
  faces: [6]
  expect: {warnings: ["No range is set for bow, so 500 metres counts as within it."]}

- name: a spare weapon can be named
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: bow, spare_weapons: [large sword]}, defender: Zed, weapon: sword}
  faces: [3, 6]
  expect: {weapon: large sword, damage: 3}

- name: the game master can set both chances
  operation: 1x.attack
  request: {attacker: *swordsman, defender: *rogue, chance: 2, defence_chance: 1, defence_modifier: 1}
  faces: [2, 2]
  expect: {attack.chance: 2, defence.chance: 2}

- name: a bite heals by the damage dealt and takes nothing from Power
  operation: 1x.attack
  request:
    attacker: {name: Orlov, damage: 5, extras: [{name: Bite, level: 5}, {name: Power, level: 5}]}
    defender: {name: Zed, armour: leather}
    extra: Bite
  faces: [1, 6]
  expect: {damage: 3, healed: 3, attacker.damage: 2}

- name: a bite heals no further than no damage
  operation: 1x.attack
  request: {attacker: {name: Orlov, damage: 1, extras: [{name: Leech, level: 5, effects: [bite]}]}, defender: Zed, weapon: leech}
  faces: [1, 6]
  expect: {damage: 4, healed: 1}

- name: Rotting blocks a bite's healing
  operation: 1x.attack
  request: {attacker: {name: Orlov, damage: 5, extras: [{name: Bite, level: 5}], flaws: [Rotting]}, defender: Zed, weapon: bite}
  faces: [1, 6]
  expect: {healed: 0}

- name: a drain heals half rounding down
  operation: 1x.attack
  request: {attacker: {name: Orlov, damage: 5, extras: [{name: Drain, level: 5}]}, defender: Zed, weapon: drain, no_defence: true}
  faces: [2]
  expect: {damage: 3, healed: 1}

- name: claws are a +2 weapon that attacks and parries at the level of Primal
  operation: 1x.attack
  request:
    attacker: {name: Orlov, extras: [{name: Primal, level: 5}]}
    defender: {name: Varga, extras: [{name: Primal, level: 4}]}
  faces: [4, 4]
  expect: {weapon: claws, damage: 3, defence.chance: 4}

- name: a sleeper has no defence and is woken by the wound
  operation: 1x.attack
  request: {attacker: *swordsman, defender: {name: Zed, conditions: [asleep]}}
  faces: [5]
  expect: {defence: null, defender.conditions: []}

- name: another wound restarts the timer of the unconscious
  operation: 1x.attack
  request: {attacker: *swordsman, defender: &fallen {name: Zed, damage: 7, status: unconscious, wakes_in_turns: 5}}
  faces: [5, 4, 3]
  expect: {defender.wakes_in_turns: 90}

- name: passing the test leaves the unconscious as they were
  operation: 1x.attack
  request: {attacker: *swordsman, defender: *fallen}
  faces: [5, 3]
  expect: {defender.status: unconscious, defender.wakes_in_turns: 5}

- name: a hopeless attack says so
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: sword}, defender: &zombie {name: Volmar, extras: [{name: Unstoppable, level: 4}]}}
  faces: [1, 6]
  expect: {can_hurt: false, warnings: ["Ada cannot hurt Volmar with this attack, whatever the dice."]}

- name: the house rule makes every hit hurt
  operation: 1x.attack
  request: {attacker: Ada, defender: *zombie, house_rules: {min_damage: 1}}
  faces: [3, 1]
  expect: {can_hurt: true, damage: 1}

- name: a misspelt extra draws a warning
  operation: 1x.attack
  request: {attacker: {name: Ada, extras: [{name: Swordman, level: 5}], weapon: sword}, defender: Zed}
  faces: [6]
  expect: {warnings: ["Swordman is taken as an invented extra with no rules. Did you mean Swordsman?"]}

- name: a dead attacker is refused
  operation: 1x.attack
  request: {attacker: {name: Ada, status: dead}, defender: Zed}
  error: {code: cannot_act, pointer: /attacker/status}

- name: a staked attacker is refused
  operation: 1x.attack
  request: {attacker: {name: Ada, conditions: [staked]}, defender: Zed}
  error: {code: cannot_act, pointer: /attacker/conditions}

- name: a dead defender is refused
  operation: 1x.attack
  request: {attacker: Ada, defender: {name: Zed, status: dead}}
  error: {code: already_dead, pointer: /defender/status}

- name: a level of 0 is refused
  operation: 1x.attack
  request: {attacker: {name: Ada, extras: [{name: Tough, level: 0}]}, defender: Zed}
  error: {code: out_of_range, pointer: /attacker/extras/0/level}

- name: a level of 8 needs the game master's leave
  operation: 1x.attack
  request: {attacker: {name: Ada, extras: [{name: Tough, level: 8}]}, defender: Zed}
  error: {code: out_of_range, pointer: /attacker/extras/0/level, says: "uncapped"}

- name: an uncapped sheet can pass level 7
  operation: 1x.attack
  request: {attacker: {name: Ada, uncapped: true, extras: [{name: Bite, level: 9}]}, defender: Zed, weapon: bite}
  faces: [6]
  expect: {attack.chance: 9}

- name: an extra on a sheet needs a level
  operation: 1x.attack
  request: {attacker: Ada, defender: {name: Zed, extras: [Tough]}}
  error: {code: missing_field, pointer: /defender/extras/0/level}

- name: an extra listed twice is refused
  operation: 1x.attack
  request: {attacker: {name: Ada, extras: [{name: Tough, level: 3}, {name: tough, level: 4}]}, defender: Zed}
  error: {code: duplicate_name, pointer: /attacker/extras/1/name}

- name: an unknown weapon with no bonus is refused
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: swrod}, defender: Zed}
  error: {code: unknown_name, pointer: /attacker/weapon/name, says: "Did you mean 'sword'?"}

- name: an empty gun is refused
  operation: 1x.attack
  request: {attacker: {name: Ada, weapon: {name: pistol, ammunition: 0}}, defender: Zed}
  error: {code: no_ammunition, pointer: /weapon}

- name: a sword has no autofire
  operation: 1x.attack
  request: {attacker: *swordsman, defender: Zed, autofire: true}
  error: {code: wrong_weapon, pointer: /autofire}

- name: a sword does not reach across a room
  operation: 1x.attack
  request: {attacker: *swordsman, defender: Zed, distance: 10}
  error: {code: out_of_reach, pointer: /distance}
