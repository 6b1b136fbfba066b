// Written by `make contracts`, from declarations ee11234e8d2cabe7.
export interface components {
 schemas: {
  DiceRoll: {
   comment: string | null;
   exact: string | null;
   millionths: number | null;
   terms: Schemas["DiceTerm"][];
   text: string;
   total: number;
  };
  DiceTerm: {
   dice: Schemas["DiceDie"][];
   label: string | null;
   notation: string;
   sides: number;
   total: number;
  };
  DiceDie: {
   face: number;
   fate: ("kept" | "dropped" | "rerolled" | "exploded" | "compounded" | "success" | "failure" | "critical" | "fumble" | "highest" | "lowest")[];
   value: number;
  };
  DiceRolls: {
   rolls: Schemas["DiceRoll"][];
   text: string;
  };
  DiceFilledLine: {
   rolls: Schemas["DiceInlineRoll"][];
   templates: Schemas["DiceTemplate"][];
   text: string;
  };
  DiceInlineRoll: {
   comment: string | null;
   exact: string | null;
   millionths: number | null;
   terms: Schemas["DiceTerm"][];
   text: string;
   total: number;
   expression: string;
   position: number;
  };
  DiceTemplate: {
   name: string;
   fields: Schemas["DiceTemplateField"][];
  };
  DiceTemplateField: {
   name: string;
   value: string;
  };
  DiceDraws: {
   draws: Schemas["DiceDraw"][];
   count_roll: Schemas["DiceRoll"] | null;
   drawn: Schemas["DiceDrawn"][];
   text: string;
   kept: boolean;
  };
  DiceDraw: {
   picks: Schemas["DicePick"][];
   text: string;
  };
  DicePick: {
   table: string;
   entry: number;
   table_rolls: Schemas["DiceRoll"][];
   rolls: Schemas["DiceInlineRoll"][];
   text: string;
  };
  DiceDrawn: {
   table: string;
   entries: number[];
  };
  DiceChangedSheet: {
   character: Schemas["DiceSheet"];
   changes: Schemas["FieldChange"][];
   text: string;
  };
  DiceSheet: {
   name: string;
   variables: {
    [key: string]: number | string;
   };
  };
  FieldChange: {
   field: string;
   before: string;
   after: string;
  };
  DiceOdds: {
   exact: boolean;
   min: number | null;
   max: number | null;
   tight: boolean;
   mean: number;
   standard_deviation: number;
   median: number;
   tail: number;
   samples: number | null;
   error: number | null;
   mean_error: number | null;
   width: number;
   outcomes: Schemas["DiceOutcome"][];
   text: string;
  };
  DiceOutcome: {
   total: number;
   probability: number;
   at_least: number;
   at_most: number;
  };
  DiceCatalogue: {
   dialects: Schemas["DiceDialect"][];
   limits: Schemas["DiceLimits"];
   text: string;
  };
  DiceDialect: {
   /** @enum {string} */
   name: "standard" | "roll20" | "foundry" | "avrae";
   description: string;
   modifiers: Schemas["DiceModifier"][];
  };
  DiceModifier: {
   spelling: string;
   meaning: string;
  };
  DiceLimits: {
   characters: number;
   depth: number;
   dice: number;
   sides: number;
   repeats: number;
   variables: number;
   line: number;
   tables: number;
   entries: number;
   printed: number;
   draws: number;
   outcomes: number;
  };
  OnexGenerateResult: {
   characters: Schemas["OnexCharacter"][];
   text: string;
  };
  OnexCharacter: {
   name: string;
   archetype: string | null;
   genre: ("fantasy" | "occult_horror" | "vampire" | "survival_horror") | null;
   race: string | null;
   sex: string | null;
   age: number | null;
   occupation: string | null;
   background: string | null;
   looks: string | null;
   weapon: Schemas["OnexWeapon"] | null;
   armour: Schemas["OnexArmour"] | null;
   uncapped: boolean;
   extras: Schemas["OnexExtra"][];
   flaws: Schemas["OnexFlaw"][];
   spare_weapons: Schemas["OnexWeapon"][];
   shield: boolean;
   gear: string[];
   money: number;
   damage: number;
   /** @enum {string} */
   status: "active" | "unconscious" | "dead" | "destroyed";
   wakes_in_turns: number | null;
   conditions: ("asleep" | "staked" | "frozen")[];
   turns_in_sunlight: number;
   turns_in_fire: number;
   undead: boolean | null;
   filled_undead: boolean | null;
   destroyed_on_failure: boolean;
   persona: Schemas["Persona"] | null;
   text: string;
  };
  OnexWeapon: {
   name: string;
   bonus: number | null;
   kind: ("melee" | "thrown" | "ranged") | null;
   fire: ("single" | "automatic" | "shotgun") | null;
   counts_as: string[] | null;
   range: number | null;
   ammunition: number | null;
   filled_for: string | null;
  };
  OnexArmour: {
   name: string;
   bonus: number | null;
   filled_for: string | null;
  };
  OnexExtra: {
   name: string;
   level: number | null;
   effects: ("tough" | "bite" | "drain" | "primal" | "endure" | "power" | "react" | "recover" | "unstoppable" | "immunity" | "small_and_quick" | "banish_undead" | "stare" | "sneer" | "no_fear" | "resist_disease" | "escape" | "magic")[] | null;
   weapons: string[] | null;
   defends: boolean | null;
   filled_for: string | null;
  };
  OnexFlaw: {
   name: string;
   effects: ("cursed" | "rotting" | "vampire_weaknesses" | "sunlight" | "fire" | "stake" | "holy_symbols")[] | null;
   filled_for: string | null;
  };
  Persona: {
   manner: string | null;
   wants: string | null;
   secret: string | null;
   household: string | null;
   ties: Schemas["Tie"][];
  };
  Tie: {
   name: string;
   relation: string;
   about: string | null;
  };
  OnexExtraCount: {
   count: number;
   text: string;
  };
  OnexTownsfolkResult: {
   characters: Schemas["OnexCharacter"][];
   text: string;
  };
  OnexFoesResult: {
   rooms: string[][];
   text: string;
   characters: Schemas["OnexCharacter"][];
  };
  OnexTestResult: {
   chance: number;
   roll: number | null;
   success: boolean;
   margin: number;
   lucky: boolean;
   steps: Schemas["OnexStep"][];
   cursed: boolean;
   minutes: number | null;
   text: string;
  };
  OnexStep: {
   reason: string;
   amount: number;
  };
  OnexContestResult: {
   /** @enum {string} */
   winner: "attacker" | "defender";
   attacker: Schemas["OnexTestResult"];
   defender: Schemas["OnexTestResult"];
   text: string;
  };
  OnexResistance: {
   resisted: boolean;
   test: Schemas["OnexTestResult"];
   text: string;
  };
  OnexAttackResult: {
   hit: boolean;
   damage: number;
   weapon: string;
   rounds: number | null;
   attack: Schemas["OnexRoll"];
   attack_steps: Schemas["OnexStep"][];
   defence: Schemas["OnexRoll"] | null;
   defence_steps: Schemas["OnexStep"][];
   damage_steps: Schemas["OnexStep"][];
   injury: Schemas["OnexInjury"] | null;
   healed: number;
   cursed: boolean;
   can_hurt: boolean;
   warnings: string[];
   text: string;
   attacker: Schemas["OnexCharacter"];
   defender: Schemas["OnexCharacter"];
  };
  OnexRoll: {
   chance: number;
   roll: number | null;
   success: boolean;
   margin: number;
   lucky: boolean;
  };
  OnexInjury: {
   total: number;
   survival_chance: number;
   /** @enum {string} */
   consequence: "endured" | "unconscious" | "dead" | "destroyed";
   survival: Schemas["OnexRoll"] | null;
   death: Schemas["OnexRoll"] | null;
   minutes: number | null;
   changed_by: string;
  };
  OnexPowerResult: {
   /** @enum {string} */
   effect: "none" | "routed" | "destroyed" | "frozen";
   test: Schemas["OnexTestResult"];
   attacker: Schemas["OnexCharacter"];
   defender: Schemas["OnexCharacter"];
   text: string;
  };
  OnexDamageResult: {
   character: Schemas["OnexCharacter"];
   damage: number;
   damage_steps: Schemas["OnexStep"][];
   injury: Schemas["OnexInjury"] | null;
   text: string;
  };
  OnexHealResult: {
   character: Schemas["OnexCharacter"];
   healed: number;
   text: string;
  };
  OnexPassTimeResult: {
   character: Schemas["OnexCharacter"];
   damage: number;
   injuries: Schemas["OnexInjury"][];
   text: string;
  };
  OnexDevelopResult: {
   character: Schemas["OnexCharacter"];
   changes: Schemas["OnexChange"][];
   text: string;
  };
  OnexChange: {
   extra: string;
   roll: number;
   before: number;
   after: number;
  };
  OnexGainExtraResult: {
   character: Schemas["OnexCharacter"];
   extra: Schemas["OnexExtra"];
   text: string;
  };
  OnexTradeResult: {
   character: Schemas["OnexCharacter"];
   text: string;
  };
  OnexEditResult: {
   character: Schemas["OnexCharacter"];
   changes: Schemas["FieldChange"][];
   text: string;
  };
  OnexPlayed: {
   log: Schemas["Event"][];
   text: string;
   encounter: Schemas["OnexEncounter"];
  };
  Event: {
   round: number;
   combatant: string;
   action: string;
   target: string | null;
   text: string;
   using: string | null;
   success: boolean | null;
   remark: string | null;
   rolls: Schemas["EventRoll"][];
   effects: Schemas["EventEffect"][];
  };
  EventRoll: {
   roller: string;
   purpose: string;
   sides: number;
   faces: number[];
   against: number | null;
   successes: number | null;
   replaced: number[];
  };
  EventEffect: {
   combatant: string;
   damage: number;
   healed: number | null;
   total_damage: number | null;
   previous_status: string;
   status: string;
   gained: string[];
   lost: string[];
  };
  OnexEncounter: {
   round: number;
   turn: string | null;
   /** @enum {string} */
   outcome: "win" | "draw" | "stalemate" | "unfinished";
   winner: string | null;
   /** @enum {string} */
   order: "listed" | "alternating" | "rolled";
   turn_order: string[] | null;
   acted: string[] | null;
   combatants: Schemas["OnexCombatant"][];
   house_rules: Schemas["OnexHouseRules"];
   second_attack: boolean;
  };
  OnexCombatant: {
   character: Schemas["OnexCharacter"];
   side: string;
   tactics: Schemas["OnexTactics"];
   arrives: number;
   cover: number;
   position: number;
   exposed_to: ("sunlight" | "fire")[];
   held_by: string | null;
   cowering: boolean;
   left: ("fled" | "surrendered" | "captured") | null;
   foe: string | null;
   count: number;
  };
  OnexTactics: {
   /** @enum {string} */
   target: "focus" | "weakest" | "random" | "named";
   target_name: string | null;
   weapon: string | null;
   autofire: boolean;
   feed_at: number | null;
   banish: boolean;
   destroy_margin: number;
   stare: boolean;
   capture: boolean;
   finish: boolean;
   flee_at: number | null;
   flee_if_hopeless: boolean;
   surrender_at: number | null;
  };
  OnexHouseRules: {
   /** @enum {string} */
   six_fails: "actions" | "all" | "never";
   lucky_survival: boolean;
   /** @enum {string} */
   tough: "threshold" | "flat";
   min_damage: number;
   /** @enum {string} */
   genre: "fantasy" | "occult_horror" | "vampire" | "survival_horror";
   player_archetypes: string[];
  };
  OnexActResult: {
   log: Schemas["Event"][];
   text: string;
   encounter: Schemas["OnexEncounter"];
   attack: Schemas["OnexAttackReport"] | null;
   test: Schemas["OnexTestResult"] | null;
  };
  OnexAttackReport: {
   hit: boolean;
   damage: number;
   weapon: string;
   rounds: number | null;
   attack: Schemas["OnexRoll"];
   attack_steps: Schemas["OnexStep"][];
   defence: Schemas["OnexRoll"] | null;
   defence_steps: Schemas["OnexStep"][];
   damage_steps: Schemas["OnexStep"][];
   injury: Schemas["OnexInjury"] | null;
   healed: number;
   cursed: boolean;
   can_hurt: boolean;
   warnings: string[];
   text: string;
  };
  OnexArrangeResult: {
   log: Schemas["Event"][];
   text: string;
   encounter: Schemas["OnexEncounter"];
   removed: Schemas["OnexCharacter"][];
  };
  OnexFightResult: {
   log: Schemas["Event"][];
   text: string;
   /** @enum {string} */
   outcome: "win" | "draw" | "stalemate" | "unfinished";
   winner: string | null;
   stopped_by: ("rounds" | "until" | "work" | "reroll") | null;
   encounter: Schemas["OnexEncounter"];
  };
  OnexEndResult: {
   characters: Schemas["OnexCharacter"][];
   text: string;
  };
  OnexCast: {
   vemnon: Schemas["OnexCombatant"];
   volmar: Schemas["OnexCombatant"];
   vimia: Schemas["OnexCombatant"];
   guards: Schemas["OnexCombatant"][];
   shamblers: Schemas["OnexCombatant"][];
   text: string;
  };
  OnexTestOdds: {
   chance: number;
   success: Schemas["Exact"];
   margins: Schemas["Share"][];
   mean_margin: Schemas["Exact"];
   text: string;
  };
  Exact: {
   fraction: string;
   value: number;
  };
  Share: {
   value: number;
   probability: Schemas["Exact"];
  };
  OnexAttackOdds: {
   hit: Schemas["Exact"];
   hurt: Schemas["Exact"];
   damage: Schemas["Share"][];
   mean_damage: Schemas["Exact"];
   knockout: Schemas["Exact"];
   death: Schemas["Exact"];
   can_hurt: boolean;
   warnings: string[];
   text: string;
  };
  Simulation: {
   fights: number;
   sides: Schemas["SideOdds"][];
   draws: Schemas["Rate"];
   stalemates: Schemas["Rate"];
   unfinished: Schemas["Rate"];
   rounds: Schemas["Length"];
   combatants: Schemas["Risk"][];
   text: string;
  };
  SideOdds: {
   side: string;
   wins: Schemas["Rate"];
   deaths: Schemas["Rate"];
  };
  Rate: {
   count: number;
   rate: number;
   low: number;
   high: number;
  };
  Length: {
   mean: number;
   median: number;
   min: number;
   max: number;
  };
  Risk: {
   name: string;
   side: string;
   fled: Schemas["Rate"];
   down: Schemas["Rate"];
   dead: Schemas["Rate"];
  };
  OnexBalanceResult: {
   close: boolean;
   wins: Schemas["Rate"];
   deaths: Schemas["Rate"];
   too_deadly: boolean;
   fights: number;
   party: Schemas["Risk"][];
   text: string;
   start: Schemas["OnexStart"];
   rooms: Schemas["OnexBalancedRoom"][];
  };
  OnexStart: {
   combatants: Schemas["OnexCombatant"][];
   house_rules: Schemas["OnexHouseRules"];
   /** @enum {string} */
   order: "listed" | "alternating" | "rolled";
  };
  OnexBalancedRoom: {
   close: boolean;
   wins: Schemas["Rate"];
   deaths: Schemas["Rate"];
   too_deadly: boolean;
   fights: number;
   party: Schemas["Risk"][];
   text: string;
   start: Schemas["OnexStart"];
  };
  OnexCatalogue: {
   genres: ("fantasy" | "occult_horror" | "vampire" | "survival_horror")[];
   archetypes: Schemas["OnexArchetype"][];
   extras: Schemas["OnexExtraEntry"][];
   flaws: Schemas["OnexFlawEntry"][];
   weapons: Schemas["OnexWeaponEntry"][];
   armour: Schemas["OnexArmourEntry"][];
   npcs: Schemas["OnexGenreEntry"][];
   house_rules: Schemas["OnexHouseRules"];
   text: string;
  };
  OnexArchetype: {
   name: string;
   aliases: string[];
   /** @enum {string} */
   genre: "fantasy" | "occult_horror" | "vampire" | "survival_horror";
   description: string;
   extras: string[];
   flaw: string;
   race: string;
   occupations: string[];
   ages: number[];
   weapon: string | null;
   spare: string | null;
   armour: string | null;
   shield: boolean;
   gear: string[];
  };
  OnexExtraEntry: {
   name: string;
   aliases: string[];
   description: string;
   effects: ("tough" | "bite" | "drain" | "primal" | "endure" | "power" | "react" | "recover" | "unstoppable" | "immunity" | "small_and_quick" | "banish_undead" | "stare" | "sneer" | "no_fear" | "resist_disease" | "escape" | "magic")[];
   weapons: string[];
   defends: boolean;
   arms: string[];
   gear: string;
  };
  OnexFlawEntry: {
   name: string;
   aliases: string[];
   description: string;
   /** @enum {string} */
   kind: "penalty" | "compulsion" | "rule" | "narrative";
   effects: ("cursed" | "rotting" | "vampire_weaknesses" | "sunlight" | "fire" | "stake" | "holy_symbols")[];
  };
  OnexWeaponEntry: {
   name: string;
   aliases: string[];
   bonus: number;
   /** @enum {string} */
   kind: "melee" | "thrown" | "ranged";
   /** @enum {string} */
   fire: "single" | "automatic" | "shotgun";
   counts_as: string[];
   printed: boolean;
  };
  OnexArmourEntry: {
   name: string;
   aliases: string[];
   bonus: number;
   printed: boolean;
  };
  OnexGenreEntry: {
   /** @enum {string} */
   genre: "fantasy" | "occult_horror" | "vampire" | "survival_horror";
   foes: Schemas["FoeEntry"][];
   trades: string[];
  };
  FoeEntry: {
   name: string;
   tags: string[];
   printed: boolean;
   text: string;
  };
  StragimenGenerateResult: {
   characters: Schemas["StragimenCharacter"][];
   text: string;
  };
  StragimenCharacter: {
   name: string;
   strength: number;
   agility: number;
   mental_acuity: number;
   magic: number | null;
   mp: number | null;
   hp: number | null;
   max_hp: number | null;
   slots: number | null;
   backgrounds: Schemas["StragimenBackground"][];
   items: Schemas["StragimenItem"][];
   gold: number;
   /** @enum {string} */
   setting: "fantasy" | "sci_fi";
   xp: number | null;
   level: number | null;
   advancements: Schemas["StragimenAdvancement"][];
   spells: Schemas["StragimenSpell"][];
   undead: boolean;
   npc: boolean;
   important: boolean;
   /** @enum {string} */
   status: "active" | "dying" | "stable" | "out" | "dead";
   failed_saves: number;
   lucky_used: number;
   tenacious_used: number;
   lunched: boolean;
   slept: boolean;
   holding: string | null;
   age: number | null;
   occupation: string | null;
   looks: string | null;
   persona: Schemas["Persona"] | null;
   warnings: string[];
   text: string;
  };
  StragimenBackground: {
   name: string;
   knowledge: boolean | null;
   combat: boolean | null;
   filled_for: string | null;
  };
  StragimenItem: {
   name: string;
   kind: ("tool" | "weapon" | "armour" | "magic" | "scroll" | "treasure" | "trivial") | null;
   slots: number | null;
   value: number | null;
   uses: number | null;
   effect: Schemas["StragimenSpell"] | null;
   teaches: string | null;
   filled_for: string | null;
  };
  StragimenSpell: {
   name: string;
   tree: string | null;
   rank: number | null;
   range: number | null;
   area: number | null;
   damage: number | null;
   heals: number | null;
   undead_damage: number | null;
   undead_only: boolean | null;
   flee_die: number | null;
   levitates: boolean | null;
   save: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   on_save: ("halves" | "negates" | "notices") | null;
   description: string | null;
  };
  StragimenAdvancement: {
   /** @enum {string} */
   name: "skilled" | "traveler" | "combat_reflexes" | "lucky" | "strategist" | "tenacious" | "brilliant" | "spell" | "stat_raise";
   background: string | null;
   spell: string | null;
   stat: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   granted: boolean;
   source: string | null;
  };
  StragimenSheetResult: {
   character: Schemas["StragimenCharacter"];
   text: string;
  };
  StragimenTownsfolkResult: {
   characters: Schemas["StragimenCharacter"][];
   text: string;
  };
  StragimenFoesResult: {
   rooms: string[][];
   text: string;
   characters: Schemas["StragimenCharacter"][];
  };
  StragimenTestResult: {
   /** @enum {string} */
   stat: "strength" | "agility" | "mental_acuity" | "magic";
   target: number;
   bonus_dice: string[];
   dice: number[];
   successes: number;
   success: boolean;
   degree: ("failure" | "drawback" | "normal" | "critical") | null;
   met: boolean | null;
   purchases: Schemas["StragimenPurchase"][];
   character: Schemas["StragimenCharacter"];
   text: string;
   pending: Schemas["StragimenPending"] | null;
  };
  StragimenPurchase: {
   common: number;
   obscure: number;
   lost: number;
  };
  StragimenPending: {
   dice: Schemas["StragimenDie"][];
   test: Schemas["StragimenTest"] | null;
   attack: Schemas["StragimenAttack"] | null;
   cast: Schemas["StragimenCast"] | null;
   use: Schemas["StragimenUse"] | null;
   damage: Schemas["StragimenDamage"] | null;
   death_save: Schemas["StragimenDeathSave"] | null;
   lunch: Schemas["StragimenLunch"] | null;
   act: Schemas["StragimenTurn"] | null;
   fight: Schemas["StragimenAutoPlay"] | null;
  };
  StragimenDie: {
   number: number;
   roller: string;
   seat: number;
   /** @enum {string} */
   purpose: "test" | "attack" | "defence" | "save" | "death_save" | "duration" | "healing" | "target" | "reroll" | "order";
   sides: number;
   face: number;
   success: boolean | null;
   replaced: number[];
   can_reroll: boolean;
  };
  StragimenTest: {
   background: string | null;
   tool: string | null;
   tool_on_site: string | null;
   magic_point: boolean;
   ally: boolean;
   circumstance: boolean;
   modifier: number;
   character: Schemas["StragimenCharacter"];
   /** @enum {string} */
   kind: "skill" | "save" | "research";
   stat: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   required_successes: number | null;
  };
  StragimenAttack: {
   background: string | null;
   tool: string | null;
   tool_on_site: string | null;
   magic_point: boolean;
   ally: boolean;
   circumstance: boolean;
   modifier: number;
   stat: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   unarmed: boolean;
   untrained: boolean;
   no_defence: boolean;
   attacker: Schemas["StragimenCharacter"];
   defender: Schemas["StragimenCharacter"];
   house_rules: Schemas["StragimenHouseRules"];
  };
  StragimenHouseRules: {
   /** @enum {string} */
   defence: "none" | "negates" | "halves" | "minus_one";
   /** @enum {string} */
   death_saves: "per_round" | "per_hit" | "until_success" | "until_healed";
   /** @enum {string} */
   lunch: "full" | "half" | "1d6+level";
   /** @enum {string} */
   tenacious: "uses" | "pooled";
   /** @enum {string} */
   setting: "fantasy" | "sci_fi";
  };
  StragimenCast: {
   distance: number | null;
   willing: boolean;
   object: string | null;
   character: Schemas["StragimenCharacter"];
   targets: Schemas["StragimenCharacter"][];
   on_self: boolean;
   house_rules: Schemas["StragimenHouseRules"];
   spell: string;
  };
  StragimenUse: {
   distance: number | null;
   willing: boolean;
   object: string | null;
   character: Schemas["StragimenCharacter"];
   targets: Schemas["StragimenCharacter"][];
   on_self: boolean;
   house_rules: Schemas["StragimenHouseRules"];
   item: string;
  };
  StragimenDamage: {
   character: Schemas["StragimenCharacter"];
   amount: number;
   house_rules: Schemas["StragimenHouseRules"];
  };
  StragimenDeathSave: {
   character: Schemas["StragimenCharacter"];
   house_rules: Schemas["StragimenHouseRules"];
  };
  StragimenLunch: {
   character: Schemas["StragimenCharacter"];
   house_rules: Schemas["StragimenHouseRules"];
  };
  StragimenTurn: {
   background: string | null;
   tool: string | null;
   tool_on_site: string | null;
   magic_point: boolean;
   ally: boolean;
   circumstance: boolean;
   modifier: number;
   stat: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   unarmed: boolean;
   untrained: boolean;
   no_defence: boolean;
   /** @enum {string} */
   action: "attack" | "cast" | "use" | "test" | "help" | "stabilise" | "flee" | "surrender" | "pass" | "auto" | "release" | "damage" | "heal" | "join" | "start";
   combatant: string | null;
   target: string | null;
   targets: string[];
   spell: string | null;
   item: string | null;
   distance: number | null;
   willing: boolean;
   object: string | null;
   amount: number | null;
   /** @enum {string} */
   kind: "skill" | "save" | "research";
   required_successes: number | null;
   force: boolean;
   joining: Schemas["StragimenCombatant"][];
   ask_lucky: string[];
   encounter: Schemas["StragimenScene"];
  };
  StragimenCombatant: {
   character: Schemas["StragimenCharacter"];
   side: string;
   tactics: Schemas["StragimenTactics"];
   arrives: number;
   left: ("fled" | "surrendered") | null;
   fleeing: number;
   helped: boolean;
   foe: string | null;
   count: number;
  };
  StragimenTactics: {
   /** @enum {string} */
   target: "focus" | "weakest" | "random" | "named";
   target_name: string | null;
   attack: Schemas["StragimenSwing"];
   /** @enum {string} */
   magic_points: "auto" | "spells" | "dice" | "reserve";
   use_items: boolean;
   heal_at: number | null;
   /** @enum {string} */
   stabilise: "urgent" | "at_once" | "never";
   help: string | null;
   /** @enum {string} */
   lucky: "sparing" | "death_saves" | "freely" | "never";
   area_foes: number;
   area_allies: number;
   finish: boolean;
   flee_at: number | null;
   surrender_at: number | null;
  };
  StragimenSwing: {
   background: string | null;
   tool: string | null;
   tool_on_site: string | null;
   magic_point: boolean;
   ally: boolean;
   circumstance: boolean;
   modifier: number;
   stat: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   unarmed: boolean;
   untrained: boolean;
   no_defence: boolean;
  };
  StragimenScene: {
   round: number;
   turn: string | null;
   /** @enum {string} */
   outcome: "win" | "draw" | "stalemate" | "unfinished";
   winner: string | null;
   /** @enum {string} */
   order: "listed" | "alternating" | "rolled";
   turn_order: string[] | null;
   acted: string[] | null;
   combatants: Schemas["StragimenCombatant"][];
   house_rules: Schemas["StragimenHouseRules"];
  };
  StragimenAutoPlay: {
   rounds: number;
   until: Schemas["Until"] | null;
   encounter: Schemas["StragimenScene"];
   ask_lucky: string[];
  };
  Until: {
   out: string[];
   losses: number | null;
   side: string | null;
   turn_of: string[];
  };
  StragimenAttackResult: {
   /** @enum {string} */
   stat: "strength" | "agility" | "mental_acuity" | "magic";
   target: number;
   bonus_dice: string[];
   dice: number[];
   successes: number;
   hit: boolean;
   damage: number;
   attacker: Schemas["StragimenCharacter"];
   defender: Schemas["StragimenCharacter"];
   text: string;
   pending: Schemas["StragimenPending"] | null;
  };
  StragimenCastResult: {
   spell: Schemas["StragimenSpell"] | null;
   effects: Schemas["StragimenEffect"][];
   character: Schemas["StragimenCharacter"];
   targets: Schemas["StragimenCharacter"][];
   text: string;
   pending: Schemas["StragimenPending"] | null;
  };
  StragimenEffect: {
   name: string;
   affected: boolean;
   saved: boolean | null;
   damage: number;
   healed: number;
   flees: number;
  };
  StragimenDamageResult: {
   damage: number;
   character: Schemas["StragimenCharacter"];
   text: string;
   pending: Schemas["StragimenPending"] | null;
  };
  StragimenHealResult: {
   healed: number;
   character: Schemas["StragimenCharacter"];
   text: string;
  };
  StragimenDeathSaveResult: {
   success: boolean;
   character: Schemas["StragimenCharacter"];
   text: string;
   pending: Schemas["StragimenPending"] | null;
  };
  StragimenLunchResult: {
   healed: number;
   character: Schemas["StragimenCharacter"];
   text: string;
   pending: Schemas["StragimenPending"] | null;
  };
  StragimenAwardResult: {
   character: Schemas["StragimenCharacter"];
   text: string;
   levels_gained: number;
   picks_left: number;
  };
  StragimenAdvanceResult: {
   character: Schemas["StragimenCharacter"];
   text: string;
   warnings: string[];
  };
  StragimenEditResult: {
   character: Schemas["StragimenCharacter"];
   text: string;
   changes: Schemas["FieldChange"][];
  };
  StragimenPlayed: {
   log: Schemas["Event"][];
   text: string;
   encounter: Schemas["StragimenEncounter"];
  };
  StragimenEncounter: {
   round: number;
   turn: string | null;
   /** @enum {string} */
   outcome: "win" | "draw" | "stalemate" | "unfinished";
   winner: string | null;
   /** @enum {string} */
   order: "listed" | "alternating" | "rolled";
   turn_order: string[] | null;
   acted: string[] | null;
   combatants: Schemas["StragimenCombatant"][];
   house_rules: Schemas["StragimenHouseRules"];
   pending: Schemas["StragimenPending"] | null;
  };
  StragimenActResult: {
   log: Schemas["Event"][];
   text: string;
   encounter: Schemas["StragimenEncounter"];
   attack: Schemas["StragimenAttackReport"] | null;
   test: Schemas["StragimenTestReport"] | null;
  };
  StragimenAttackReport: {
   /** @enum {string} */
   stat: "strength" | "agility" | "mental_acuity" | "magic";
   target: number;
   bonus_dice: string[];
   dice: number[];
   successes: number;
   hit: boolean;
   damage: number;
  };
  StragimenTestReport: {
   /** @enum {string} */
   stat: "strength" | "agility" | "mental_acuity" | "magic";
   target: number;
   bonus_dice: string[];
   dice: number[];
   successes: number;
   success: boolean;
   degree: ("failure" | "drawback" | "normal" | "critical") | null;
   met: boolean | null;
   purchases: Schemas["StragimenPurchase"][];
  };
  StragimenArrangeResult: {
   log: Schemas["Event"][];
   text: string;
   encounter: Schemas["StragimenEncounter"];
   removed: Schemas["StragimenCharacter"][];
  };
  StragimenFightResult: {
   log: Schemas["Event"][];
   text: string;
   /** @enum {string} */
   outcome: "win" | "draw" | "stalemate" | "unfinished";
   winner: string | null;
   stopped_by: ("rounds" | "until" | "work" | "reroll") | null;
   encounter: Schemas["StragimenEncounter"];
  };
  StragimenEndResult: {
   characters: Schemas["StragimenCharacter"][];
   text: string;
  };
  StragimenLuckyResult: {
   rerolled: Schemas["StragimenDie"] | null;
   test: Schemas["StragimenTestOutcome"] | null;
   attack: Schemas["StragimenAttackOutcome"] | null;
   cast: Schemas["StragimenCastOutcome"] | null;
   use: Schemas["StragimenCastOutcome"] | null;
   damage: Schemas["StragimenDamageOutcome"] | null;
   death_save: Schemas["StragimenDeathSaveOutcome"] | null;
   lunch: Schemas["StragimenHealResult"] | null;
   act: Schemas["StragimenActOutcome"] | null;
   fight: Schemas["StragimenFightOutcome"] | null;
   pending: Schemas["StragimenPending"] | null;
   text: string;
  };
  StragimenTestOutcome: {
   /** @enum {string} */
   stat: "strength" | "agility" | "mental_acuity" | "magic";
   target: number;
   bonus_dice: string[];
   dice: number[];
   successes: number;
   success: boolean;
   degree: ("failure" | "drawback" | "normal" | "critical") | null;
   met: boolean | null;
   purchases: Schemas["StragimenPurchase"][];
   character: Schemas["StragimenCharacter"];
   text: string;
  };
  StragimenAttackOutcome: {
   /** @enum {string} */
   stat: "strength" | "agility" | "mental_acuity" | "magic";
   target: number;
   bonus_dice: string[];
   dice: number[];
   successes: number;
   hit: boolean;
   damage: number;
   attacker: Schemas["StragimenCharacter"];
   defender: Schemas["StragimenCharacter"];
   text: string;
  };
  StragimenCastOutcome: {
   spell: Schemas["StragimenSpell"] | null;
   effects: Schemas["StragimenEffect"][];
   character: Schemas["StragimenCharacter"];
   targets: Schemas["StragimenCharacter"][];
   text: string;
  };
  StragimenDamageOutcome: {
   damage: number;
   character: Schemas["StragimenCharacter"];
   text: string;
  };
  StragimenDeathSaveOutcome: {
   success: boolean;
   character: Schemas["StragimenCharacter"];
   text: string;
  };
  StragimenActOutcome: {
   log: Schemas["Event"][];
   text: string;
   encounter: Schemas["StragimenScene"];
   attack: Schemas["StragimenAttackReport"] | null;
   test: Schemas["StragimenTestReport"] | null;
  };
  StragimenFightOutcome: {
   log: Schemas["Event"][];
   text: string;
   /** @enum {string} */
   outcome: "win" | "draw" | "stalemate" | "unfinished";
   winner: string | null;
   stopped_by: ("rounds" | "until" | "work" | "reroll") | null;
   encounter: Schemas["StragimenScene"];
  };
  StragimenPicksResult: {
   level: number | null;
   picks_left: number;
   legal: Schemas["StragimenOption"][];
   illegal: Schemas["StragimenOption"][];
   text: string;
  };
  StragimenOption: {
   /** @enum {string} */
   advancement: "skilled" | "traveler" | "combat_reflexes" | "lucky" | "strategist" | "tenacious" | "brilliant" | "spell" | "stat_raise";
   background: string | null;
   spell: string | null;
   stat: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   code: string | null;
   detail: string;
  };
  StragimenTestOdds: {
   dice: number;
   target: number;
   success: Schemas["Exact"];
   met: Schemas["Exact"] | null;
   degrees: Schemas["StragimenDegrees"] | null;
   successes: Schemas["Share"][];
   mean_successes: Schemas["Exact"];
   text: string;
  };
  StragimenDegrees: {
   failure: Schemas["Exact"];
   drawback: Schemas["Exact"];
   normal: Schemas["Exact"];
   critical: Schemas["Exact"];
  };
  StragimenAttackOdds: {
   dice: number;
   target: number;
   hit: Schemas["Exact"];
   hurt: Schemas["Exact"];
   damage: Schemas["Share"][];
   mean_damage: Schemas["Exact"];
   knockout: Schemas["Exact"];
   death: Schemas["Exact"];
   can_hurt: boolean;
   text: string;
  };
  StragimenDeathOdds: {
   death: Schemas["Exact"];
   stable: Schemas["Exact"];
   mean_saves: Schemas["Exact"] | null;
   text: string;
  };
  StragimenBalanceResult: {
   close: boolean;
   wins: Schemas["Rate"];
   deaths: Schemas["Rate"];
   too_deadly: boolean;
   fights: number;
   party: Schemas["Risk"][];
   text: string;
   start: Schemas["StragimenStart"];
   rooms: Schemas["StragimenBalancedRoom"][];
  };
  StragimenStart: {
   combatants: Schemas["StragimenCombatant"][];
   house_rules: Schemas["StragimenHouseRules"];
   /** @enum {string} */
   order: "listed" | "alternating" | "rolled";
  };
  StragimenBalancedRoom: {
   close: boolean;
   wins: Schemas["Rate"];
   deaths: Schemas["Rate"];
   too_deadly: boolean;
   fights: number;
   party: Schemas["Risk"][];
   text: string;
   start: Schemas["StragimenStart"];
  };
  StragimenCatalogue: {
   spells: Schemas["StragimenSpell"][];
   advancements: Schemas["StragimenAdvancementEntry"][];
   settings: Schemas["StragimenSettingEntry"][];
   house_rules: Schemas["StragimenHouseRules"];
   text: string;
  };
  StragimenAdvancementEntry: {
   /** @enum {string} */
   name: "skilled" | "traveler" | "combat_reflexes" | "lucky" | "strategist" | "tenacious" | "brilliant" | "spell" | "stat_raise";
   description: string;
  };
  StragimenSettingEntry: {
   /** @enum {string} */
   name: "fantasy" | "sci_fi";
   backgrounds: Schemas["StragimenBackground"][];
   items: Schemas["StragimenItem"][];
   foes: Schemas["FoeEntry"][];
   trades: string[];
  };
  BatchResult: {
   results: any[];
   text: string;
  };
  Failure: {
   code: string;
   errors: Schemas["Fault"][];
  };
  Fault: {
   code: string;
   detail: string;
   pointer: string;
   position: number | null;
  };
  View: {
   id: string;
   operation: string;
   call?: any;
   result?: any;
   error?: Schemas["Failure"];
   seed?: string;
   label?: string;
   faces?: (number | null)[];
   server_seed?: string;
   roller_seed?: string;
   client_seed?: string;
   after?: string;
   writes?: {
    [key: string]: any;
   };
   acted_for?: string[];
   read_hashes: {
    [key: string]: string;
   };
   draws?: number[][];
  };
  Proof: {
   format: number;
   time: string;
   /** @enum {string} */
   source: "joint" | "committed" | "fresh" | "caller" | "entered" | "none";
   body_hash: string;
   key_id: string;
   trail?: string;
   index?: number;
   actor?: string;
   /** @enum {string} */
   visibility?: "public" | "gm" | "blind";
   previous_hash?: string;
   next_commitment?: string;
   token?: string;
   /** @enum {string} */
   role?: "owner" | "player";
   commitment?: string;
   roller_commitment?: string;
   game?: string;
   view_hash?: string;
   screened?: boolean;
   hash: string;
   signature: string;
  };
  Signed: {
   id?: string;
   operation?: string;
   call?: any;
   error?: Schemas["Failure"];
   seed?: string;
   label?: string;
   faces?: (number | null)[];
   server_seed?: string;
   roller_seed?: string;
   client_seed?: string;
   after?: string;
   writes?: {
    [key: string]: any;
   };
   acted_for?: string[];
   version?: string;
   revisions?: {
    [key: string]: number;
   };
   request?: any;
   draws?: number[][];
   unused_faces?: (number | null)[];
   reads?: {
    [key: string]: any;
   };
   salt?: string;
   view?: Schemas["View"];
   read_hashes?: {
    [key: string]: string;
   };
   proof: Schemas["Proof"];
   previous?: Schemas["Proof"];
  };
  AskTerms: {
   of?: string[];
   open?: string[];
   at_once?: boolean;
   /** @enum {string} */
   visibility?: "public" | "gm" | "blind";
   label?: string | null;
   keep?: boolean;
  };
  AskResult: {
   text: string;
   operation: string;
   of: string[];
   open: string[];
   /** @enum {string} */
   visibility: "public" | "gm" | "blind";
   at_once: boolean;
   approves: number | null;
   compares: boolean;
   reads: string[][];
  };
  WaitingAsk: {
   ask: number;
   ask_hash: string;
   asker: string | null;
   of: string[];
   operation: string;
   request: any;
   open: string[];
   /** @enum {string} */
   visibility: "public" | "gm" | "blind";
   at_once: boolean;
   text: string;
   record: any;
  };
  DiceSheetInput: {
   name: string;
   variables?: {
    [key: string]: any;
   };
  };
  OptionsInput: {
   seed?: string | number | null;
   revision?: number | {
    [key: string]: number;
   } | null;
   client_seed?: string | number | null;
   commitment?: string | null;
   faces?: (number | null)[] | null;
   label?: string | null;
   trail?: string | null;
   actor?: string | null;
   after?: string | null;
   /** @enum {string} */
   visibility?: "public" | "gm" | "blind";
   keep?: boolean;
   player?: string | null;
   screened?: boolean | null;
   view?: boolean;
   refused?: number | null;
  };
  DiceRollCall: Schemas["OptionsInput"] & {
   expression: string;
   /** @enum {string} */
   dialect?: "standard" | "roll20" | "foundry" | "avrae";
   variables?: {
    [key: string]: any;
   };
   answers?: {
    [key: string]: any;
   };
   character?: Schemas["DiceSheetInput"] | Schemas["DiceSheet"] | string | null;
  };
  DiceRepeatCall: Schemas["OptionsInput"] & {
   expression: string;
   /** @enum {string} */
   dialect?: "standard" | "roll20" | "foundry" | "avrae";
   variables?: {
    [key: string]: any;
   };
   answers?: {
    [key: string]: any;
   };
   character?: Schemas["DiceSheetInput"] | Schemas["DiceSheet"] | string | null;
   count: number;
  };
  DiceInlineCall: Schemas["OptionsInput"] & {
   text: string;
   /** @enum {string} */
   dialect?: "standard" | "roll20" | "foundry" | "avrae";
   variables?: {
    [key: string]: any;
   };
   answers?: {
    [key: string]: any;
   };
   character?: Schemas["DiceSheetInput"] | Schemas["DiceSheet"] | string | null;
  };
  DiceTableInput: {
   name?: string | null;
   entries?: (Schemas["DiceEntryInput"] | string)[];
   text?: string | null;
   die?: string | null;
   deck?: boolean;
   overlapping?: boolean;
   bare_dice?: boolean;
  };
  DiceEntryInput: {
   text: string;
   weight?: number | null;
   range?: string | number | null;
  };
  DiceDrawnInput: {
   table: string;
   entries: number[];
  };
  DiceDrawCall: Schemas["OptionsInput"] & {
   tables?: Schemas["DiceTableInput"][];
   table?: string | null;
   count?: number | string;
   modifier?: number;
   drawn?: (Schemas["DiceDrawnInput"] | Schemas["DiceDrawn"])[];
   /** @enum {string} */
   dialect?: "standard" | "roll20" | "foundry" | "avrae";
   variables?: {
    [key: string]: any;
   };
   character?: Schemas["DiceSheetInput"] | Schemas["DiceSheet"] | string | null;
  };
  DiceSheetCall: Schemas["OptionsInput"] & {
   name: string;
   variables?: {
    [key: string]: any;
   };
  };
  DiceEditCall: Schemas["OptionsInput"] & {
   character: Schemas["DiceSheetInput"] | Schemas["DiceSheet"] | string;
   variables?: {
    [key: string]: any;
   } | null;
   set?: {
    [key: string]: any;
   };
  };
  QueryOptionsInput: {
   seed?: string | number | null;
   revision?: number | {
    [key: string]: number;
   } | null;
   client_seed?: string | number | null;
   commitment?: string | null;
  };
  DiceOddsCall: Schemas["QueryOptionsInput"] & {
   expression: string;
   /** @enum {string} */
   dialect?: "standard" | "roll20" | "foundry" | "avrae";
   variables?: {
    [key: string]: any;
   };
   answers?: {
    [key: string]: any;
   };
   character?: Schemas["DiceSheetInput"] | Schemas["DiceSheet"] | string | null;
  };
  DiceCatalogueCall: Schemas["QueryOptionsInput"] & Record<string, never>;
  OnexWeaponInput: {
   name: string;
   bonus?: number | null;
   kind?: ("melee" | "thrown" | "ranged") | null;
   fire?: ("single" | "automatic" | "shotgun") | null;
   counts_as?: string[] | null;
   range?: number | null;
   ammunition?: number | null;
   filled_for?: string | null;
  };
  OnexArmourInput: {
   name: string;
   bonus?: number | null;
   filled_for?: string | null;
  };
  OnexExtraInput: {
   name: string;
   level?: number | null;
   effects?: ("tough" | "bite" | "drain" | "primal" | "endure" | "power" | "react" | "recover" | "unstoppable" | "immunity" | "small_and_quick" | "banish_undead" | "stare" | "sneer" | "no_fear" | "resist_disease" | "escape" | "magic")[] | null;
   weapons?: string[] | null;
   defends?: boolean | null;
   filled_for?: string | null;
  };
  OnexFlawInput: {
   name: string;
   effects?: ("cursed" | "rotting" | "vampire_weaknesses" | "sunlight" | "fire" | "stake" | "holy_symbols")[] | null;
   filled_for?: string | null;
  };
  NameListsInput: {
   given?: string[];
   female?: string[];
   male?: string[];
   family?: string[];
  };
  OnexMixEntryInput: {
   name?: string | null;
   archetype?: string | null;
   genre?: ("fantasy" | "occult_horror" | "vampire" | "survival_horror") | null;
   race?: string | null;
   sex?: string | null;
   age?: number | null;
   occupation?: string | null;
   background?: string | null;
   looks?: string | null;
   weapon?: Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string | null;
   armour?: Schemas["OnexArmourInput"] | Schemas["OnexArmour"] | string | null;
   uncapped?: boolean;
   extras?: (Schemas["OnexExtraInput"] | Schemas["OnexExtra"] | string)[] | null;
   extra_count?: number | null;
   level_bonus?: number | null;
   flaws?: (Schemas["OnexFlawInput"] | Schemas["OnexFlaw"] | string)[] | null;
   spare_weapons?: (Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string)[] | null;
   shield?: boolean | null;
   gear?: string[] | null;
   ages?: number[] | null;
   names?: Schemas["NameListsInput"] | null;
   wants?: string | null;
   occupation_as_extra?: boolean | null;
   weight?: number | null;
   count?: number | null;
  };
  OnexOwnArchetypeInput: {
   name: string;
   extras: (Schemas["OnexExtraInput"] | Schemas["OnexExtra"] | string)[];
   flaws?: (Schemas["OnexFlawInput"] | Schemas["OnexFlaw"] | string)[];
   race?: string;
   occupations?: string[];
   ages?: number[] | null;
   weapon?: Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string | null;
   spare_weapons?: (Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string)[];
   armour?: Schemas["OnexArmourInput"] | Schemas["OnexArmour"] | string | null;
   shield?: boolean;
   gear?: string[];
  };
  OnexHouseRulesInput: {
   /** @enum {string} */
   six_fails?: "actions" | "all" | "never";
   lucky_survival?: boolean;
   /** @enum {string} */
   tough?: "threshold" | "flat";
   min_damage?: number;
   /** @enum {string} */
   genre?: "fantasy" | "occult_horror" | "vampire" | "survival_horror";
   player_archetypes?: string[];
  };
  OnexGenerateCall: Schemas["OptionsInput"] & {
   name?: string | null;
   archetype?: string | null;
   genre?: ("fantasy" | "occult_horror" | "vampire" | "survival_horror") | null;
   race?: string | null;
   sex?: string | null;
   age?: number | null;
   occupation?: string | null;
   background?: string | null;
   looks?: string | null;
   weapon?: Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string | null;
   armour?: Schemas["OnexArmourInput"] | Schemas["OnexArmour"] | string | null;
   uncapped?: boolean;
   extras?: (Schemas["OnexExtraInput"] | Schemas["OnexExtra"] | string)[] | null;
   extra_count?: number | null;
   level_bonus?: number | null;
   flaws?: (Schemas["OnexFlawInput"] | Schemas["OnexFlaw"] | string)[] | null;
   spare_weapons?: (Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string)[] | null;
   shield?: boolean | null;
   gear?: string[] | null;
   ages?: number[] | null;
   names?: Schemas["NameListsInput"] | null;
   wants?: string | null;
   occupation_as_extra?: boolean | null;
   count?: number | null;
   mix?: Schemas["OnexMixEntryInput"][];
   avoid_names?: string[];
   archetypes?: Schemas["OnexOwnArchetypeInput"][];
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexExtraCountCall: Schemas["OptionsInput"] & {
   name?: string | null;
  };
  OnexTownsfolkCall: Schemas["OptionsInput"] & {
   count?: number;
   trades?: string[];
   avoid_names?: string[];
   /** @enum {string} */
   genre?: "fantasy" | "occult_horror" | "vampire" | "survival_horror";
  };
  FoeCountInput: {
   foe?: string | null;
   count?: number;
  };
  OnexFoesCall: Schemas["OptionsInput"] & {
   foes?: Schemas["FoeCountInput"][];
   tag?: string | null;
   rooms?: number;
   avoid_names?: string[];
   genre?: ("fantasy" | "occult_horror" | "vampire" | "survival_horror") | null;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexCharacterInput: {
   name: string;
   archetype?: string | null;
   genre?: ("fantasy" | "occult_horror" | "vampire" | "survival_horror") | null;
   race?: string | null;
   sex?: string | null;
   age?: number | null;
   occupation?: string | null;
   background?: string | null;
   looks?: string | null;
   weapon?: Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string | null;
   armour?: Schemas["OnexArmourInput"] | Schemas["OnexArmour"] | string | null;
   uncapped?: boolean;
   extras?: (Schemas["OnexExtraInput"] | Schemas["OnexExtra"] | string)[];
   flaws?: (Schemas["OnexFlawInput"] | Schemas["OnexFlaw"] | string)[];
   spare_weapons?: (Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string)[];
   shield?: boolean;
   gear?: string[];
   money?: number;
   damage?: number;
   /** @enum {string} */
   status?: "active" | "unconscious" | "dead" | "destroyed";
   wakes_in_turns?: number | null;
   conditions?: ("asleep" | "staked" | "frozen")[];
   turns_in_sunlight?: number;
   turns_in_fire?: number;
   undead?: boolean | null;
   filled_undead?: boolean | null;
   destroyed_on_failure?: boolean;
   persona?: Schemas["PersonaInput"] | Schemas["Persona"] | null;
   text?: string;
  };
  PersonaInput: {
   manner?: string | null;
   wants?: string | null;
   secret?: string | null;
   household?: string | null;
   ties?: (Schemas["TieInput"] | Schemas["Tie"])[];
  };
  TieInput: {
   name: string;
   relation: string;
   about?: string | null;
  };
  OnexTestCall: Schemas["OptionsInput"] & {
   extra?: string | null;
   chance?: number | null;
   modifier?: number;
   flaws?: string[];
   character?: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string | null;
   strength?: boolean;
   magic?: boolean;
   required_margin?: number;
   impossible?: boolean;
   minutes?: number | null;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexAttemptInput: {
   extra?: string | null;
   chance?: number | null;
   modifier?: number;
   flaws?: string[];
   character?: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string | null;
   strength?: boolean;
   magic?: boolean;
  };
  OnexContestCall: Schemas["OptionsInput"] & {
   attacker?: Schemas["OnexAttemptInput"];
   defender?: Schemas["OnexAttemptInput"];
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexCompulsionCall: Schemas["OptionsInput"] & {
   flaw: string;
   character?: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string | null;
   chance?: number;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexResistCall: Schemas["OptionsInput"] & {
   extra?: string | null;
   chance?: number | null;
   modifier?: number;
   flaws?: string[];
   character: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   /** @enum {string} */
   threat: "fear" | "intimidation" | "pain" | "holy_symbol" | "poison" | "disease";
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexAttackCall: Schemas["OptionsInput"] & {
   extra?: string | null;
   chance?: number | null;
   modifier?: number;
   flaws?: string[];
   weapon?: string | null;
   thrown?: boolean | null;
   autofire?: boolean | null;
   distance?: number | null;
   beyond_range?: boolean;
   cover?: number | null;
   no_defence?: boolean;
   defence_extra?: string | null;
   defence_chance?: number | null;
   defence_modifier?: number;
   defence_flaws?: string[];
   ignore_armour?: boolean;
   survival_modifier?: number;
   attacker: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   defender: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexBanishCall: Schemas["OptionsInput"] & {
   extra?: string | null;
   chance?: number | null;
   modifier?: number;
   flaws?: string[];
   attacker: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   defender: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
   destroy_margin?: number;
  };
  OnexStareCall: Schemas["OptionsInput"] & {
   extra?: string | null;
   chance?: number | null;
   modifier?: number;
   flaws?: string[];
   attacker: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   defender: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexDamageCall: Schemas["OptionsInput"] & {
   amount?: number | null;
   /** @enum {string} */
   source?: "other" | "poison" | "disease" | "stake";
   armoured?: boolean;
   kill?: boolean;
   survival_modifier?: number;
   character: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexHealCall: Schemas["OptionsInput"] & {
   amount?: number | null;
   force?: boolean;
   wake?: boolean;
   clear?: ("asleep" | "staked" | "frozen")[];
   character: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
  };
  OnexPassTimeCall: Schemas["OptionsInput"] & {
   character: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   minutes?: number;
   turns?: number;
   exposed_to?: ("sunlight" | "fire")[];
   new_scene?: boolean;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexDevelopCall: Schemas["OptionsInput"] & {
   character: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
  };
  OnexGainExtraCall: Schemas["OptionsInput"] & {
   character: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   extra: Schemas["OnexExtraInput"] | Schemas["OnexExtra"] | string;
  };
  OnexGoodsInput: {
   name: string;
   kind?: ("weapon" | "armour" | "gear") | null;
   bonus?: number | null;
  };
  OnexTradeCall: Schemas["OptionsInput"] & {
   character: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   buy?: (Schemas["OnexGoodsInput"] | string)[];
   sell?: string[];
   price: number;
  };
  OnexChangesInput: {
   name?: string | null;
   archetype?: string | null;
   genre?: ("fantasy" | "occult_horror" | "vampire" | "survival_horror") | null;
   race?: string | null;
   sex?: string | null;
   age?: number | null;
   occupation?: string | null;
   background?: string | null;
   looks?: string | null;
   weapon?: Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string | null;
   armour?: Schemas["OnexArmourInput"] | Schemas["OnexArmour"] | string | null;
   uncapped?: boolean | null;
   extras?: (Schemas["OnexExtraInput"] | Schemas["OnexExtra"] | string)[] | null;
   flaws?: (Schemas["OnexFlawInput"] | Schemas["OnexFlaw"] | string)[] | null;
   spare_weapons?: (Schemas["OnexWeaponInput"] | Schemas["OnexWeapon"] | string)[] | null;
   shield?: boolean | null;
   gear?: string[] | null;
   money?: number | null;
   damage?: number | null;
   status?: ("active" | "unconscious" | "dead" | "destroyed") | null;
   wakes_in_turns?: number | null;
   conditions?: ("asleep" | "staked" | "frozen")[] | null;
   turns_in_sunlight?: number | null;
   turns_in_fire?: number | null;
   undead?: boolean | null;
   filled_undead?: boolean | null;
   destroyed_on_failure?: boolean | null;
   persona?: Schemas["PersonaInput"] | Schemas["Persona"] | null;
   text?: string | null;
  };
  OnexEditCall: Schemas["OptionsInput"] & {
   character: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   changes?: Schemas["OnexChangesInput"];
   clear?: string[];
  };
  OnexCombatantInput: {
   character?: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   side?: string;
   tactics?: Schemas["OnexTacticsInput"] | Schemas["OnexTactics"];
   arrives?: number;
   cover?: number;
   position?: number;
   exposed_to?: ("sunlight" | "fire")[];
   held_by?: string | null;
   cowering?: boolean;
   left?: ("fled" | "surrendered" | "captured") | null;
   foe?: string | null;
   count?: number;
  };
  OnexTacticsInput: {
   /** @enum {string} */
   target?: "focus" | "weakest" | "random" | "named";
   target_name?: string | null;
   weapon?: string | null;
   autofire?: boolean;
   feed_at?: number | null;
   banish?: boolean;
   destroy_margin?: number;
   stare?: boolean;
   capture?: boolean;
   finish?: boolean;
   flee_at?: number | null;
   flee_if_hopeless?: boolean;
   surrender_at?: number | null;
  };
  OnexStartCall: Schemas["OptionsInput"] & {
   combatants: (Schemas["OnexCombatantInput"] | Schemas["OnexCombatant"])[];
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
   /** @enum {string} */
   order?: "listed" | "alternating" | "rolled";
  };
  OnexEncounterInput: {
   round?: number;
   turn?: string | null;
   /** @enum {string} */
   outcome?: "win" | "draw" | "stalemate" | "unfinished";
   winner?: string | null;
   /** @enum {string} */
   order?: "listed" | "alternating" | "rolled";
   turn_order?: string[] | null;
   acted?: string[] | null;
   combatants: (Schemas["OnexCombatantInput"] | Schemas["OnexCombatant"])[];
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
   second_attack?: boolean;
  };
  OnexActCall: Schemas["OptionsInput"] & {
   extra?: string | null;
   chance?: number | null;
   modifier?: number;
   flaws?: string[];
   weapon?: string | null;
   thrown?: boolean | null;
   autofire?: boolean | null;
   distance?: number | null;
   beyond_range?: boolean;
   cover?: number | null;
   no_defence?: boolean;
   defence_extra?: string | null;
   defence_chance?: number | null;
   defence_modifier?: number;
   defence_flaws?: string[];
   ignore_armour?: boolean;
   survival_modifier?: number;
   encounter?: Schemas["OnexEncounterInput"] | Schemas["OnexEncounter"];
   /** @enum {string} */
   action: "attack" | "banish" | "stare" | "repel" | "grab" | "break_free" | "stake" | "test" | "move" | "flee" | "surrender" | "pass" | "auto" | "join" | "damage" | "heal" | "start";
   combatant?: string | null;
   target?: string | null;
   position?: number | null;
   joining?: (Schemas["OnexCombatantInput"] | Schemas["OnexCombatant"])[];
   amount?: number | null;
   /** @enum {string} */
   source?: "other" | "poison" | "disease" | "stake";
   armoured?: boolean;
   kill?: boolean;
   force?: boolean;
   wake?: boolean;
   clear?: ("asleep" | "staked" | "frozen")[];
   strength?: boolean;
   magic?: boolean;
   required_margin?: number;
  };
  OnexReassignmentInput: {
   combatant: string;
   side?: string | null;
   tactics?: Schemas["OnexTacticsInput"] | Schemas["OnexTactics"] | null;
  };
  OnexArrangeCall: Schemas["OptionsInput"] & {
   turn_order?: string[];
   removing?: string[];
   encounter?: Schemas["OnexEncounterInput"] | Schemas["OnexEncounter"];
   joining?: (Schemas["OnexCombatantInput"] | Schemas["OnexCombatant"])[];
   changes?: Schemas["OnexReassignmentInput"][];
  };
  UntilInput: {
   out?: string[];
   losses?: number | null;
   side?: string | null;
   turn_of?: string[];
  };
  OnexFightCall: Schemas["OptionsInput"] & {
   rounds?: number;
   until?: Schemas["UntilInput"] | Schemas["Until"] | null;
   encounter?: Schemas["OnexEncounterInput"] | Schemas["OnexEncounter"];
  };
  OnexEndCall: Schemas["OptionsInput"] & {
   encounter?: Schemas["OnexEncounterInput"] | Schemas["OnexEncounter"];
  };
  OnexBlackwartCall: Schemas["OptionsInput"] & {
   guards?: number;
   shamblers?: number;
   /** @enum {string} */
   zombies?: "printed" | "gentle";
  };
  OnexTestOddsCall: Schemas["QueryOptionsInput"] & {
   extra?: string | null;
   chance?: number | null;
   modifier?: number;
   flaws?: string[];
   character?: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string | null;
   strength?: boolean;
   magic?: boolean;
   required_margin?: number;
   impossible?: boolean;
   minutes?: number | null;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexAttackOddsCall: Schemas["QueryOptionsInput"] & {
   extra?: string | null;
   chance?: number | null;
   modifier?: number;
   flaws?: string[];
   weapon?: string | null;
   thrown?: boolean | null;
   autofire?: boolean | null;
   distance?: number | null;
   beyond_range?: boolean;
   cover?: number | null;
   no_defence?: boolean;
   defence_extra?: string | null;
   defence_chance?: number | null;
   defence_modifier?: number;
   defence_flaws?: string[];
   ignore_armour?: boolean;
   survival_modifier?: number;
   attacker: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   defender: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexSimulateCall: Schemas["QueryOptionsInput"] & {
   rounds?: number;
   until?: Schemas["UntilInput"] | Schemas["Until"] | null;
   fights?: number;
   encounter?: Schemas["OnexEncounterInput"] | Schemas["OnexEncounter"];
  };
  OnexFoeKindInput: {
   character?: Schemas["OnexCharacterInput"] | Schemas["OnexCharacter"] | string;
   side?: string;
   tactics?: Schemas["OnexTacticsInput"] | Schemas["OnexTactics"];
   arrives?: number;
   cover?: number;
   position?: number;
   exposed_to?: ("sunlight" | "fire")[];
   held_by?: string | null;
   cowering?: boolean;
   left?: ("fled" | "surrendered" | "captured") | null;
   foe?: string | null;
   count?: number | null;
  };
  OnexBalanceCall: Schemas["QueryOptionsInput"] & {
   win_rate?: number;
   max_death_rate?: number;
   tag?: string | null;
   rooms?: number;
   most?: number;
   foes_first?: boolean;
   stragglers?: boolean;
   /** @enum {string} */
   order?: "listed" | "alternating" | "rolled";
   party: (Schemas["OnexCombatantInput"] | Schemas["OnexCombatant"])[];
   foes?: Schemas["OnexFoeKindInput"][];
   genre?: ("fantasy" | "occult_horror" | "vampire" | "survival_horror") | null;
   house_rules?: Schemas["OnexHouseRulesInput"] | Schemas["OnexHouseRules"];
  };
  OnexCatalogueCall: Schemas["QueryOptionsInput"] & Record<string, never>;
  StragimenBackgroundInput: {
   name: string;
   knowledge?: boolean | null;
   combat?: boolean | null;
   filled_for?: string | null;
  };
  StragimenItemInput: {
   name: string;
   kind?: ("tool" | "weapon" | "armour" | "magic" | "scroll" | "treasure" | "trivial") | null;
   slots?: number | null;
   value?: number | null;
   uses?: number | null;
   effect?: Schemas["StragimenSpellInput"] | Schemas["StragimenSpell"] | string | null;
   teaches?: string | null;
   filled_for?: string | null;
  };
  StragimenSpellInput: {
   name: string;
   tree?: string | null;
   rank?: number | null;
   range?: number | null;
   area?: number | null;
   damage?: number | null;
   heals?: number | null;
   undead_damage?: number | null;
   undead_only?: boolean | null;
   flee_die?: number | null;
   levitates?: boolean | null;
   save?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   on_save?: ("halves" | "negates" | "notices") | null;
   description?: string | null;
  };
  StragimenMixEntryInput: {
   level?: number | null;
   setting?: ("fantasy" | "sci_fi") | null;
   grants?: number | null;
   role?: ("fighter" | "specialist" | "caster") | null;
   name?: string | null;
   names?: Schemas["NameListsInput"] | null;
   strength?: number | null;
   agility?: number | null;
   mental_acuity?: number | null;
   backgrounds?: (Schemas["StragimenBackgroundInput"] | Schemas["StragimenBackground"] | string)[] | null;
   items?: (Schemas["StragimenItemInput"] | Schemas["StragimenItem"] | string)[] | null;
   pick_later?: boolean | null;
   npc?: boolean | null;
   age?: number | null;
   ages?: number[] | null;
   occupation?: string | null;
   looks?: string | null;
   wants?: string | null;
   weight?: number | null;
   count?: number | null;
  };
  StragimenHouseRulesInput: {
   /** @enum {string} */
   defence?: "none" | "negates" | "halves" | "minus_one";
   /** @enum {string} */
   death_saves?: "per_round" | "per_hit" | "until_success" | "until_healed";
   /** @enum {string} */
   lunch?: "full" | "half" | "1d6+level";
   /** @enum {string} */
   tenacious?: "uses" | "pooled";
   /** @enum {string} */
   setting?: "fantasy" | "sci_fi";
  };
  StragimenGenerateCall: Schemas["OptionsInput"] & {
   level?: number | null;
   setting?: ("fantasy" | "sci_fi") | null;
   grants?: number | null;
   role?: ("fighter" | "specialist" | "caster") | null;
   name?: string | null;
   names?: Schemas["NameListsInput"] | null;
   strength?: number | null;
   agility?: number | null;
   mental_acuity?: number | null;
   backgrounds?: (Schemas["StragimenBackgroundInput"] | Schemas["StragimenBackground"] | string)[] | null;
   items?: (Schemas["StragimenItemInput"] | Schemas["StragimenItem"] | string)[] | null;
   pick_later?: boolean | null;
   npc?: boolean | null;
   age?: number | null;
   ages?: number[] | null;
   occupation?: string | null;
   looks?: string | null;
   wants?: string | null;
   count?: number | null;
   mix?: Schemas["StragimenMixEntryInput"][];
   avoid_names?: string[];
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenCharacterInput: {
   name: string;
   strength: number;
   agility: number;
   mental_acuity: number;
   magic?: number | null;
   mp?: number | null;
   hp?: number | null;
   max_hp?: number | null;
   slots?: number | null;
   backgrounds?: (Schemas["StragimenBackgroundInput"] | Schemas["StragimenBackground"] | string)[];
   items?: (Schemas["StragimenItemInput"] | Schemas["StragimenItem"] | string)[];
   gold?: number;
   /** @enum {string} */
   setting?: "fantasy" | "sci_fi";
   xp?: number | null;
   level?: number | null;
   advancements?: (Schemas["StragimenAdvancementInput"] | Schemas["StragimenAdvancement"] | string)[];
   spells?: (Schemas["StragimenSpellInput"] | Schemas["StragimenSpell"] | string)[];
   undead?: boolean;
   npc?: boolean;
   important?: boolean;
   /** @enum {string} */
   status?: "active" | "dying" | "stable" | "out" | "dead";
   failed_saves?: number;
   lucky_used?: number;
   tenacious_used?: number;
   lunched?: boolean;
   slept?: boolean;
   holding?: string | null;
   age?: number | null;
   occupation?: string | null;
   looks?: string | null;
   persona?: Schemas["PersonaInput"] | Schemas["Persona"] | null;
   warnings?: string[];
   text?: string;
  };
  StragimenAdvancementInput: {
   /** @enum {string} */
   name: "skilled" | "traveler" | "combat_reflexes" | "lucky" | "strategist" | "tenacious" | "brilliant" | "spell" | "stat_raise";
   background?: string | null;
   spell?: string | null;
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   granted?: boolean;
   source?: string | null;
  };
  StragimenPickBackgroundsCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   backgrounds: (Schemas["StragimenBackgroundInput"] | Schemas["StragimenBackground"] | string)[];
  };
  StragimenTownsfolkCall: Schemas["OptionsInput"] & {
   count?: number;
   trades?: string[];
   avoid_names?: string[];
   /** @enum {string} */
   setting?: "fantasy" | "sci_fi";
  };
  StragimenFoesCall: Schemas["OptionsInput"] & {
   foes?: Schemas["FoeCountInput"][];
   tag?: string | null;
   rooms?: number;
   avoid_names?: string[];
   setting?: ("fantasy" | "sci_fi") | null;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenTestCall: Schemas["OptionsInput"] & {
   background?: string | null;
   tool?: string | null;
   tool_on_site?: string | null;
   magic_point?: boolean;
   ally?: boolean;
   circumstance?: boolean;
   modifier?: number;
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   /** @enum {string} */
   kind?: "skill" | "save" | "research";
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   required_successes?: number | null;
  };
  StragimenAttackCall: Schemas["OptionsInput"] & {
   background?: string | null;
   tool?: string | null;
   tool_on_site?: string | null;
   magic_point?: boolean;
   ally?: boolean;
   circumstance?: boolean;
   modifier?: number;
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   unarmed?: boolean;
   untrained?: boolean;
   no_defence?: boolean;
   attacker: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   defender: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenCastCall: Schemas["OptionsInput"] & {
   distance?: number | null;
   willing?: boolean;
   object?: string | null;
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   targets?: (Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string)[];
   on_self?: boolean;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
   spell: string;
  };
  StragimenUseCall: Schemas["OptionsInput"] & {
   distance?: number | null;
   willing?: boolean;
   object?: string | null;
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   targets?: (Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string)[];
   on_self?: boolean;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
   item: string;
  };
  StragimenDamageCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   amount: number;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenHealCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   amount?: number | null;
  };
  StragimenDeathSaveCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenStabiliseCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenLunchCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenSleepCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
  };
  StragimenNewDayCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
  };
  StragimenInventoryCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   take?: (Schemas["StragimenItemInput"] | Schemas["StragimenItem"] | string)[];
   drop?: string[];
   sell?: string[];
   gold?: number;
   force?: boolean;
  };
  StragimenTradeCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   buy?: (Schemas["StragimenItemInput"] | Schemas["StragimenItem"] | string)[];
   sell?: string[];
   price: number;
   force?: boolean;
  };
  StragimenAwardCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   xp: number;
  };
  StragimenAdvanceCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   /** @enum {string} */
   advancement: "skilled" | "traveler" | "combat_reflexes" | "lucky" | "strategist" | "tenacious" | "brilliant" | "spell" | "stat_raise";
   background?: Schemas["StragimenBackgroundInput"] | Schemas["StragimenBackground"] | string | null;
   spell?: Schemas["StragimenSpellInput"] | Schemas["StragimenSpell"] | string | null;
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
  };
  StragimenGrantCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   /** @enum {string} */
   advancement: "skilled" | "traveler" | "combat_reflexes" | "lucky" | "strategist" | "tenacious" | "brilliant" | "spell" | "stat_raise";
   background?: Schemas["StragimenBackgroundInput"] | Schemas["StragimenBackground"] | string | null;
   spell?: Schemas["StragimenSpellInput"] | Schemas["StragimenSpell"] | string | null;
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   source?: string | null;
  };
  StragimenRevokeCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   advancement?: ("skilled" | "traveler" | "combat_reflexes" | "lucky" | "strategist" | "tenacious" | "brilliant" | "spell" | "stat_raise") | null;
   background?: string | null;
   spell?: string | null;
   source?: string | null;
   force?: boolean;
  };
  StragimenChangesInput: {
   name?: string | null;
   strength?: number | null;
   agility?: number | null;
   mental_acuity?: number | null;
   magic?: number | null;
   mp?: number | null;
   hp?: number | null;
   max_hp?: number | null;
   slots?: number | null;
   backgrounds?: (Schemas["StragimenBackgroundInput"] | Schemas["StragimenBackground"] | string)[] | null;
   items?: (Schemas["StragimenItemInput"] | Schemas["StragimenItem"] | string)[] | null;
   gold?: number | null;
   setting?: ("fantasy" | "sci_fi") | null;
   xp?: number | null;
   level?: number | null;
   advancements?: (Schemas["StragimenAdvancementInput"] | Schemas["StragimenAdvancement"] | string)[] | null;
   spells?: (Schemas["StragimenSpellInput"] | Schemas["StragimenSpell"] | string)[] | null;
   undead?: boolean | null;
   npc?: boolean | null;
   important?: boolean | null;
   status?: ("active" | "dying" | "stable" | "out" | "dead") | null;
   failed_saves?: number | null;
   lucky_used?: number | null;
   tenacious_used?: number | null;
   lunched?: boolean | null;
   slept?: boolean | null;
   holding?: string | null;
   age?: number | null;
   occupation?: string | null;
   looks?: string | null;
   persona?: Schemas["PersonaInput"] | Schemas["Persona"] | null;
   warnings?: string[] | null;
   text?: string | null;
  };
  StragimenEditCall: Schemas["OptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   changes?: Schemas["StragimenChangesInput"];
   clear?: string[];
  };
  StragimenCombatantInput: {
   character?: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   side?: string;
   tactics?: Schemas["StragimenTacticsInput"] | Schemas["StragimenTactics"];
   arrives?: number;
   left?: ("fled" | "surrendered") | null;
   fleeing?: number;
   helped?: boolean;
   foe?: string | null;
   count?: number;
  };
  StragimenTacticsInput: {
   /** @enum {string} */
   target?: "focus" | "weakest" | "random" | "named";
   target_name?: string | null;
   attack?: Schemas["StragimenSwingInput"] | Schemas["StragimenSwing"];
   /** @enum {string} */
   magic_points?: "auto" | "spells" | "dice" | "reserve";
   use_items?: boolean;
   heal_at?: number | null;
   /** @enum {string} */
   stabilise?: "urgent" | "at_once" | "never";
   help?: string | null;
   /** @enum {string} */
   lucky?: "sparing" | "death_saves" | "freely" | "never";
   area_foes?: number;
   area_allies?: number;
   finish?: boolean;
   flee_at?: number | null;
   surrender_at?: number | null;
  };
  StragimenSwingInput: {
   background?: string | null;
   tool?: string | null;
   tool_on_site?: string | null;
   magic_point?: boolean;
   ally?: boolean;
   circumstance?: boolean;
   modifier?: number;
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   unarmed?: boolean;
   untrained?: boolean;
   no_defence?: boolean;
  };
  StragimenStartCall: Schemas["OptionsInput"] & {
   combatants: (Schemas["StragimenCombatantInput"] | Schemas["StragimenCombatant"])[];
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
   /** @enum {string} */
   order?: "listed" | "alternating" | "rolled";
  };
  StragimenEncounterInput: {
   round?: number;
   turn?: string | null;
   /** @enum {string} */
   outcome?: "win" | "draw" | "stalemate" | "unfinished";
   winner?: string | null;
   /** @enum {string} */
   order?: "listed" | "alternating" | "rolled";
   turn_order?: string[] | null;
   acted?: string[] | null;
   combatants: (Schemas["StragimenCombatantInput"] | Schemas["StragimenCombatant"])[];
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
   pending?: Schemas["StragimenPendingInput"] | Schemas["StragimenPending"] | null;
  };
  StragimenPendingInput: {
   dice: (Schemas["StragimenDieInput"] | Schemas["StragimenDie"])[];
   test?: Schemas["StragimenTestInput"] | Schemas["StragimenTest"] | null;
   attack?: Schemas["StragimenAttackInput"] | Schemas["StragimenAttack"] | null;
   cast?: Schemas["StragimenCastInput"] | Schemas["StragimenCast"] | null;
   use?: Schemas["StragimenUseInput"] | Schemas["StragimenUse"] | null;
   damage?: Schemas["StragimenDamageInput"] | Schemas["StragimenDamage"] | null;
   death_save?: Schemas["StragimenDeathSaveInput"] | Schemas["StragimenDeathSave"] | null;
   lunch?: Schemas["StragimenLunchInput"] | Schemas["StragimenLunch"] | null;
   act?: Schemas["StragimenTurnInput"] | Schemas["StragimenTurn"] | null;
   fight?: Schemas["StragimenAutoPlayInput"] | Schemas["StragimenAutoPlay"] | null;
  };
  StragimenDieInput: {
   number: number;
   roller: string;
   seat: number;
   /** @enum {string} */
   purpose: "test" | "attack" | "defence" | "save" | "death_save" | "duration" | "healing" | "target" | "reroll" | "order";
   sides: number;
   face: number;
   success?: boolean | null;
   replaced?: number[];
   can_reroll?: boolean;
  };
  StragimenTestInput: {
   background?: string | null;
   tool?: string | null;
   tool_on_site?: string | null;
   magic_point?: boolean;
   ally?: boolean;
   circumstance?: boolean;
   modifier?: number;
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   /** @enum {string} */
   kind?: "skill" | "save" | "research";
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   required_successes?: number | null;
  };
  StragimenAttackInput: {
   background?: string | null;
   tool?: string | null;
   tool_on_site?: string | null;
   magic_point?: boolean;
   ally?: boolean;
   circumstance?: boolean;
   modifier?: number;
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   unarmed?: boolean;
   untrained?: boolean;
   no_defence?: boolean;
   attacker: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   defender: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenCastInput: {
   distance?: number | null;
   willing?: boolean;
   object?: string | null;
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   targets?: (Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string)[];
   on_self?: boolean;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
   spell: string;
  };
  StragimenUseInput: {
   distance?: number | null;
   willing?: boolean;
   object?: string | null;
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   targets?: (Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string)[];
   on_self?: boolean;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
   item: string;
  };
  StragimenDamageInput: {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   amount: number;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenDeathSaveInput: {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenLunchInput: {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenTurnInput: {
   background?: string | null;
   tool?: string | null;
   tool_on_site?: string | null;
   magic_point?: boolean;
   ally?: boolean;
   circumstance?: boolean;
   modifier?: number;
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   unarmed?: boolean;
   untrained?: boolean;
   no_defence?: boolean;
   /** @enum {string} */
   action: "attack" | "cast" | "use" | "test" | "help" | "stabilise" | "flee" | "surrender" | "pass" | "auto" | "release" | "damage" | "heal" | "join" | "start";
   combatant?: string | null;
   target?: string | null;
   targets?: string[];
   spell?: string | null;
   item?: string | null;
   distance?: number | null;
   willing?: boolean;
   object?: string | null;
   amount?: number | null;
   /** @enum {string} */
   kind?: "skill" | "save" | "research";
   required_successes?: number | null;
   force?: boolean;
   joining?: (Schemas["StragimenCombatantInput"] | Schemas["StragimenCombatant"])[];
   ask_lucky?: string[];
   encounter: Schemas["StragimenSceneInput"] | Schemas["StragimenScene"];
  };
  StragimenSceneInput: {
   round?: number;
   turn?: string | null;
   /** @enum {string} */
   outcome?: "win" | "draw" | "stalemate" | "unfinished";
   winner?: string | null;
   /** @enum {string} */
   order?: "listed" | "alternating" | "rolled";
   turn_order?: string[] | null;
   acted?: string[] | null;
   combatants: (Schemas["StragimenCombatantInput"] | Schemas["StragimenCombatant"])[];
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenAutoPlayInput: {
   rounds?: number;
   until?: Schemas["UntilInput"] | Schemas["Until"] | null;
   encounter: Schemas["StragimenSceneInput"] | Schemas["StragimenScene"];
   ask_lucky?: string[];
  };
  StragimenActCall: Schemas["OptionsInput"] & {
   background?: string | null;
   tool?: string | null;
   tool_on_site?: string | null;
   magic_point?: boolean;
   ally?: boolean;
   circumstance?: boolean;
   modifier?: number;
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   unarmed?: boolean;
   untrained?: boolean;
   no_defence?: boolean;
   /** @enum {string} */
   action: "attack" | "cast" | "use" | "test" | "help" | "stabilise" | "flee" | "surrender" | "pass" | "auto" | "release" | "damage" | "heal" | "join" | "start";
   combatant?: string | null;
   target?: string | null;
   targets?: string[];
   spell?: string | null;
   item?: string | null;
   distance?: number | null;
   willing?: boolean;
   object?: string | null;
   amount?: number | null;
   /** @enum {string} */
   kind?: "skill" | "save" | "research";
   required_successes?: number | null;
   force?: boolean;
   joining?: (Schemas["StragimenCombatantInput"] | Schemas["StragimenCombatant"])[];
   ask_lucky?: string[];
   encounter?: Schemas["StragimenEncounterInput"] | Schemas["StragimenEncounter"];
  };
  StragimenReassignmentInput: {
   combatant: string;
   side?: string | null;
   tactics?: Schemas["StragimenTacticsInput"] | Schemas["StragimenTactics"] | null;
  };
  StragimenArrangeCall: Schemas["OptionsInput"] & {
   turn_order?: string[];
   removing?: string[];
   encounter?: Schemas["StragimenEncounterInput"] | Schemas["StragimenEncounter"];
   joining?: (Schemas["StragimenCombatantInput"] | Schemas["StragimenCombatant"])[];
   changes?: Schemas["StragimenReassignmentInput"][];
  };
  StragimenFightCall: Schemas["OptionsInput"] & {
   rounds?: number;
   until?: Schemas["UntilInput"] | Schemas["Until"] | null;
   encounter?: Schemas["StragimenEncounterInput"] | Schemas["StragimenEncounter"];
   ask_lucky?: string[];
  };
  StragimenEndCall: Schemas["OptionsInput"] & {
   encounter?: Schemas["StragimenEncounterInput"] | Schemas["StragimenEncounter"];
  };
  StragimenLuckyCall: Schemas["OptionsInput"] & {
   pending?: Schemas["StragimenPendingInput"] | Schemas["StragimenPending"];
   /** @enum {string} */
   choice: "reroll" | "accept";
   die?: number | null;
   amends?: string | null;
  };
  StragimenPicksCall: Schemas["QueryOptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
  };
  StragimenTestOddsCall: Schemas["QueryOptionsInput"] & {
   background?: string | null;
   tool?: string | null;
   tool_on_site?: string | null;
   magic_point?: boolean;
   ally?: boolean;
   circumstance?: boolean;
   modifier?: number;
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   /** @enum {string} */
   kind?: "skill" | "save" | "research";
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   required_successes?: number | null;
  };
  StragimenAttackOddsCall: Schemas["QueryOptionsInput"] & {
   background?: string | null;
   tool?: string | null;
   tool_on_site?: string | null;
   magic_point?: boolean;
   ally?: boolean;
   circumstance?: boolean;
   modifier?: number;
   stat?: ("strength" | "agility" | "mental_acuity" | "magic") | null;
   unarmed?: boolean;
   untrained?: boolean;
   no_defence?: boolean;
   attacker: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   defender: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenDeathOddsCall: Schemas["QueryOptionsInput"] & {
   character: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
   saves?: number;
  };
  StragimenSimulateCall: Schemas["QueryOptionsInput"] & {
   rounds?: number;
   until?: Schemas["UntilInput"] | Schemas["Until"] | null;
   fights?: number;
   encounter?: Schemas["StragimenEncounterInput"] | Schemas["StragimenEncounter"];
  };
  StragimenFoeKindInput: {
   character?: Schemas["StragimenCharacterInput"] | Schemas["StragimenCharacter"] | string;
   side?: string;
   tactics?: Schemas["StragimenTacticsInput"] | Schemas["StragimenTactics"];
   arrives?: number;
   left?: ("fled" | "surrendered") | null;
   fleeing?: number;
   helped?: boolean;
   foe?: string | null;
   count?: number | null;
  };
  StragimenBalanceCall: Schemas["QueryOptionsInput"] & {
   win_rate?: number;
   max_death_rate?: number;
   tag?: string | null;
   rooms?: number;
   most?: number;
   foes_first?: boolean;
   stragglers?: boolean;
   /** @enum {string} */
   order?: "listed" | "alternating" | "rolled";
   party: (Schemas["StragimenCombatantInput"] | Schemas["StragimenCombatant"])[];
   foes?: Schemas["StragimenFoeKindInput"][];
   setting?: ("fantasy" | "sci_fi") | null;
   house_rules?: Schemas["StragimenHouseRulesInput"] | Schemas["StragimenHouseRules"];
  };
  StragimenCatalogueCall: Schemas["QueryOptionsInput"] & Record<string, never>;
  BatchCallInput: {
   operation: string;
   request?: any;
  };
  BatchCall: Schemas["OptionsInput"] & {
   calls: Schemas["BatchCallInput"][];
   skip_refused?: boolean;
  };
 };
 responses: never;
 parameters: never;
 requestBodies: never;
 headers: never;
 pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
export type Schemas = components["schemas"];
export interface Operations {
  "dice.roll": { request: Schemas["DiceRollCall"]; result: Schemas["DiceRoll"] };
  "dice.repeat": { request: Schemas["DiceRepeatCall"]; result: Schemas["DiceRolls"] };
  "dice.inline": { request: Schemas["DiceInlineCall"]; result: Schemas["DiceFilledLine"] };
  "dice.draw": { request: Schemas["DiceDrawCall"]; result: Schemas["DiceDraws"] };
  "dice.sheet": { request: Schemas["DiceSheetCall"]; result: Schemas["DiceChangedSheet"] };
  "dice.edit": { request: Schemas["DiceEditCall"]; result: Schemas["DiceChangedSheet"] };
  "1x.generate": { request: Schemas["OnexGenerateCall"]; result: Schemas["OnexGenerateResult"] };
  "1x.extra_count": { request: Schemas["OnexExtraCountCall"]; result: Schemas["OnexExtraCount"] };
  "1x.townsfolk": { request: Schemas["OnexTownsfolkCall"]; result: Schemas["OnexTownsfolkResult"] };
  "1x.foes": { request: Schemas["OnexFoesCall"]; result: Schemas["OnexFoesResult"] };
  "1x.test": { request: Schemas["OnexTestCall"]; result: Schemas["OnexTestResult"] };
  "1x.contest": { request: Schemas["OnexContestCall"]; result: Schemas["OnexContestResult"] };
  "1x.compulsion": { request: Schemas["OnexCompulsionCall"]; result: Schemas["OnexResistance"] };
  "1x.resist": { request: Schemas["OnexResistCall"]; result: Schemas["OnexResistance"] };
  "1x.attack": { request: Schemas["OnexAttackCall"]; result: Schemas["OnexAttackResult"] };
  "1x.banish": { request: Schemas["OnexBanishCall"]; result: Schemas["OnexPowerResult"] };
  "1x.stare": { request: Schemas["OnexStareCall"]; result: Schemas["OnexPowerResult"] };
  "1x.damage": { request: Schemas["OnexDamageCall"]; result: Schemas["OnexDamageResult"] };
  "1x.heal": { request: Schemas["OnexHealCall"]; result: Schemas["OnexHealResult"] };
  "1x.pass_time": { request: Schemas["OnexPassTimeCall"]; result: Schemas["OnexPassTimeResult"] };
  "1x.develop": { request: Schemas["OnexDevelopCall"]; result: Schemas["OnexDevelopResult"] };
  "1x.gain_extra": { request: Schemas["OnexGainExtraCall"]; result: Schemas["OnexGainExtraResult"] };
  "1x.trade": { request: Schemas["OnexTradeCall"]; result: Schemas["OnexTradeResult"] };
  "1x.edit": { request: Schemas["OnexEditCall"]; result: Schemas["OnexEditResult"] };
  "1x.start": { request: Schemas["OnexStartCall"]; result: Schemas["OnexPlayed"] };
  "1x.act": { request: Schemas["OnexActCall"]; result: Schemas["OnexActResult"] };
  "1x.arrange": { request: Schemas["OnexArrangeCall"]; result: Schemas["OnexArrangeResult"] };
  "1x.fight": { request: Schemas["OnexFightCall"]; result: Schemas["OnexFightResult"] };
  "1x.end": { request: Schemas["OnexEndCall"]; result: Schemas["OnexEndResult"] };
  "1x.blackwart": { request: Schemas["OnexBlackwartCall"]; result: Schemas["OnexCast"] };
  "stragimen.generate": { request: Schemas["StragimenGenerateCall"]; result: Schemas["StragimenGenerateResult"] };
  "stragimen.pick_backgrounds": { request: Schemas["StragimenPickBackgroundsCall"]; result: Schemas["StragimenSheetResult"] };
  "stragimen.townsfolk": { request: Schemas["StragimenTownsfolkCall"]; result: Schemas["StragimenTownsfolkResult"] };
  "stragimen.foes": { request: Schemas["StragimenFoesCall"]; result: Schemas["StragimenFoesResult"] };
  "stragimen.test": { request: Schemas["StragimenTestCall"]; result: Schemas["StragimenTestResult"] };
  "stragimen.attack": { request: Schemas["StragimenAttackCall"]; result: Schemas["StragimenAttackResult"] };
  "stragimen.cast": { request: Schemas["StragimenCastCall"]; result: Schemas["StragimenCastResult"] };
  "stragimen.use": { request: Schemas["StragimenUseCall"]; result: Schemas["StragimenCastResult"] };
  "stragimen.damage": { request: Schemas["StragimenDamageCall"]; result: Schemas["StragimenDamageResult"] };
  "stragimen.heal": { request: Schemas["StragimenHealCall"]; result: Schemas["StragimenHealResult"] };
  "stragimen.death_save": { request: Schemas["StragimenDeathSaveCall"]; result: Schemas["StragimenDeathSaveResult"] };
  "stragimen.stabilise": { request: Schemas["StragimenStabiliseCall"]; result: Schemas["StragimenSheetResult"] };
  "stragimen.lunch": { request: Schemas["StragimenLunchCall"]; result: Schemas["StragimenLunchResult"] };
  "stragimen.sleep": { request: Schemas["StragimenSleepCall"]; result: Schemas["StragimenHealResult"] };
  "stragimen.new_day": { request: Schemas["StragimenNewDayCall"]; result: Schemas["StragimenSheetResult"] };
  "stragimen.inventory": { request: Schemas["StragimenInventoryCall"]; result: Schemas["StragimenSheetResult"] };
  "stragimen.trade": { request: Schemas["StragimenTradeCall"]; result: Schemas["StragimenSheetResult"] };
  "stragimen.award": { request: Schemas["StragimenAwardCall"]; result: Schemas["StragimenAwardResult"] };
  "stragimen.advance": { request: Schemas["StragimenAdvanceCall"]; result: Schemas["StragimenAdvanceResult"] };
  "stragimen.grant": { request: Schemas["StragimenGrantCall"]; result: Schemas["StragimenAdvanceResult"] };
  "stragimen.revoke": { request: Schemas["StragimenRevokeCall"]; result: Schemas["StragimenSheetResult"] };
  "stragimen.edit": { request: Schemas["StragimenEditCall"]; result: Schemas["StragimenEditResult"] };
  "stragimen.start": { request: Schemas["StragimenStartCall"]; result: Schemas["StragimenPlayed"] };
  "stragimen.act": { request: Schemas["StragimenActCall"]; result: Schemas["StragimenActResult"] };
  "stragimen.arrange": { request: Schemas["StragimenArrangeCall"]; result: Schemas["StragimenArrangeResult"] };
  "stragimen.fight": { request: Schemas["StragimenFightCall"]; result: Schemas["StragimenFightResult"] };
  "stragimen.end": { request: Schemas["StragimenEndCall"]; result: Schemas["StragimenEndResult"] };
  "stragimen.lucky": { request: Schemas["StragimenLuckyCall"]; result: Schemas["StragimenLuckyResult"] };
  "batch": { request: Schemas["BatchCall"]; result: Schemas["BatchResult"] };
}
export interface Queries {
  "dice.odds": { request: Schemas["DiceOddsCall"]; result: Schemas["DiceOdds"] };
  "dice.catalogue": { request: Schemas["DiceCatalogueCall"]; result: Schemas["DiceCatalogue"] };
  "1x.test_odds": { request: Schemas["OnexTestOddsCall"]; result: Schemas["OnexTestOdds"] };
  "1x.attack_odds": { request: Schemas["OnexAttackOddsCall"]; result: Schemas["OnexAttackOdds"] };
  "1x.simulate": { request: Schemas["OnexSimulateCall"]; result: Schemas["Simulation"] };
  "1x.balance": { request: Schemas["OnexBalanceCall"]; result: Schemas["OnexBalanceResult"] };
  "1x.catalogue": { request: Schemas["OnexCatalogueCall"]; result: Schemas["OnexCatalogue"] };
  "stragimen.picks": { request: Schemas["StragimenPicksCall"]; result: Schemas["StragimenPicksResult"] };
  "stragimen.test_odds": { request: Schemas["StragimenTestOddsCall"]; result: Schemas["StragimenTestOdds"] };
  "stragimen.attack_odds": { request: Schemas["StragimenAttackOddsCall"]; result: Schemas["StragimenAttackOdds"] };
  "stragimen.death_odds": { request: Schemas["StragimenDeathOddsCall"]; result: Schemas["StragimenDeathOdds"] };
  "stragimen.simulate": { request: Schemas["StragimenSimulateCall"]; result: Schemas["Simulation"] };
  "stragimen.balance": { request: Schemas["StragimenBalanceCall"]; result: Schemas["StragimenBalanceResult"] };
  "stragimen.catalogue": { request: Schemas["StragimenCatalogueCall"]; result: Schemas["StragimenCatalogue"] };
}
