# Written by `make contracts`, from declarations ee11234e8d2cabe7.
# mypy: ignore-errors
# ruff: noqa
# fmt: off
from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Required, TypedDict


class DiceDie(TypedDict, total=False):
    face: Required[int]
    fate: Required[
        Sequence[
            Literal[
                "kept",
                "dropped",
                "rerolled",
                "exploded",
                "compounded",
                "success",
                "failure",
                "critical",
                "fumble",
                "highest",
                "lowest",
            ]
        ]
    ]
    value: Required[int]


class DiceTemplateField(TypedDict, total=False):
    name: Required[str]
    value: Required[str]


class DiceDrawn(TypedDict, total=False):
    table: Required[str]
    entries: Required[Sequence[int]]


class DiceSheet(TypedDict, total=False):
    name: Required[str]
    variables: Required[Mapping[str, int | str]]


class FieldChange(TypedDict, total=False):
    field: Required[str]
    before: Required[str]
    after: Required[str]


class DiceOutcome(TypedDict, total=False):
    total: Required[int]
    probability: Required[float]
    at_least: Required[float]
    at_most: Required[float]


class DiceModifier(TypedDict, total=False):
    spelling: Required[str]
    meaning: Required[str]


class DiceLimits(TypedDict, total=False):
    characters: Required[int]
    depth: Required[int]
    dice: Required[int]
    sides: Required[int]
    repeats: Required[int]
    variables: Required[int]
    line: Required[int]
    tables: Required[int]
    entries: Required[int]
    printed: Required[int]
    draws: Required[int]
    outcomes: Required[int]


class OnexWeapon(TypedDict, total=False):
    name: Required[str]
    bonus: Required[int | None]
    kind: Required[Literal["melee", "thrown", "ranged"] | None]
    fire: Required[Literal["single", "automatic", "shotgun"] | None]
    counts_as: Required[Sequence[str] | None]
    range: Required[int | None]
    ammunition: Required[int | None]
    filled_for: Required[str | None]


class OnexArmour(TypedDict, total=False):
    name: Required[str]
    bonus: Required[int | None]
    filled_for: Required[str | None]


class OnexExtra(TypedDict, total=False):
    name: Required[str]
    level: Required[int | None]
    effects: Required[
        Sequence[
            Literal[
                "tough",
                "bite",
                "drain",
                "primal",
                "endure",
                "power",
                "react",
                "recover",
                "unstoppable",
                "immunity",
                "small_and_quick",
                "banish_undead",
                "stare",
                "sneer",
                "no_fear",
                "resist_disease",
                "escape",
                "magic",
            ]
        ]
        | None
    ]
    weapons: Required[Sequence[str] | None]
    defends: Required[bool | None]
    filled_for: Required[str | None]


class OnexFlaw(TypedDict, total=False):
    name: Required[str]
    effects: Required[
        Sequence[
            Literal["cursed", "rotting", "vampire_weaknesses", "sunlight", "fire", "stake", "holy_symbols"]
        ]
        | None
    ]
    filled_for: Required[str | None]


class Tie(TypedDict, total=False):
    name: Required[str]
    relation: Required[str]
    about: Required[str | None]


class OnexExtraCount(TypedDict, total=False):
    count: Required[int]
    text: Required[str]


class OnexStep(TypedDict, total=False):
    reason: Required[str]
    amount: Required[int]


class OnexRoll(TypedDict, total=False):
    chance: Required[int]
    roll: Required[int | None]
    success: Required[bool]
    margin: Required[int]
    lucky: Required[bool]


class OnexInjury(TypedDict, total=False):
    total: Required[int]
    survival_chance: Required[int]
    consequence: Required[Literal["endured", "unconscious", "dead", "destroyed"]]
    survival: Required[OnexRoll | None]
    death: Required[OnexRoll | None]
    minutes: Required[int | None]
    changed_by: Required[str]


class OnexChange(TypedDict, total=False):
    extra: Required[str]
    roll: Required[int]
    before: Required[int]
    after: Required[int]


class EventRoll(TypedDict, total=False):
    roller: Required[str]
    purpose: Required[str]
    sides: Required[int]
    faces: Required[Sequence[int]]
    against: Required[int | None]
    successes: Required[int | None]
    replaced: Required[Sequence[int]]


class EventEffect(TypedDict, total=False):
    combatant: Required[str]
    damage: Required[int]
    healed: Required[int | None]
    total_damage: Required[int | None]
    previous_status: Required[str]
    status: Required[str]
    gained: Required[Sequence[str]]
    lost: Required[Sequence[str]]


class OnexTactics(TypedDict, total=False):
    target: Required[Literal["focus", "weakest", "random", "named"]]
    target_name: Required[str | None]
    weapon: Required[str | None]
    autofire: Required[bool]
    feed_at: Required[int | None]
    banish: Required[bool]
    destroy_margin: Required[int]
    stare: Required[bool]
    capture: Required[bool]
    finish: Required[bool]
    flee_at: Required[int | None]
    flee_if_hopeless: Required[bool]
    surrender_at: Required[int | None]


class OnexHouseRules(TypedDict, total=False):
    six_fails: Required[Literal["actions", "all", "never"]]
    lucky_survival: Required[bool]
    tough: Required[Literal["threshold", "flat"]]
    min_damage: Required[int]
    genre: Required[Literal["fantasy", "occult_horror", "vampire", "survival_horror"]]
    player_archetypes: Required[Sequence[str]]


class OnexAttackReport(TypedDict, total=False):
    hit: Required[bool]
    damage: Required[int]
    weapon: Required[str]
    rounds: Required[int | None]
    attack: Required[OnexRoll]
    attack_steps: Required[Sequence[OnexStep]]
    defence: Required[OnexRoll | None]
    defence_steps: Required[Sequence[OnexStep]]
    damage_steps: Required[Sequence[OnexStep]]
    injury: Required[OnexInjury | None]
    healed: Required[int]
    cursed: Required[bool]
    can_hurt: Required[bool]
    warnings: Required[Sequence[str]]
    text: Required[str]


class Exact(TypedDict, total=False):
    fraction: Required[str]
    value: Required[float]


class Share(TypedDict, total=False):
    value: Required[int]
    probability: Required[Exact]


class OnexAttackOdds(TypedDict, total=False):
    hit: Required[Exact]
    hurt: Required[Exact]
    damage: Required[Sequence[Share]]
    mean_damage: Required[Exact]
    knockout: Required[Exact]
    death: Required[Exact]
    can_hurt: Required[bool]
    warnings: Required[Sequence[str]]
    text: Required[str]


class Rate(TypedDict, total=False):
    count: Required[int]
    rate: Required[float]
    low: Required[float]
    high: Required[float]


class Length(TypedDict, total=False):
    mean: Required[float]
    median: Required[int]
    min: Required[int]
    max: Required[int]


class Risk(TypedDict, total=False):
    name: Required[str]
    side: Required[str]
    fled: Required[Rate]
    down: Required[Rate]
    dead: Required[Rate]


class OnexArchetype(TypedDict, total=False):
    name: Required[str]
    aliases: Required[Sequence[str]]
    genre: Required[Literal["fantasy", "occult_horror", "vampire", "survival_horror"]]
    description: Required[str]
    extras: Required[Sequence[str]]
    flaw: Required[str]
    race: Required[str]
    occupations: Required[Sequence[str]]
    ages: Required[Sequence[int]]
    weapon: Required[str | None]
    spare: Required[str | None]
    armour: Required[str | None]
    shield: Required[bool]
    gear: Required[Sequence[str]]


class OnexExtraEntry(TypedDict, total=False):
    name: Required[str]
    aliases: Required[Sequence[str]]
    description: Required[str]
    effects: Required[
        Sequence[
            Literal[
                "tough",
                "bite",
                "drain",
                "primal",
                "endure",
                "power",
                "react",
                "recover",
                "unstoppable",
                "immunity",
                "small_and_quick",
                "banish_undead",
                "stare",
                "sneer",
                "no_fear",
                "resist_disease",
                "escape",
                "magic",
            ]
        ]
    ]
    weapons: Required[Sequence[str]]
    defends: Required[bool]
    arms: Required[Sequence[str]]
    gear: Required[str]


class OnexFlawEntry(TypedDict, total=False):
    name: Required[str]
    aliases: Required[Sequence[str]]
    description: Required[str]
    kind: Required[Literal["penalty", "compulsion", "rule", "narrative"]]
    effects: Required[
        Sequence[
            Literal["cursed", "rotting", "vampire_weaknesses", "sunlight", "fire", "stake", "holy_symbols"]
        ]
    ]


class OnexWeaponEntry(TypedDict, total=False):
    name: Required[str]
    aliases: Required[Sequence[str]]
    bonus: Required[int]
    kind: Required[Literal["melee", "thrown", "ranged"]]
    fire: Required[Literal["single", "automatic", "shotgun"]]
    counts_as: Required[Sequence[str]]
    printed: Required[bool]


class OnexArmourEntry(TypedDict, total=False):
    name: Required[str]
    aliases: Required[Sequence[str]]
    bonus: Required[int]
    printed: Required[bool]


class FoeEntry(TypedDict, total=False):
    name: Required[str]
    tags: Required[Sequence[str]]
    printed: Required[bool]
    text: Required[str]


class StragimenBackground(TypedDict, total=False):
    name: Required[str]
    knowledge: Required[bool | None]
    combat: Required[bool | None]
    filled_for: Required[str | None]


class StragimenSpell(TypedDict, total=False):
    name: Required[str]
    tree: Required[str | None]
    rank: Required[int | None]
    range: Required[int | None]
    area: Required[int | None]
    damage: Required[int | None]
    heals: Required[int | None]
    undead_damage: Required[int | None]
    undead_only: Required[bool | None]
    flee_die: Required[int | None]
    levitates: Required[bool | None]
    save: Required[Literal["strength", "agility", "mental_acuity", "magic"] | None]
    on_save: Required[Literal["halves", "negates", "notices"] | None]
    description: Required[str | None]


class StragimenAdvancement(TypedDict, total=False):
    name: Required[
        Literal[
            "skilled",
            "traveler",
            "combat_reflexes",
            "lucky",
            "strategist",
            "tenacious",
            "brilliant",
            "spell",
            "stat_raise",
        ]
    ]
    background: Required[str | None]
    spell: Required[str | None]
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"] | None]
    granted: Required[bool]
    source: Required[str | None]


class StragimenPurchase(TypedDict, total=False):
    common: Required[int]
    obscure: Required[int]
    lost: Required[int]


class StragimenDie(TypedDict, total=False):
    number: Required[int]
    roller: Required[str]
    seat: Required[int]
    purpose: Required[
        Literal[
            "test",
            "attack",
            "defence",
            "save",
            "death_save",
            "duration",
            "healing",
            "target",
            "reroll",
            "order",
        ]
    ]
    sides: Required[int]
    face: Required[int]
    success: Required[bool | None]
    replaced: Required[Sequence[int]]
    can_reroll: Required[bool]


class StragimenHouseRules(TypedDict, total=False):
    defence: Required[Literal["none", "negates", "halves", "minus_one"]]
    death_saves: Required[Literal["per_round", "per_hit", "until_success", "until_healed"]]
    lunch: Required[Literal["full", "half", "1d6+level"]]
    tenacious: Required[Literal["uses", "pooled"]]
    setting: Required[Literal["fantasy", "sci_fi"]]


class StragimenSwing(TypedDict, total=False):
    background: Required[str | None]
    tool: Required[str | None]
    tool_on_site: Required[str | None]
    magic_point: Required[bool]
    ally: Required[bool]
    circumstance: Required[bool]
    modifier: Required[int]
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"] | None]
    unarmed: Required[bool]
    untrained: Required[bool]
    no_defence: Required[bool]


class Until(TypedDict, total=False):
    out: Required[Sequence[str]]
    losses: Required[int | None]
    side: Required[str | None]
    turn_of: Required[Sequence[str]]


class StragimenEffect(TypedDict, total=False):
    name: Required[str]
    affected: Required[bool]
    saved: Required[bool | None]
    damage: Required[int]
    healed: Required[int]
    flees: Required[int]


class StragimenAttackReport(TypedDict, total=False):
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"]]
    target: Required[int]
    bonus_dice: Required[Sequence[str]]
    dice: Required[Sequence[int]]
    successes: Required[int]
    hit: Required[bool]
    damage: Required[int]


class StragimenTestReport(TypedDict, total=False):
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"]]
    target: Required[int]
    bonus_dice: Required[Sequence[str]]
    dice: Required[Sequence[int]]
    successes: Required[int]
    success: Required[bool]
    degree: Required[Literal["failure", "drawback", "normal", "critical"] | None]
    met: Required[bool | None]
    purchases: Required[Sequence[StragimenPurchase]]


class StragimenOption(TypedDict, total=False):
    advancement: Required[
        Literal[
            "skilled",
            "traveler",
            "combat_reflexes",
            "lucky",
            "strategist",
            "tenacious",
            "brilliant",
            "spell",
            "stat_raise",
        ]
    ]
    background: Required[str | None]
    spell: Required[str | None]
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"] | None]
    code: Required[str | None]
    detail: Required[str]


class StragimenDegrees(TypedDict, total=False):
    failure: Required[Exact]
    drawback: Required[Exact]
    normal: Required[Exact]
    critical: Required[Exact]


class StragimenAttackOdds(TypedDict, total=False):
    dice: Required[int]
    target: Required[int]
    hit: Required[Exact]
    hurt: Required[Exact]
    damage: Required[Sequence[Share]]
    mean_damage: Required[Exact]
    knockout: Required[Exact]
    death: Required[Exact]
    can_hurt: Required[bool]
    text: Required[str]


class StragimenDeathOdds(TypedDict, total=False):
    death: Required[Exact]
    stable: Required[Exact]
    mean_saves: Required[Exact | None]
    text: Required[str]


class StragimenAdvancementEntry(TypedDict, total=False):
    name: Required[
        Literal[
            "skilled",
            "traveler",
            "combat_reflexes",
            "lucky",
            "strategist",
            "tenacious",
            "brilliant",
            "spell",
            "stat_raise",
        ]
    ]
    description: Required[str]


class BatchResult(TypedDict, total=False):
    results: Required[Sequence[Any]]
    text: Required[str]


class Fault(TypedDict, total=False):
    code: Required[str]
    detail: Required[str]
    pointer: Required[str]
    position: Required[int | None]


class Proof(TypedDict, total=False):
    format: Required[int]
    time: Required[str]
    source: Required[Literal["joint", "committed", "fresh", "caller", "entered", "none"]]
    body_hash: Required[str]
    key_id: Required[str]
    trail: str
    index: int
    actor: str
    visibility: Literal["public", "gm", "blind"]
    previous_hash: str
    next_commitment: str
    token: str
    role: Literal["owner", "player"]
    commitment: str
    roller_commitment: str
    game: str
    view_hash: str
    screened: bool
    hash: Required[str]
    signature: Required[str]


class AskTerms(TypedDict, total=False):
    of: Sequence[str]
    open: Sequence[str]
    at_once: bool
    visibility: Literal["public", "gm", "blind"]
    label: str | None
    keep: bool


class AskResult(TypedDict, total=False):
    text: Required[str]
    operation: Required[str]
    of: Required[Sequence[str]]
    open: Required[Sequence[str]]
    visibility: Required[Literal["public", "gm", "blind"]]
    at_once: Required[bool]
    approves: Required[int | None]
    compares: Required[bool]
    reads: Required[Sequence[Sequence[str]]]


class WaitingAsk(TypedDict, total=False):
    ask: Required[int]
    ask_hash: Required[str]
    asker: Required[str | None]
    of: Required[Sequence[str]]
    operation: Required[str]
    request: Required[Any]
    open: Required[Sequence[str]]
    visibility: Required[Literal["public", "gm", "blind"]]
    at_once: Required[bool]
    text: Required[str]
    record: Required[Any]


class DiceSheetInput(TypedDict, total=False):
    name: Required[str]
    variables: Mapping[str, Any]


class OptionsInput(TypedDict, total=False):
    seed: str | int | None
    revision: int | Mapping[str, int] | None
    client_seed: str | int | None
    commitment: str | None
    faces: Sequence[int | None] | None
    label: str | None
    trail: str | None
    actor: str | None
    after: str | None
    visibility: Literal["public", "gm", "blind"]
    keep: bool
    player: str | None
    screened: bool | None
    view: bool
    refused: int | None


class DiceRollCall(OptionsInput, total=False):
    expression: str
    dialect: Literal["standard", "roll20", "foundry", "avrae"]
    variables: Mapping[str, Any]
    answers: Mapping[str, Any]
    character: DiceSheetInput | DiceSheet | str | None


class DiceRepeatCall(OptionsInput, total=False):
    expression: str
    dialect: Literal["standard", "roll20", "foundry", "avrae"]
    variables: Mapping[str, Any]
    answers: Mapping[str, Any]
    character: DiceSheetInput | DiceSheet | str | None
    count: int


class DiceInlineCall(OptionsInput, total=False):
    text: str
    dialect: Literal["standard", "roll20", "foundry", "avrae"]
    variables: Mapping[str, Any]
    answers: Mapping[str, Any]
    character: DiceSheetInput | DiceSheet | str | None


class DiceEntryInput(TypedDict, total=False):
    text: Required[str]
    weight: int | None
    range: str | int | None


class DiceDrawnInput(TypedDict, total=False):
    table: Required[str]
    entries: Required[Sequence[int]]


class DiceSheetCall(OptionsInput, total=False):
    name: str
    variables: Mapping[str, Any]


class DiceEditCall(OptionsInput, total=False):
    character: DiceSheetInput | DiceSheet | str
    variables: Mapping[str, Any] | None
    set: Mapping[str, Any]


class QueryOptionsInput(TypedDict, total=False):
    seed: str | int | None
    revision: int | Mapping[str, int] | None
    client_seed: str | int | None
    commitment: str | None


class DiceOddsCall(QueryOptionsInput, total=False):
    expression: str
    dialect: Literal["standard", "roll20", "foundry", "avrae"]
    variables: Mapping[str, Any]
    answers: Mapping[str, Any]
    character: DiceSheetInput | DiceSheet | str | None


class DiceCatalogueCall(QueryOptionsInput, total=False):
    pass


class OnexWeaponInput(TypedDict, total=False):
    name: Required[str]
    bonus: int | None
    kind: Literal["melee", "thrown", "ranged"] | None
    fire: Literal["single", "automatic", "shotgun"] | None
    counts_as: Sequence[str] | None
    range: int | None
    ammunition: int | None
    filled_for: str | None


class OnexArmourInput(TypedDict, total=False):
    name: Required[str]
    bonus: int | None
    filled_for: str | None


class OnexExtraInput(TypedDict, total=False):
    name: Required[str]
    level: int | None
    effects: (
        Sequence[
            Literal[
                "tough",
                "bite",
                "drain",
                "primal",
                "endure",
                "power",
                "react",
                "recover",
                "unstoppable",
                "immunity",
                "small_and_quick",
                "banish_undead",
                "stare",
                "sneer",
                "no_fear",
                "resist_disease",
                "escape",
                "magic",
            ]
        ]
        | None
    )
    weapons: Sequence[str] | None
    defends: bool | None
    filled_for: str | None


class OnexFlawInput(TypedDict, total=False):
    name: Required[str]
    effects: (
        Sequence[
            Literal["cursed", "rotting", "vampire_weaknesses", "sunlight", "fire", "stake", "holy_symbols"]
        ]
        | None
    )
    filled_for: str | None


class NameListsInput(TypedDict, total=False):
    given: Sequence[str]
    female: Sequence[str]
    male: Sequence[str]
    family: Sequence[str]


class OnexMixEntryInput(TypedDict, total=False):
    name: str | None
    archetype: str | None
    genre: Literal["fantasy", "occult_horror", "vampire", "survival_horror"] | None
    race: str | None
    sex: str | None
    age: int | None
    occupation: str | None
    background: str | None
    looks: str | None
    weapon: OnexWeaponInput | OnexWeapon | str | None
    armour: OnexArmourInput | OnexArmour | str | None
    uncapped: bool
    extras: Sequence[OnexExtraInput | OnexExtra | str] | None
    extra_count: int | None
    level_bonus: int | None
    flaws: Sequence[OnexFlawInput | OnexFlaw | str] | None
    spare_weapons: Sequence[OnexWeaponInput | OnexWeapon | str] | None
    shield: bool | None
    gear: Sequence[str] | None
    ages: Sequence[int] | None
    names: NameListsInput | None
    wants: str | None
    occupation_as_extra: bool | None
    weight: int | None
    count: int | None


class OnexOwnArchetypeInput(TypedDict, total=False):
    name: Required[str]
    extras: Required[Sequence[OnexExtraInput | OnexExtra | str]]
    flaws: Sequence[OnexFlawInput | OnexFlaw | str]
    race: str
    occupations: Sequence[str]
    ages: Sequence[int] | None
    weapon: OnexWeaponInput | OnexWeapon | str | None
    spare_weapons: Sequence[OnexWeaponInput | OnexWeapon | str]
    armour: OnexArmourInput | OnexArmour | str | None
    shield: bool
    gear: Sequence[str]


class OnexHouseRulesInput(TypedDict, total=False):
    six_fails: Literal["actions", "all", "never"]
    lucky_survival: bool
    tough: Literal["threshold", "flat"]
    min_damage: int
    genre: Literal["fantasy", "occult_horror", "vampire", "survival_horror"]
    player_archetypes: Sequence[str]


class OnexGenerateCall(OptionsInput, total=False):
    name: str | None
    archetype: str | None
    genre: Literal["fantasy", "occult_horror", "vampire", "survival_horror"] | None
    race: str | None
    sex: str | None
    age: int | None
    occupation: str | None
    background: str | None
    looks: str | None
    weapon: OnexWeaponInput | OnexWeapon | str | None
    armour: OnexArmourInput | OnexArmour | str | None
    uncapped: bool
    extras: Sequence[OnexExtraInput | OnexExtra | str] | None
    extra_count: int | None
    level_bonus: int | None
    flaws: Sequence[OnexFlawInput | OnexFlaw | str] | None
    spare_weapons: Sequence[OnexWeaponInput | OnexWeapon | str] | None
    shield: bool | None
    gear: Sequence[str] | None
    ages: Sequence[int] | None
    names: NameListsInput | None
    wants: str | None
    occupation_as_extra: bool | None
    count: int | None
    mix: Sequence[OnexMixEntryInput]
    avoid_names: Sequence[str]
    archetypes: Sequence[OnexOwnArchetypeInput]
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexExtraCountCall(OptionsInput, total=False):
    name: str | None


class OnexTownsfolkCall(OptionsInput, total=False):
    count: int
    trades: Sequence[str]
    avoid_names: Sequence[str]
    genre: Literal["fantasy", "occult_horror", "vampire", "survival_horror"]


class FoeCountInput(TypedDict, total=False):
    foe: str | None
    count: int


class OnexFoesCall(OptionsInput, total=False):
    foes: Sequence[FoeCountInput]
    tag: str | None
    rooms: int
    avoid_names: Sequence[str]
    genre: Literal["fantasy", "occult_horror", "vampire", "survival_horror"] | None
    house_rules: OnexHouseRulesInput | OnexHouseRules


class TieInput(TypedDict, total=False):
    name: Required[str]
    relation: Required[str]
    about: str | None


class OnexGoodsInput(TypedDict, total=False):
    name: Required[str]
    kind: Literal["weapon", "armour", "gear"] | None
    bonus: int | None


class OnexTacticsInput(TypedDict, total=False):
    target: Literal["focus", "weakest", "random", "named"]
    target_name: str | None
    weapon: str | None
    autofire: bool
    feed_at: int | None
    banish: bool
    destroy_margin: int
    stare: bool
    capture: bool
    finish: bool
    flee_at: int | None
    flee_if_hopeless: bool
    surrender_at: int | None


class OnexReassignmentInput(TypedDict, total=False):
    combatant: Required[str]
    side: str | None
    tactics: OnexTacticsInput | OnexTactics | None


class UntilInput(TypedDict, total=False):
    out: Sequence[str]
    losses: int | None
    side: str | None
    turn_of: Sequence[str]


class OnexBlackwartCall(OptionsInput, total=False):
    guards: int
    shamblers: int
    zombies: Literal["printed", "gentle"]


class OnexCatalogueCall(QueryOptionsInput, total=False):
    pass


class StragimenBackgroundInput(TypedDict, total=False):
    name: Required[str]
    knowledge: bool | None
    combat: bool | None
    filled_for: str | None


class StragimenSpellInput(TypedDict, total=False):
    name: Required[str]
    tree: str | None
    rank: int | None
    range: int | None
    area: int | None
    damage: int | None
    heals: int | None
    undead_damage: int | None
    undead_only: bool | None
    flee_die: int | None
    levitates: bool | None
    save: Literal["strength", "agility", "mental_acuity", "magic"] | None
    on_save: Literal["halves", "negates", "notices"] | None
    description: str | None


class StragimenHouseRulesInput(TypedDict, total=False):
    defence: Literal["none", "negates", "halves", "minus_one"]
    death_saves: Literal["per_round", "per_hit", "until_success", "until_healed"]
    lunch: Literal["full", "half", "1d6+level"]
    tenacious: Literal["uses", "pooled"]
    setting: Literal["fantasy", "sci_fi"]


class StragimenAdvancementInput(TypedDict, total=False):
    name: Required[
        Literal[
            "skilled",
            "traveler",
            "combat_reflexes",
            "lucky",
            "strategist",
            "tenacious",
            "brilliant",
            "spell",
            "stat_raise",
        ]
    ]
    background: str | None
    spell: str | None
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    granted: bool
    source: str | None


class StragimenTownsfolkCall(OptionsInput, total=False):
    count: int
    trades: Sequence[str]
    avoid_names: Sequence[str]
    setting: Literal["fantasy", "sci_fi"]


class StragimenFoesCall(OptionsInput, total=False):
    foes: Sequence[FoeCountInput]
    tag: str | None
    rooms: int
    avoid_names: Sequence[str]
    setting: Literal["fantasy", "sci_fi"] | None
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenSwingInput(TypedDict, total=False):
    background: str | None
    tool: str | None
    tool_on_site: str | None
    magic_point: bool
    ally: bool
    circumstance: bool
    modifier: int
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    unarmed: bool
    untrained: bool
    no_defence: bool


class StragimenDieInput(TypedDict, total=False):
    number: Required[int]
    roller: Required[str]
    seat: Required[int]
    purpose: Required[
        Literal[
            "test",
            "attack",
            "defence",
            "save",
            "death_save",
            "duration",
            "healing",
            "target",
            "reroll",
            "order",
        ]
    ]
    sides: Required[int]
    face: Required[int]
    success: bool | None
    replaced: Sequence[int]
    can_reroll: bool


class StragimenCatalogueCall(QueryOptionsInput, total=False):
    pass


class BatchCallInput(TypedDict, total=False):
    operation: Required[str]
    request: Any


class BatchCall(OptionsInput, total=False):
    calls: Sequence[BatchCallInput]
    skip_refused: bool


class DiceTerm(TypedDict, total=False):
    dice: Required[Sequence[DiceDie]]
    label: Required[str | None]
    notation: Required[str]
    sides: Required[int]
    total: Required[int]


class DiceInlineRoll(TypedDict, total=False):
    comment: Required[str | None]
    exact: Required[str | None]
    millionths: Required[int | None]
    terms: Required[Sequence[DiceTerm]]
    text: Required[str]
    total: Required[int]
    expression: Required[str]
    position: Required[int]


class DiceTemplate(TypedDict, total=False):
    name: Required[str]
    fields: Required[Sequence[DiceTemplateField]]


class DiceChangedSheet(TypedDict, total=False):
    character: Required[DiceSheet]
    changes: Required[Sequence[FieldChange]]
    text: Required[str]


class DiceOdds(TypedDict, total=False):
    exact: Required[bool]
    min: Required[int | None]
    max: Required[int | None]
    tight: Required[bool]
    mean: Required[float]
    standard_deviation: Required[float]
    median: Required[int]
    tail: Required[float]
    samples: Required[int | None]
    error: Required[float | None]
    mean_error: Required[float | None]
    width: Required[int]
    outcomes: Required[Sequence[DiceOutcome]]
    text: Required[str]


class DiceDialect(TypedDict, total=False):
    name: Required[Literal["standard", "roll20", "foundry", "avrae"]]
    description: Required[str]
    modifiers: Required[Sequence[DiceModifier]]


class Persona(TypedDict, total=False):
    manner: Required[str | None]
    wants: Required[str | None]
    secret: Required[str | None]
    household: Required[str | None]
    ties: Required[Sequence[Tie]]


class OnexTestResult(TypedDict, total=False):
    chance: Required[int]
    roll: Required[int | None]
    success: Required[bool]
    margin: Required[int]
    lucky: Required[bool]
    steps: Required[Sequence[OnexStep]]
    cursed: Required[bool]
    minutes: Required[int | None]
    text: Required[str]


class OnexContestResult(TypedDict, total=False):
    winner: Required[Literal["attacker", "defender"]]
    attacker: Required[OnexTestResult]
    defender: Required[OnexTestResult]
    text: Required[str]


class OnexResistance(TypedDict, total=False):
    resisted: Required[bool]
    test: Required[OnexTestResult]
    text: Required[str]


class Event(TypedDict, total=False):
    round: Required[int]
    combatant: Required[str]
    action: Required[str]
    target: Required[str | None]
    text: Required[str]
    using: Required[str | None]
    success: Required[bool | None]
    remark: Required[str | None]
    rolls: Required[Sequence[EventRoll]]
    effects: Required[Sequence[EventEffect]]


class OnexTestOdds(TypedDict, total=False):
    chance: Required[int]
    success: Required[Exact]
    margins: Required[Sequence[Share]]
    mean_margin: Required[Exact]
    text: Required[str]


class SideOdds(TypedDict, total=False):
    side: Required[str]
    wins: Required[Rate]
    deaths: Required[Rate]


class OnexGenreEntry(TypedDict, total=False):
    genre: Required[Literal["fantasy", "occult_horror", "vampire", "survival_horror"]]
    foes: Required[Sequence[FoeEntry]]
    trades: Required[Sequence[str]]


class StragimenItem(TypedDict, total=False):
    name: Required[str]
    kind: Required[Literal["tool", "weapon", "armour", "magic", "scroll", "treasure", "trivial"] | None]
    slots: Required[int | None]
    value: Required[int | None]
    uses: Required[int | None]
    effect: Required[StragimenSpell | None]
    teaches: Required[str | None]
    filled_for: Required[str | None]


class StragimenTactics(TypedDict, total=False):
    target: Required[Literal["focus", "weakest", "random", "named"]]
    target_name: Required[str | None]
    attack: Required[StragimenSwing]
    magic_points: Required[Literal["auto", "spells", "dice", "reserve"]]
    use_items: Required[bool]
    heal_at: Required[int | None]
    stabilise: Required[Literal["urgent", "at_once", "never"]]
    help: Required[str | None]
    lucky: Required[Literal["sparing", "death_saves", "freely", "never"]]
    area_foes: Required[int]
    area_allies: Required[int]
    finish: Required[bool]
    flee_at: Required[int | None]
    surrender_at: Required[int | None]


class StragimenPicksResult(TypedDict, total=False):
    level: Required[int | None]
    picks_left: Required[int]
    legal: Required[Sequence[StragimenOption]]
    illegal: Required[Sequence[StragimenOption]]
    text: Required[str]


class StragimenTestOdds(TypedDict, total=False):
    dice: Required[int]
    target: Required[int]
    success: Required[Exact]
    met: Required[Exact | None]
    degrees: Required[StragimenDegrees | None]
    successes: Required[Sequence[Share]]
    mean_successes: Required[Exact]
    text: Required[str]


class StragimenSettingEntry(TypedDict, total=False):
    name: Required[Literal["fantasy", "sci_fi"]]
    backgrounds: Required[Sequence[StragimenBackground]]
    items: Required[Sequence[StragimenItem]]
    foes: Required[Sequence[FoeEntry]]
    trades: Required[Sequence[str]]


class Failure(TypedDict, total=False):
    code: Required[str]
    errors: Required[Sequence[Fault]]


class View(TypedDict, total=False):
    id: Required[str]
    operation: Required[str]
    call: Any
    result: Any
    error: Failure
    seed: str
    label: str
    faces: Sequence[int | None]
    server_seed: str
    roller_seed: str
    client_seed: str
    after: str
    writes: Mapping[str, Any]
    acted_for: Sequence[str]
    read_hashes: Required[Mapping[str, str]]
    draws: Sequence[Sequence[int]]


class Signed(TypedDict, total=False):
    id: str
    operation: str
    call: Any
    error: Failure
    seed: str
    label: str
    faces: Sequence[int | None]
    server_seed: str
    roller_seed: str
    client_seed: str
    after: str
    writes: Mapping[str, Any]
    acted_for: Sequence[str]
    version: str
    revisions: Mapping[str, int]
    request: Any
    draws: Sequence[Sequence[int]]
    unused_faces: Sequence[int | None]
    reads: Mapping[str, Any]
    salt: str
    view: View
    read_hashes: Mapping[str, str]
    proof: Required[Proof]
    previous: Proof


class DiceTableInput(TypedDict, total=False):
    name: str | None
    entries: Sequence[DiceEntryInput | str]
    text: str | None
    die: str | None
    deck: bool
    overlapping: bool
    bare_dice: bool


class DiceDrawCall(OptionsInput, total=False):
    tables: Sequence[DiceTableInput]
    table: str | None
    count: int | str
    modifier: int
    drawn: Sequence[DiceDrawnInput | DiceDrawn]
    dialect: Literal["standard", "roll20", "foundry", "avrae"]
    variables: Mapping[str, Any]
    character: DiceSheetInput | DiceSheet | str | None


class PersonaInput(TypedDict, total=False):
    manner: str | None
    wants: str | None
    secret: str | None
    household: str | None
    ties: Sequence[TieInput | Tie]


class OnexChangesInput(TypedDict, total=False):
    name: str | None
    archetype: str | None
    genre: Literal["fantasy", "occult_horror", "vampire", "survival_horror"] | None
    race: str | None
    sex: str | None
    age: int | None
    occupation: str | None
    background: str | None
    looks: str | None
    weapon: OnexWeaponInput | OnexWeapon | str | None
    armour: OnexArmourInput | OnexArmour | str | None
    uncapped: bool | None
    extras: Sequence[OnexExtraInput | OnexExtra | str] | None
    flaws: Sequence[OnexFlawInput | OnexFlaw | str] | None
    spare_weapons: Sequence[OnexWeaponInput | OnexWeapon | str] | None
    shield: bool | None
    gear: Sequence[str] | None
    money: int | None
    damage: int | None
    status: Literal["active", "unconscious", "dead", "destroyed"] | None
    wakes_in_turns: int | None
    conditions: Sequence[Literal["asleep", "staked", "frozen"]] | None
    turns_in_sunlight: int | None
    turns_in_fire: int | None
    undead: bool | None
    filled_undead: bool | None
    destroyed_on_failure: bool | None
    persona: PersonaInput | Persona | None
    text: str | None


class StragimenItemInput(TypedDict, total=False):
    name: Required[str]
    kind: Literal["tool", "weapon", "armour", "magic", "scroll", "treasure", "trivial"] | None
    slots: int | None
    value: int | None
    uses: int | None
    effect: StragimenSpellInput | StragimenSpell | str | None
    teaches: str | None
    filled_for: str | None


class StragimenMixEntryInput(TypedDict, total=False):
    level: int | None
    setting: Literal["fantasy", "sci_fi"] | None
    grants: int | None
    role: Literal["fighter", "specialist", "caster"] | None
    name: str | None
    names: NameListsInput | None
    strength: int | None
    agility: int | None
    mental_acuity: int | None
    backgrounds: Sequence[StragimenBackgroundInput | StragimenBackground | str] | None
    items: Sequence[StragimenItemInput | StragimenItem | str] | None
    pick_later: bool | None
    npc: bool | None
    age: int | None
    ages: Sequence[int] | None
    occupation: str | None
    looks: str | None
    wants: str | None
    weight: int | None
    count: int | None


class StragimenGenerateCall(OptionsInput, total=False):
    level: int | None
    setting: Literal["fantasy", "sci_fi"] | None
    grants: int | None
    role: Literal["fighter", "specialist", "caster"] | None
    name: str | None
    names: NameListsInput | None
    strength: int | None
    agility: int | None
    mental_acuity: int | None
    backgrounds: Sequence[StragimenBackgroundInput | StragimenBackground | str] | None
    items: Sequence[StragimenItemInput | StragimenItem | str] | None
    pick_later: bool | None
    npc: bool | None
    age: int | None
    ages: Sequence[int] | None
    occupation: str | None
    looks: str | None
    wants: str | None
    count: int | None
    mix: Sequence[StragimenMixEntryInput]
    avoid_names: Sequence[str]
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenCharacterInput(TypedDict, total=False):
    name: Required[str]
    strength: Required[int]
    agility: Required[int]
    mental_acuity: Required[int]
    magic: int | None
    mp: int | None
    hp: int | None
    max_hp: int | None
    slots: int | None
    backgrounds: Sequence[StragimenBackgroundInput | StragimenBackground | str]
    items: Sequence[StragimenItemInput | StragimenItem | str]
    gold: int
    setting: Literal["fantasy", "sci_fi"]
    xp: int | None
    level: int | None
    advancements: Sequence[StragimenAdvancementInput | StragimenAdvancement | str]
    spells: Sequence[StragimenSpellInput | StragimenSpell | str]
    undead: bool
    npc: bool
    important: bool
    status: Literal["active", "dying", "stable", "out", "dead"]
    failed_saves: int
    lucky_used: int
    tenacious_used: int
    lunched: bool
    slept: bool
    holding: str | None
    age: int | None
    occupation: str | None
    looks: str | None
    persona: PersonaInput | Persona | None
    warnings: Sequence[str]
    text: str


class StragimenChangesInput(TypedDict, total=False):
    name: str | None
    strength: int | None
    agility: int | None
    mental_acuity: int | None
    magic: int | None
    mp: int | None
    hp: int | None
    max_hp: int | None
    slots: int | None
    backgrounds: Sequence[StragimenBackgroundInput | StragimenBackground | str] | None
    items: Sequence[StragimenItemInput | StragimenItem | str] | None
    gold: int | None
    setting: Literal["fantasy", "sci_fi"] | None
    xp: int | None
    level: int | None
    advancements: Sequence[StragimenAdvancementInput | StragimenAdvancement | str] | None
    spells: Sequence[StragimenSpellInput | StragimenSpell | str] | None
    undead: bool | None
    npc: bool | None
    important: bool | None
    status: Literal["active", "dying", "stable", "out", "dead"] | None
    failed_saves: int | None
    lucky_used: int | None
    tenacious_used: int | None
    lunched: bool | None
    slept: bool | None
    holding: str | None
    age: int | None
    occupation: str | None
    looks: str | None
    persona: PersonaInput | Persona | None
    warnings: Sequence[str] | None
    text: str | None


class StragimenTacticsInput(TypedDict, total=False):
    target: Literal["focus", "weakest", "random", "named"]
    target_name: str | None
    attack: StragimenSwingInput | StragimenSwing
    magic_points: Literal["auto", "spells", "dice", "reserve"]
    use_items: bool
    heal_at: int | None
    stabilise: Literal["urgent", "at_once", "never"]
    help: str | None
    lucky: Literal["sparing", "death_saves", "freely", "never"]
    area_foes: int
    area_allies: int
    finish: bool
    flee_at: int | None
    surrender_at: int | None


class StragimenReassignmentInput(TypedDict, total=False):
    combatant: Required[str]
    side: str | None
    tactics: StragimenTacticsInput | StragimenTactics | None


class DiceRoll(TypedDict, total=False):
    comment: Required[str | None]
    exact: Required[str | None]
    millionths: Required[int | None]
    terms: Required[Sequence[DiceTerm]]
    text: Required[str]
    total: Required[int]


class DiceRolls(TypedDict, total=False):
    rolls: Required[Sequence[DiceRoll]]
    text: Required[str]


class DiceFilledLine(TypedDict, total=False):
    rolls: Required[Sequence[DiceInlineRoll]]
    templates: Required[Sequence[DiceTemplate]]
    text: Required[str]


class DicePick(TypedDict, total=False):
    table: Required[str]
    entry: Required[int]
    table_rolls: Required[Sequence[DiceRoll]]
    rolls: Required[Sequence[DiceInlineRoll]]
    text: Required[str]


class DiceCatalogue(TypedDict, total=False):
    dialects: Required[Sequence[DiceDialect]]
    limits: Required[DiceLimits]
    text: Required[str]


class OnexCharacter(TypedDict, total=False):
    name: Required[str]
    archetype: Required[str | None]
    genre: Required[Literal["fantasy", "occult_horror", "vampire", "survival_horror"] | None]
    race: Required[str | None]
    sex: Required[str | None]
    age: Required[int | None]
    occupation: Required[str | None]
    background: Required[str | None]
    looks: Required[str | None]
    weapon: Required[OnexWeapon | None]
    armour: Required[OnexArmour | None]
    uncapped: Required[bool]
    extras: Required[Sequence[OnexExtra]]
    flaws: Required[Sequence[OnexFlaw]]
    spare_weapons: Required[Sequence[OnexWeapon]]
    shield: Required[bool]
    gear: Required[Sequence[str]]
    money: Required[int]
    damage: Required[int]
    status: Required[Literal["active", "unconscious", "dead", "destroyed"]]
    wakes_in_turns: Required[int | None]
    conditions: Required[Sequence[Literal["asleep", "staked", "frozen"]]]
    turns_in_sunlight: Required[int]
    turns_in_fire: Required[int]
    undead: Required[bool | None]
    filled_undead: Required[bool | None]
    destroyed_on_failure: Required[bool]
    persona: Required[Persona | None]
    text: Required[str]


class OnexTownsfolkResult(TypedDict, total=False):
    characters: Required[Sequence[OnexCharacter]]
    text: Required[str]


class OnexFoesResult(TypedDict, total=False):
    rooms: Required[Sequence[Sequence[str]]]
    text: Required[str]
    characters: Required[Sequence[OnexCharacter]]


class OnexAttackResult(TypedDict, total=False):
    hit: Required[bool]
    damage: Required[int]
    weapon: Required[str]
    rounds: Required[int | None]
    attack: Required[OnexRoll]
    attack_steps: Required[Sequence[OnexStep]]
    defence: Required[OnexRoll | None]
    defence_steps: Required[Sequence[OnexStep]]
    damage_steps: Required[Sequence[OnexStep]]
    injury: Required[OnexInjury | None]
    healed: Required[int]
    cursed: Required[bool]
    can_hurt: Required[bool]
    warnings: Required[Sequence[str]]
    text: Required[str]
    attacker: Required[OnexCharacter]
    defender: Required[OnexCharacter]


class OnexPowerResult(TypedDict, total=False):
    effect: Required[Literal["none", "routed", "destroyed", "frozen"]]
    test: Required[OnexTestResult]
    attacker: Required[OnexCharacter]
    defender: Required[OnexCharacter]
    text: Required[str]


class OnexDamageResult(TypedDict, total=False):
    character: Required[OnexCharacter]
    damage: Required[int]
    damage_steps: Required[Sequence[OnexStep]]
    injury: Required[OnexInjury | None]
    text: Required[str]


class OnexHealResult(TypedDict, total=False):
    character: Required[OnexCharacter]
    healed: Required[int]
    text: Required[str]


class OnexPassTimeResult(TypedDict, total=False):
    character: Required[OnexCharacter]
    damage: Required[int]
    injuries: Required[Sequence[OnexInjury]]
    text: Required[str]


class OnexDevelopResult(TypedDict, total=False):
    character: Required[OnexCharacter]
    changes: Required[Sequence[OnexChange]]
    text: Required[str]


class OnexGainExtraResult(TypedDict, total=False):
    character: Required[OnexCharacter]
    extra: Required[OnexExtra]
    text: Required[str]


class OnexTradeResult(TypedDict, total=False):
    character: Required[OnexCharacter]
    text: Required[str]


class OnexEditResult(TypedDict, total=False):
    character: Required[OnexCharacter]
    changes: Required[Sequence[FieldChange]]
    text: Required[str]


class OnexCombatant(TypedDict, total=False):
    character: Required[OnexCharacter]
    side: Required[str]
    tactics: Required[OnexTactics]
    arrives: Required[int]
    cover: Required[int]
    position: Required[int]
    exposed_to: Required[Sequence[Literal["sunlight", "fire"]]]
    held_by: Required[str | None]
    cowering: Required[bool]
    left: Required[Literal["fled", "surrendered", "captured"] | None]
    foe: Required[str | None]
    count: Required[int]


class OnexEndResult(TypedDict, total=False):
    characters: Required[Sequence[OnexCharacter]]
    text: Required[str]


class OnexCast(TypedDict, total=False):
    vemnon: Required[OnexCombatant]
    volmar: Required[OnexCombatant]
    vimia: Required[OnexCombatant]
    guards: Required[Sequence[OnexCombatant]]
    shamblers: Required[Sequence[OnexCombatant]]
    text: Required[str]


class Simulation(TypedDict, total=False):
    fights: Required[int]
    sides: Required[Sequence[SideOdds]]
    draws: Required[Rate]
    stalemates: Required[Rate]
    unfinished: Required[Rate]
    rounds: Required[Length]
    combatants: Required[Sequence[Risk]]
    text: Required[str]


class OnexStart(TypedDict, total=False):
    combatants: Required[Sequence[OnexCombatant]]
    house_rules: Required[OnexHouseRules]
    order: Required[Literal["listed", "alternating", "rolled"]]


class OnexBalancedRoom(TypedDict, total=False):
    close: Required[bool]
    wins: Required[Rate]
    deaths: Required[Rate]
    too_deadly: Required[bool]
    fights: Required[int]
    party: Required[Sequence[Risk]]
    text: Required[str]
    start: Required[OnexStart]


class OnexCatalogue(TypedDict, total=False):
    genres: Required[Sequence[Literal["fantasy", "occult_horror", "vampire", "survival_horror"]]]
    archetypes: Required[Sequence[OnexArchetype]]
    extras: Required[Sequence[OnexExtraEntry]]
    flaws: Required[Sequence[OnexFlawEntry]]
    weapons: Required[Sequence[OnexWeaponEntry]]
    armour: Required[Sequence[OnexArmourEntry]]
    npcs: Required[Sequence[OnexGenreEntry]]
    house_rules: Required[OnexHouseRules]
    text: Required[str]


class StragimenCharacter(TypedDict, total=False):
    name: Required[str]
    strength: Required[int]
    agility: Required[int]
    mental_acuity: Required[int]
    magic: Required[int | None]
    mp: Required[int | None]
    hp: Required[int | None]
    max_hp: Required[int | None]
    slots: Required[int | None]
    backgrounds: Required[Sequence[StragimenBackground]]
    items: Required[Sequence[StragimenItem]]
    gold: Required[int]
    setting: Required[Literal["fantasy", "sci_fi"]]
    xp: Required[int | None]
    level: Required[int | None]
    advancements: Required[Sequence[StragimenAdvancement]]
    spells: Required[Sequence[StragimenSpell]]
    undead: Required[bool]
    npc: Required[bool]
    important: Required[bool]
    status: Required[Literal["active", "dying", "stable", "out", "dead"]]
    failed_saves: Required[int]
    lucky_used: Required[int]
    tenacious_used: Required[int]
    lunched: Required[bool]
    slept: Required[bool]
    holding: Required[str | None]
    age: Required[int | None]
    occupation: Required[str | None]
    looks: Required[str | None]
    persona: Required[Persona | None]
    warnings: Required[Sequence[str]]
    text: Required[str]


class StragimenSheetResult(TypedDict, total=False):
    character: Required[StragimenCharacter]
    text: Required[str]


class StragimenTownsfolkResult(TypedDict, total=False):
    characters: Required[Sequence[StragimenCharacter]]
    text: Required[str]


class StragimenFoesResult(TypedDict, total=False):
    rooms: Required[Sequence[Sequence[str]]]
    text: Required[str]
    characters: Required[Sequence[StragimenCharacter]]


class StragimenTest(TypedDict, total=False):
    background: Required[str | None]
    tool: Required[str | None]
    tool_on_site: Required[str | None]
    magic_point: Required[bool]
    ally: Required[bool]
    circumstance: Required[bool]
    modifier: Required[int]
    character: Required[StragimenCharacter]
    kind: Required[Literal["skill", "save", "research"]]
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"] | None]
    required_successes: Required[int | None]


class StragimenAttack(TypedDict, total=False):
    background: Required[str | None]
    tool: Required[str | None]
    tool_on_site: Required[str | None]
    magic_point: Required[bool]
    ally: Required[bool]
    circumstance: Required[bool]
    modifier: Required[int]
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"] | None]
    unarmed: Required[bool]
    untrained: Required[bool]
    no_defence: Required[bool]
    attacker: Required[StragimenCharacter]
    defender: Required[StragimenCharacter]
    house_rules: Required[StragimenHouseRules]


class StragimenCast(TypedDict, total=False):
    distance: Required[int | None]
    willing: Required[bool]
    object: Required[str | None]
    character: Required[StragimenCharacter]
    targets: Required[Sequence[StragimenCharacter]]
    on_self: Required[bool]
    house_rules: Required[StragimenHouseRules]
    spell: Required[str]


class StragimenUse(TypedDict, total=False):
    distance: Required[int | None]
    willing: Required[bool]
    object: Required[str | None]
    character: Required[StragimenCharacter]
    targets: Required[Sequence[StragimenCharacter]]
    on_self: Required[bool]
    house_rules: Required[StragimenHouseRules]
    item: Required[str]


class StragimenDamage(TypedDict, total=False):
    character: Required[StragimenCharacter]
    amount: Required[int]
    house_rules: Required[StragimenHouseRules]


class StragimenDeathSave(TypedDict, total=False):
    character: Required[StragimenCharacter]
    house_rules: Required[StragimenHouseRules]


class StragimenLunch(TypedDict, total=False):
    character: Required[StragimenCharacter]
    house_rules: Required[StragimenHouseRules]


class StragimenCombatant(TypedDict, total=False):
    character: Required[StragimenCharacter]
    side: Required[str]
    tactics: Required[StragimenTactics]
    arrives: Required[int]
    left: Required[Literal["fled", "surrendered"] | None]
    fleeing: Required[int]
    helped: Required[bool]
    foe: Required[str | None]
    count: Required[int]


class StragimenScene(TypedDict, total=False):
    round: Required[int]
    turn: Required[str | None]
    outcome: Required[Literal["win", "draw", "stalemate", "unfinished"]]
    winner: Required[str | None]
    order: Required[Literal["listed", "alternating", "rolled"]]
    turn_order: Required[Sequence[str] | None]
    acted: Required[Sequence[str] | None]
    combatants: Required[Sequence[StragimenCombatant]]
    house_rules: Required[StragimenHouseRules]


class StragimenAutoPlay(TypedDict, total=False):
    rounds: Required[int]
    until: Required[Until | None]
    encounter: Required[StragimenScene]
    ask_lucky: Required[Sequence[str]]


class StragimenHealResult(TypedDict, total=False):
    healed: Required[int]
    character: Required[StragimenCharacter]
    text: Required[str]


class StragimenAwardResult(TypedDict, total=False):
    character: Required[StragimenCharacter]
    text: Required[str]
    levels_gained: Required[int]
    picks_left: Required[int]


class StragimenAdvanceResult(TypedDict, total=False):
    character: Required[StragimenCharacter]
    text: Required[str]
    warnings: Required[Sequence[str]]


class StragimenEditResult(TypedDict, total=False):
    character: Required[StragimenCharacter]
    text: Required[str]
    changes: Required[Sequence[FieldChange]]


class StragimenEndResult(TypedDict, total=False):
    characters: Required[Sequence[StragimenCharacter]]
    text: Required[str]


class StragimenTestOutcome(TypedDict, total=False):
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"]]
    target: Required[int]
    bonus_dice: Required[Sequence[str]]
    dice: Required[Sequence[int]]
    successes: Required[int]
    success: Required[bool]
    degree: Required[Literal["failure", "drawback", "normal", "critical"] | None]
    met: Required[bool | None]
    purchases: Required[Sequence[StragimenPurchase]]
    character: Required[StragimenCharacter]
    text: Required[str]


class StragimenAttackOutcome(TypedDict, total=False):
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"]]
    target: Required[int]
    bonus_dice: Required[Sequence[str]]
    dice: Required[Sequence[int]]
    successes: Required[int]
    hit: Required[bool]
    damage: Required[int]
    attacker: Required[StragimenCharacter]
    defender: Required[StragimenCharacter]
    text: Required[str]


class StragimenCastOutcome(TypedDict, total=False):
    spell: Required[StragimenSpell | None]
    effects: Required[Sequence[StragimenEffect]]
    character: Required[StragimenCharacter]
    targets: Required[Sequence[StragimenCharacter]]
    text: Required[str]


class StragimenDamageOutcome(TypedDict, total=False):
    damage: Required[int]
    character: Required[StragimenCharacter]
    text: Required[str]


class StragimenDeathSaveOutcome(TypedDict, total=False):
    success: Required[bool]
    character: Required[StragimenCharacter]
    text: Required[str]


class StragimenActOutcome(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    encounter: Required[StragimenScene]
    attack: Required[StragimenAttackReport | None]
    test: Required[StragimenTestReport | None]


class StragimenFightOutcome(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    outcome: Required[Literal["win", "draw", "stalemate", "unfinished"]]
    winner: Required[str | None]
    stopped_by: Required[Literal["rounds", "until", "work", "reroll"] | None]
    encounter: Required[StragimenScene]


class StragimenStart(TypedDict, total=False):
    combatants: Required[Sequence[StragimenCombatant]]
    house_rules: Required[StragimenHouseRules]
    order: Required[Literal["listed", "alternating", "rolled"]]


class StragimenBalancedRoom(TypedDict, total=False):
    close: Required[bool]
    wins: Required[Rate]
    deaths: Required[Rate]
    too_deadly: Required[bool]
    fights: Required[int]
    party: Required[Sequence[Risk]]
    text: Required[str]
    start: Required[StragimenStart]


class StragimenCatalogue(TypedDict, total=False):
    spells: Required[Sequence[StragimenSpell]]
    advancements: Required[Sequence[StragimenAdvancementEntry]]
    settings: Required[Sequence[StragimenSettingEntry]]
    house_rules: Required[StragimenHouseRules]
    text: Required[str]


class OnexCharacterInput(TypedDict, total=False):
    name: Required[str]
    archetype: str | None
    genre: Literal["fantasy", "occult_horror", "vampire", "survival_horror"] | None
    race: str | None
    sex: str | None
    age: int | None
    occupation: str | None
    background: str | None
    looks: str | None
    weapon: OnexWeaponInput | OnexWeapon | str | None
    armour: OnexArmourInput | OnexArmour | str | None
    uncapped: bool
    extras: Sequence[OnexExtraInput | OnexExtra | str]
    flaws: Sequence[OnexFlawInput | OnexFlaw | str]
    spare_weapons: Sequence[OnexWeaponInput | OnexWeapon | str]
    shield: bool
    gear: Sequence[str]
    money: int
    damage: int
    status: Literal["active", "unconscious", "dead", "destroyed"]
    wakes_in_turns: int | None
    conditions: Sequence[Literal["asleep", "staked", "frozen"]]
    turns_in_sunlight: int
    turns_in_fire: int
    undead: bool | None
    filled_undead: bool | None
    destroyed_on_failure: bool
    persona: PersonaInput | Persona | None
    text: str


class OnexTestCall(OptionsInput, total=False):
    extra: str | None
    chance: int | None
    modifier: int
    flaws: Sequence[str]
    character: OnexCharacterInput | OnexCharacter | str | None
    strength: bool
    magic: bool
    required_margin: int
    impossible: bool
    minutes: int | None
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexAttemptInput(TypedDict, total=False):
    extra: str | None
    chance: int | None
    modifier: int
    flaws: Sequence[str]
    character: OnexCharacterInput | OnexCharacter | str | None
    strength: bool
    magic: bool


class OnexContestCall(OptionsInput, total=False):
    attacker: OnexAttemptInput
    defender: OnexAttemptInput
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexCompulsionCall(OptionsInput, total=False):
    flaw: str
    character: OnexCharacterInput | OnexCharacter | str | None
    chance: int
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexResistCall(OptionsInput, total=False):
    extra: str | None
    chance: int | None
    modifier: int
    flaws: Sequence[str]
    character: OnexCharacterInput | OnexCharacter | str
    threat: Literal["fear", "intimidation", "pain", "holy_symbol", "poison", "disease"]
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexAttackCall(OptionsInput, total=False):
    extra: str | None
    chance: int | None
    modifier: int
    flaws: Sequence[str]
    weapon: str | None
    thrown: bool | None
    autofire: bool | None
    distance: int | None
    beyond_range: bool
    cover: int | None
    no_defence: bool
    defence_extra: str | None
    defence_chance: int | None
    defence_modifier: int
    defence_flaws: Sequence[str]
    ignore_armour: bool
    survival_modifier: int
    attacker: OnexCharacterInput | OnexCharacter | str
    defender: OnexCharacterInput | OnexCharacter | str
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexBanishCall(OptionsInput, total=False):
    extra: str | None
    chance: int | None
    modifier: int
    flaws: Sequence[str]
    attacker: OnexCharacterInput | OnexCharacter | str
    defender: OnexCharacterInput | OnexCharacter | str
    house_rules: OnexHouseRulesInput | OnexHouseRules
    destroy_margin: int


class OnexStareCall(OptionsInput, total=False):
    extra: str | None
    chance: int | None
    modifier: int
    flaws: Sequence[str]
    attacker: OnexCharacterInput | OnexCharacter | str
    defender: OnexCharacterInput | OnexCharacter | str
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexDamageCall(OptionsInput, total=False):
    amount: int | None
    source: Literal["other", "poison", "disease", "stake"]
    armoured: bool
    kill: bool
    survival_modifier: int
    character: OnexCharacterInput | OnexCharacter | str
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexHealCall(OptionsInput, total=False):
    amount: int | None
    force: bool
    wake: bool
    clear: Sequence[Literal["asleep", "staked", "frozen"]]
    character: OnexCharacterInput | OnexCharacter | str


class OnexPassTimeCall(OptionsInput, total=False):
    character: OnexCharacterInput | OnexCharacter | str
    minutes: int
    turns: int
    exposed_to: Sequence[Literal["sunlight", "fire"]]
    new_scene: bool
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexDevelopCall(OptionsInput, total=False):
    character: OnexCharacterInput | OnexCharacter | str


class OnexGainExtraCall(OptionsInput, total=False):
    character: OnexCharacterInput | OnexCharacter | str
    extra: OnexExtraInput | OnexExtra | str


class OnexTradeCall(OptionsInput, total=False):
    character: OnexCharacterInput | OnexCharacter | str
    buy: Sequence[OnexGoodsInput | str]
    sell: Sequence[str]
    price: int


class OnexEditCall(OptionsInput, total=False):
    character: OnexCharacterInput | OnexCharacter | str
    changes: OnexChangesInput
    clear: Sequence[str]


class OnexCombatantInput(TypedDict, total=False):
    character: OnexCharacterInput | OnexCharacter | str
    side: str
    tactics: OnexTacticsInput | OnexTactics
    arrives: int
    cover: int
    position: int
    exposed_to: Sequence[Literal["sunlight", "fire"]]
    held_by: str | None
    cowering: bool
    left: Literal["fled", "surrendered", "captured"] | None
    foe: str | None
    count: int


class OnexStartCall(OptionsInput, total=False):
    combatants: Sequence[OnexCombatantInput | OnexCombatant]
    house_rules: OnexHouseRulesInput | OnexHouseRules
    order: Literal["listed", "alternating", "rolled"]


class OnexEncounterInput(TypedDict, total=False):
    round: int
    turn: str | None
    outcome: Literal["win", "draw", "stalemate", "unfinished"]
    winner: str | None
    order: Literal["listed", "alternating", "rolled"]
    turn_order: Sequence[str] | None
    acted: Sequence[str] | None
    combatants: Required[Sequence[OnexCombatantInput | OnexCombatant]]
    house_rules: OnexHouseRulesInput | OnexHouseRules
    second_attack: bool


class OnexTestOddsCall(QueryOptionsInput, total=False):
    extra: str | None
    chance: int | None
    modifier: int
    flaws: Sequence[str]
    character: OnexCharacterInput | OnexCharacter | str | None
    strength: bool
    magic: bool
    required_margin: int
    impossible: bool
    minutes: int | None
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexAttackOddsCall(QueryOptionsInput, total=False):
    extra: str | None
    chance: int | None
    modifier: int
    flaws: Sequence[str]
    weapon: str | None
    thrown: bool | None
    autofire: bool | None
    distance: int | None
    beyond_range: bool
    cover: int | None
    no_defence: bool
    defence_extra: str | None
    defence_chance: int | None
    defence_modifier: int
    defence_flaws: Sequence[str]
    ignore_armour: bool
    survival_modifier: int
    attacker: OnexCharacterInput | OnexCharacter | str
    defender: OnexCharacterInput | OnexCharacter | str
    house_rules: OnexHouseRulesInput | OnexHouseRules


class OnexFoeKindInput(TypedDict, total=False):
    character: OnexCharacterInput | OnexCharacter | str
    side: str
    tactics: OnexTacticsInput | OnexTactics
    arrives: int
    cover: int
    position: int
    exposed_to: Sequence[Literal["sunlight", "fire"]]
    held_by: str | None
    cowering: bool
    left: Literal["fled", "surrendered", "captured"] | None
    foe: str | None
    count: int | None


class OnexBalanceCall(QueryOptionsInput, total=False):
    win_rate: float
    max_death_rate: float
    tag: str | None
    rooms: int
    most: int
    foes_first: bool
    stragglers: bool
    order: Literal["listed", "alternating", "rolled"]
    party: Sequence[OnexCombatantInput | OnexCombatant]
    foes: Sequence[OnexFoeKindInput]
    genre: Literal["fantasy", "occult_horror", "vampire", "survival_horror"] | None
    house_rules: OnexHouseRulesInput | OnexHouseRules


class StragimenPickBackgroundsCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    backgrounds: Sequence[StragimenBackgroundInput | StragimenBackground | str]


class StragimenTestCall(OptionsInput, total=False):
    background: str | None
    tool: str | None
    tool_on_site: str | None
    magic_point: bool
    ally: bool
    circumstance: bool
    modifier: int
    character: StragimenCharacterInput | StragimenCharacter | str
    kind: Literal["skill", "save", "research"]
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    required_successes: int | None


class StragimenAttackCall(OptionsInput, total=False):
    background: str | None
    tool: str | None
    tool_on_site: str | None
    magic_point: bool
    ally: bool
    circumstance: bool
    modifier: int
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    unarmed: bool
    untrained: bool
    no_defence: bool
    attacker: StragimenCharacterInput | StragimenCharacter | str
    defender: StragimenCharacterInput | StragimenCharacter | str
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenCastCall(OptionsInput, total=False):
    distance: int | None
    willing: bool
    object: str | None
    character: StragimenCharacterInput | StragimenCharacter | str
    targets: Sequence[StragimenCharacterInput | StragimenCharacter | str]
    on_self: bool
    house_rules: StragimenHouseRulesInput | StragimenHouseRules
    spell: str


class StragimenUseCall(OptionsInput, total=False):
    distance: int | None
    willing: bool
    object: str | None
    character: StragimenCharacterInput | StragimenCharacter | str
    targets: Sequence[StragimenCharacterInput | StragimenCharacter | str]
    on_self: bool
    house_rules: StragimenHouseRulesInput | StragimenHouseRules
    item: str


class StragimenDamageCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    amount: int
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenHealCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    amount: int | None


class StragimenDeathSaveCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenStabiliseCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenLunchCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenSleepCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str


class StragimenNewDayCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str


class StragimenInventoryCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    take: Sequence[StragimenItemInput | StragimenItem | str]
    drop: Sequence[str]
    sell: Sequence[str]
    gold: int
    force: bool


class StragimenTradeCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    buy: Sequence[StragimenItemInput | StragimenItem | str]
    sell: Sequence[str]
    price: int
    force: bool


class StragimenAwardCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    xp: int


class StragimenAdvanceCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    advancement: Literal[
        "skilled",
        "traveler",
        "combat_reflexes",
        "lucky",
        "strategist",
        "tenacious",
        "brilliant",
        "spell",
        "stat_raise",
    ]
    background: StragimenBackgroundInput | StragimenBackground | str | None
    spell: StragimenSpellInput | StragimenSpell | str | None
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None


class StragimenGrantCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    advancement: Literal[
        "skilled",
        "traveler",
        "combat_reflexes",
        "lucky",
        "strategist",
        "tenacious",
        "brilliant",
        "spell",
        "stat_raise",
    ]
    background: StragimenBackgroundInput | StragimenBackground | str | None
    spell: StragimenSpellInput | StragimenSpell | str | None
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    source: str | None


class StragimenRevokeCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    advancement: (
        Literal[
            "skilled",
            "traveler",
            "combat_reflexes",
            "lucky",
            "strategist",
            "tenacious",
            "brilliant",
            "spell",
            "stat_raise",
        ]
        | None
    )
    background: str | None
    spell: str | None
    source: str | None
    force: bool


class StragimenEditCall(OptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    changes: StragimenChangesInput
    clear: Sequence[str]


class StragimenCombatantInput(TypedDict, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    side: str
    tactics: StragimenTacticsInput | StragimenTactics
    arrives: int
    left: Literal["fled", "surrendered"] | None
    fleeing: int
    helped: bool
    foe: str | None
    count: int


class StragimenStartCall(OptionsInput, total=False):
    combatants: Sequence[StragimenCombatantInput | StragimenCombatant]
    house_rules: StragimenHouseRulesInput | StragimenHouseRules
    order: Literal["listed", "alternating", "rolled"]


class StragimenTestInput(TypedDict, total=False):
    background: str | None
    tool: str | None
    tool_on_site: str | None
    magic_point: bool
    ally: bool
    circumstance: bool
    modifier: int
    character: Required[StragimenCharacterInput | StragimenCharacter | str]
    kind: Literal["skill", "save", "research"]
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    required_successes: int | None


class StragimenAttackInput(TypedDict, total=False):
    background: str | None
    tool: str | None
    tool_on_site: str | None
    magic_point: bool
    ally: bool
    circumstance: bool
    modifier: int
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    unarmed: bool
    untrained: bool
    no_defence: bool
    attacker: Required[StragimenCharacterInput | StragimenCharacter | str]
    defender: Required[StragimenCharacterInput | StragimenCharacter | str]
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenCastInput(TypedDict, total=False):
    distance: int | None
    willing: bool
    object: str | None
    character: Required[StragimenCharacterInput | StragimenCharacter | str]
    targets: Sequence[StragimenCharacterInput | StragimenCharacter | str]
    on_self: bool
    house_rules: StragimenHouseRulesInput | StragimenHouseRules
    spell: Required[str]


class StragimenUseInput(TypedDict, total=False):
    distance: int | None
    willing: bool
    object: str | None
    character: Required[StragimenCharacterInput | StragimenCharacter | str]
    targets: Sequence[StragimenCharacterInput | StragimenCharacter | str]
    on_self: bool
    house_rules: StragimenHouseRulesInput | StragimenHouseRules
    item: Required[str]


class StragimenDamageInput(TypedDict, total=False):
    character: Required[StragimenCharacterInput | StragimenCharacter | str]
    amount: Required[int]
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenDeathSaveInput(TypedDict, total=False):
    character: Required[StragimenCharacterInput | StragimenCharacter | str]
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenLunchInput(TypedDict, total=False):
    character: Required[StragimenCharacterInput | StragimenCharacter | str]
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenSceneInput(TypedDict, total=False):
    round: int
    turn: str | None
    outcome: Literal["win", "draw", "stalemate", "unfinished"]
    winner: str | None
    order: Literal["listed", "alternating", "rolled"]
    turn_order: Sequence[str] | None
    acted: Sequence[str] | None
    combatants: Required[Sequence[StragimenCombatantInput | StragimenCombatant]]
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenAutoPlayInput(TypedDict, total=False):
    rounds: int
    until: UntilInput | Until | None
    encounter: Required[StragimenSceneInput | StragimenScene]
    ask_lucky: Sequence[str]


class StragimenPicksCall(QueryOptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str


class StragimenTestOddsCall(QueryOptionsInput, total=False):
    background: str | None
    tool: str | None
    tool_on_site: str | None
    magic_point: bool
    ally: bool
    circumstance: bool
    modifier: int
    character: StragimenCharacterInput | StragimenCharacter | str
    kind: Literal["skill", "save", "research"]
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    required_successes: int | None


class StragimenAttackOddsCall(QueryOptionsInput, total=False):
    background: str | None
    tool: str | None
    tool_on_site: str | None
    magic_point: bool
    ally: bool
    circumstance: bool
    modifier: int
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    unarmed: bool
    untrained: bool
    no_defence: bool
    attacker: StragimenCharacterInput | StragimenCharacter | str
    defender: StragimenCharacterInput | StragimenCharacter | str
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class StragimenDeathOddsCall(QueryOptionsInput, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    house_rules: StragimenHouseRulesInput | StragimenHouseRules
    saves: int


class StragimenFoeKindInput(TypedDict, total=False):
    character: StragimenCharacterInput | StragimenCharacter | str
    side: str
    tactics: StragimenTacticsInput | StragimenTactics
    arrives: int
    left: Literal["fled", "surrendered"] | None
    fleeing: int
    helped: bool
    foe: str | None
    count: int | None


class StragimenBalanceCall(QueryOptionsInput, total=False):
    win_rate: float
    max_death_rate: float
    tag: str | None
    rooms: int
    most: int
    foes_first: bool
    stragglers: bool
    order: Literal["listed", "alternating", "rolled"]
    party: Sequence[StragimenCombatantInput | StragimenCombatant]
    foes: Sequence[StragimenFoeKindInput]
    setting: Literal["fantasy", "sci_fi"] | None
    house_rules: StragimenHouseRulesInput | StragimenHouseRules


class DiceDraw(TypedDict, total=False):
    picks: Required[Sequence[DicePick]]
    text: Required[str]


class OnexGenerateResult(TypedDict, total=False):
    characters: Required[Sequence[OnexCharacter]]
    text: Required[str]


class OnexEncounter(TypedDict, total=False):
    round: Required[int]
    turn: Required[str | None]
    outcome: Required[Literal["win", "draw", "stalemate", "unfinished"]]
    winner: Required[str | None]
    order: Required[Literal["listed", "alternating", "rolled"]]
    turn_order: Required[Sequence[str] | None]
    acted: Required[Sequence[str] | None]
    combatants: Required[Sequence[OnexCombatant]]
    house_rules: Required[OnexHouseRules]
    second_attack: Required[bool]


class OnexActResult(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    encounter: Required[OnexEncounter]
    attack: Required[OnexAttackReport | None]
    test: Required[OnexTestResult | None]


class OnexArrangeResult(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    encounter: Required[OnexEncounter]
    removed: Required[Sequence[OnexCharacter]]


class OnexFightResult(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    outcome: Required[Literal["win", "draw", "stalemate", "unfinished"]]
    winner: Required[str | None]
    stopped_by: Required[Literal["rounds", "until", "work", "reroll"] | None]
    encounter: Required[OnexEncounter]


class OnexBalanceResult(TypedDict, total=False):
    close: Required[bool]
    wins: Required[Rate]
    deaths: Required[Rate]
    too_deadly: Required[bool]
    fights: Required[int]
    party: Required[Sequence[Risk]]
    text: Required[str]
    start: Required[OnexStart]
    rooms: Required[Sequence[OnexBalancedRoom]]


class StragimenGenerateResult(TypedDict, total=False):
    characters: Required[Sequence[StragimenCharacter]]
    text: Required[str]


class StragimenTurn(TypedDict, total=False):
    background: Required[str | None]
    tool: Required[str | None]
    tool_on_site: Required[str | None]
    magic_point: Required[bool]
    ally: Required[bool]
    circumstance: Required[bool]
    modifier: Required[int]
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"] | None]
    unarmed: Required[bool]
    untrained: Required[bool]
    no_defence: Required[bool]
    action: Required[
        Literal[
            "attack",
            "cast",
            "use",
            "test",
            "help",
            "stabilise",
            "flee",
            "surrender",
            "pass",
            "auto",
            "release",
            "damage",
            "heal",
            "join",
            "start",
        ]
    ]
    combatant: Required[str | None]
    target: Required[str | None]
    targets: Required[Sequence[str]]
    spell: Required[str | None]
    item: Required[str | None]
    distance: Required[int | None]
    willing: Required[bool]
    object: Required[str | None]
    amount: Required[int | None]
    kind: Required[Literal["skill", "save", "research"]]
    required_successes: Required[int | None]
    force: Required[bool]
    joining: Required[Sequence[StragimenCombatant]]
    ask_lucky: Required[Sequence[str]]
    encounter: Required[StragimenScene]


class StragimenBalanceResult(TypedDict, total=False):
    close: Required[bool]
    wins: Required[Rate]
    deaths: Required[Rate]
    too_deadly: Required[bool]
    fights: Required[int]
    party: Required[Sequence[Risk]]
    text: Required[str]
    start: Required[StragimenStart]
    rooms: Required[Sequence[StragimenBalancedRoom]]


class OnexActCall(OptionsInput, total=False):
    extra: str | None
    chance: int | None
    modifier: int
    flaws: Sequence[str]
    weapon: str | None
    thrown: bool | None
    autofire: bool | None
    distance: int | None
    beyond_range: bool
    cover: int | None
    no_defence: bool
    defence_extra: str | None
    defence_chance: int | None
    defence_modifier: int
    defence_flaws: Sequence[str]
    ignore_armour: bool
    survival_modifier: int
    encounter: OnexEncounterInput | OnexEncounter
    action: Literal[
        "attack",
        "banish",
        "stare",
        "repel",
        "grab",
        "break_free",
        "stake",
        "test",
        "move",
        "flee",
        "surrender",
        "pass",
        "auto",
        "join",
        "damage",
        "heal",
        "start",
    ]
    combatant: str | None
    target: str | None
    position: int | None
    joining: Sequence[OnexCombatantInput | OnexCombatant]
    amount: int | None
    source: Literal["other", "poison", "disease", "stake"]
    armoured: bool
    kill: bool
    force: bool
    wake: bool
    clear: Sequence[Literal["asleep", "staked", "frozen"]]
    strength: bool
    magic: bool
    required_margin: int


class OnexArrangeCall(OptionsInput, total=False):
    turn_order: Sequence[str]
    removing: Sequence[str]
    encounter: OnexEncounterInput | OnexEncounter
    joining: Sequence[OnexCombatantInput | OnexCombatant]
    changes: Sequence[OnexReassignmentInput]


class OnexFightCall(OptionsInput, total=False):
    rounds: int
    until: UntilInput | Until | None
    encounter: OnexEncounterInput | OnexEncounter


class OnexEndCall(OptionsInput, total=False):
    encounter: OnexEncounterInput | OnexEncounter


class OnexSimulateCall(QueryOptionsInput, total=False):
    rounds: int
    until: UntilInput | Until | None
    fights: int
    encounter: OnexEncounterInput | OnexEncounter


class StragimenTurnInput(TypedDict, total=False):
    background: str | None
    tool: str | None
    tool_on_site: str | None
    magic_point: bool
    ally: bool
    circumstance: bool
    modifier: int
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    unarmed: bool
    untrained: bool
    no_defence: bool
    action: Required[
        Literal[
            "attack",
            "cast",
            "use",
            "test",
            "help",
            "stabilise",
            "flee",
            "surrender",
            "pass",
            "auto",
            "release",
            "damage",
            "heal",
            "join",
            "start",
        ]
    ]
    combatant: str | None
    target: str | None
    targets: Sequence[str]
    spell: str | None
    item: str | None
    distance: int | None
    willing: bool
    object: str | None
    amount: int | None
    kind: Literal["skill", "save", "research"]
    required_successes: int | None
    force: bool
    joining: Sequence[StragimenCombatantInput | StragimenCombatant]
    ask_lucky: Sequence[str]
    encounter: Required[StragimenSceneInput | StragimenScene]


class DiceDraws(TypedDict, total=False):
    draws: Required[Sequence[DiceDraw]]
    count_roll: Required[DiceRoll | None]
    drawn: Required[Sequence[DiceDrawn]]
    text: Required[str]
    kept: Required[bool]


class OnexPlayed(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    encounter: Required[OnexEncounter]


class StragimenPending(TypedDict, total=False):
    dice: Required[Sequence[StragimenDie]]
    test: Required[StragimenTest | None]
    attack: Required[StragimenAttack | None]
    cast: Required[StragimenCast | None]
    use: Required[StragimenUse | None]
    damage: Required[StragimenDamage | None]
    death_save: Required[StragimenDeathSave | None]
    lunch: Required[StragimenLunch | None]
    act: Required[StragimenTurn | None]
    fight: Required[StragimenAutoPlay | None]


class StragimenAttackResult(TypedDict, total=False):
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"]]
    target: Required[int]
    bonus_dice: Required[Sequence[str]]
    dice: Required[Sequence[int]]
    successes: Required[int]
    hit: Required[bool]
    damage: Required[int]
    attacker: Required[StragimenCharacter]
    defender: Required[StragimenCharacter]
    text: Required[str]
    pending: Required[StragimenPending | None]


class StragimenCastResult(TypedDict, total=False):
    spell: Required[StragimenSpell | None]
    effects: Required[Sequence[StragimenEffect]]
    character: Required[StragimenCharacter]
    targets: Required[Sequence[StragimenCharacter]]
    text: Required[str]
    pending: Required[StragimenPending | None]


class StragimenDamageResult(TypedDict, total=False):
    damage: Required[int]
    character: Required[StragimenCharacter]
    text: Required[str]
    pending: Required[StragimenPending | None]


class StragimenDeathSaveResult(TypedDict, total=False):
    success: Required[bool]
    character: Required[StragimenCharacter]
    text: Required[str]
    pending: Required[StragimenPending | None]


class StragimenLunchResult(TypedDict, total=False):
    healed: Required[int]
    character: Required[StragimenCharacter]
    text: Required[str]
    pending: Required[StragimenPending | None]


class StragimenEncounter(TypedDict, total=False):
    round: Required[int]
    turn: Required[str | None]
    outcome: Required[Literal["win", "draw", "stalemate", "unfinished"]]
    winner: Required[str | None]
    order: Required[Literal["listed", "alternating", "rolled"]]
    turn_order: Required[Sequence[str] | None]
    acted: Required[Sequence[str] | None]
    combatants: Required[Sequence[StragimenCombatant]]
    house_rules: Required[StragimenHouseRules]
    pending: Required[StragimenPending | None]


class StragimenActResult(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    encounter: Required[StragimenEncounter]
    attack: Required[StragimenAttackReport | None]
    test: Required[StragimenTestReport | None]


class StragimenArrangeResult(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    encounter: Required[StragimenEncounter]
    removed: Required[Sequence[StragimenCharacter]]


class StragimenFightResult(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    outcome: Required[Literal["win", "draw", "stalemate", "unfinished"]]
    winner: Required[str | None]
    stopped_by: Required[Literal["rounds", "until", "work", "reroll"] | None]
    encounter: Required[StragimenEncounter]


class StragimenLuckyResult(TypedDict, total=False):
    rerolled: Required[StragimenDie | None]
    test: Required[StragimenTestOutcome | None]
    attack: Required[StragimenAttackOutcome | None]
    cast: Required[StragimenCastOutcome | None]
    use: Required[StragimenCastOutcome | None]
    damage: Required[StragimenDamageOutcome | None]
    death_save: Required[StragimenDeathSaveOutcome | None]
    lunch: Required[StragimenHealResult | None]
    act: Required[StragimenActOutcome | None]
    fight: Required[StragimenFightOutcome | None]
    pending: Required[StragimenPending | None]
    text: Required[str]


class StragimenPendingInput(TypedDict, total=False):
    dice: Required[Sequence[StragimenDieInput | StragimenDie]]
    test: StragimenTestInput | StragimenTest | None
    attack: StragimenAttackInput | StragimenAttack | None
    cast: StragimenCastInput | StragimenCast | None
    use: StragimenUseInput | StragimenUse | None
    damage: StragimenDamageInput | StragimenDamage | None
    death_save: StragimenDeathSaveInput | StragimenDeathSave | None
    lunch: StragimenLunchInput | StragimenLunch | None
    act: StragimenTurnInput | StragimenTurn | None
    fight: StragimenAutoPlayInput | StragimenAutoPlay | None


class StragimenLuckyCall(OptionsInput, total=False):
    pending: StragimenPendingInput | StragimenPending
    choice: Literal["reroll", "accept"]
    die: int | None
    amends: str | None


class StragimenTestResult(TypedDict, total=False):
    stat: Required[Literal["strength", "agility", "mental_acuity", "magic"]]
    target: Required[int]
    bonus_dice: Required[Sequence[str]]
    dice: Required[Sequence[int]]
    successes: Required[int]
    success: Required[bool]
    degree: Required[Literal["failure", "drawback", "normal", "critical"] | None]
    met: Required[bool | None]
    purchases: Required[Sequence[StragimenPurchase]]
    character: Required[StragimenCharacter]
    text: Required[str]
    pending: Required[StragimenPending | None]


class StragimenPlayed(TypedDict, total=False):
    log: Required[Sequence[Event]]
    text: Required[str]
    encounter: Required[StragimenEncounter]


class StragimenEncounterInput(TypedDict, total=False):
    round: int
    turn: str | None
    outcome: Literal["win", "draw", "stalemate", "unfinished"]
    winner: str | None
    order: Literal["listed", "alternating", "rolled"]
    turn_order: Sequence[str] | None
    acted: Sequence[str] | None
    combatants: Required[Sequence[StragimenCombatantInput | StragimenCombatant]]
    house_rules: StragimenHouseRulesInput | StragimenHouseRules
    pending: StragimenPendingInput | StragimenPending | None


class StragimenActCall(OptionsInput, total=False):
    background: str | None
    tool: str | None
    tool_on_site: str | None
    magic_point: bool
    ally: bool
    circumstance: bool
    modifier: int
    stat: Literal["strength", "agility", "mental_acuity", "magic"] | None
    unarmed: bool
    untrained: bool
    no_defence: bool
    action: Literal[
        "attack",
        "cast",
        "use",
        "test",
        "help",
        "stabilise",
        "flee",
        "surrender",
        "pass",
        "auto",
        "release",
        "damage",
        "heal",
        "join",
        "start",
    ]
    combatant: str | None
    target: str | None
    targets: Sequence[str]
    spell: str | None
    item: str | None
    distance: int | None
    willing: bool
    object: str | None
    amount: int | None
    kind: Literal["skill", "save", "research"]
    required_successes: int | None
    force: bool
    joining: Sequence[StragimenCombatantInput | StragimenCombatant]
    ask_lucky: Sequence[str]
    encounter: StragimenEncounterInput | StragimenEncounter


class StragimenArrangeCall(OptionsInput, total=False):
    turn_order: Sequence[str]
    removing: Sequence[str]
    encounter: StragimenEncounterInput | StragimenEncounter
    joining: Sequence[StragimenCombatantInput | StragimenCombatant]
    changes: Sequence[StragimenReassignmentInput]


class StragimenFightCall(OptionsInput, total=False):
    rounds: int
    until: UntilInput | Until | None
    encounter: StragimenEncounterInput | StragimenEncounter
    ask_lucky: Sequence[str]


class StragimenEndCall(OptionsInput, total=False):
    encounter: StragimenEncounterInput | StragimenEncounter


class StragimenSimulateCall(QueryOptionsInput, total=False):
    rounds: int
    until: UntilInput | Until | None
    fights: int
    encounter: StragimenEncounterInput | StragimenEncounter


from collections.abc import Coroutine
from typing import Generic, Protocol, TypeVar, Unpack, overload

from dicetrail.client.errors import Fields, Untyped

_Result = TypeVar("_Result")


class Answer(Signed, Generic[_Result]):
    """A record. A player's blind roll has no `result`, and a view's may have no more than `text`."""

    result: _Result


class Ask(Signed, Generic[_Result], total=False):
    result: Required[AskResult]
    # In no record. It tells a checker what the answers hold.
    _answered_with: _Result


Record = Answer[Any]


class Calls(Protocol):
    @overload
    def __call__(self, name: Literal["dice.roll"], request: DiceRollCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceRollCall]) -> Answer[DiceRoll]: ...
    @overload
    def __call__(self, name: Literal["dice.repeat"], request: DiceRepeatCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceRepeatCall]) -> Answer[DiceRolls]: ...
    @overload
    def __call__(self, name: Literal["dice.inline"], request: DiceInlineCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceInlineCall]) -> Answer[DiceFilledLine]: ...
    @overload
    def __call__(self, name: Literal["dice.draw"], request: DiceDrawCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceDrawCall]) -> Answer[DiceDraws]: ...
    @overload
    def __call__(self, name: Literal["dice.sheet"], request: DiceSheetCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceSheetCall]) -> Answer[DiceChangedSheet]: ...
    @overload
    def __call__(self, name: Literal["dice.edit"], request: DiceEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceEditCall]) -> Answer[DiceChangedSheet]: ...
    @overload
    def __call__(self, name: Literal["1x.generate"], request: OnexGenerateCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexGenerateCall]) -> Answer[OnexGenerateResult]: ...
    @overload
    def __call__(self, name: Literal["1x.extra_count"], request: OnexExtraCountCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexExtraCountCall]) -> Answer[OnexExtraCount]: ...
    @overload
    def __call__(self, name: Literal["1x.townsfolk"], request: OnexTownsfolkCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexTownsfolkCall]) -> Answer[OnexTownsfolkResult]: ...
    @overload
    def __call__(self, name: Literal["1x.foes"], request: OnexFoesCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexFoesCall]) -> Answer[OnexFoesResult]: ...
    @overload
    def __call__(self, name: Literal["1x.test"], request: OnexTestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexTestCall]) -> Answer[OnexTestResult]: ...
    @overload
    def __call__(self, name: Literal["1x.contest"], request: OnexContestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexContestCall]) -> Answer[OnexContestResult]: ...
    @overload
    def __call__(self, name: Literal["1x.compulsion"], request: OnexCompulsionCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexCompulsionCall]) -> Answer[OnexResistance]: ...
    @overload
    def __call__(self, name: Literal["1x.resist"], request: OnexResistCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexResistCall]) -> Answer[OnexResistance]: ...
    @overload
    def __call__(self, name: Literal["1x.attack"], request: OnexAttackCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexAttackCall]) -> Answer[OnexAttackResult]: ...
    @overload
    def __call__(self, name: Literal["1x.banish"], request: OnexBanishCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexBanishCall]) -> Answer[OnexPowerResult]: ...
    @overload
    def __call__(self, name: Literal["1x.stare"], request: OnexStareCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexStareCall]) -> Answer[OnexPowerResult]: ...
    @overload
    def __call__(self, name: Literal["1x.damage"], request: OnexDamageCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexDamageCall]) -> Answer[OnexDamageResult]: ...
    @overload
    def __call__(self, name: Literal["1x.heal"], request: OnexHealCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexHealCall]) -> Answer[OnexHealResult]: ...
    @overload
    def __call__(self, name: Literal["1x.pass_time"], request: OnexPassTimeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexPassTimeCall]) -> Answer[OnexPassTimeResult]: ...
    @overload
    def __call__(self, name: Literal["1x.develop"], request: OnexDevelopCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexDevelopCall]) -> Answer[OnexDevelopResult]: ...
    @overload
    def __call__(self, name: Literal["1x.gain_extra"], request: OnexGainExtraCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexGainExtraCall]) -> Answer[OnexGainExtraResult]: ...
    @overload
    def __call__(self, name: Literal["1x.trade"], request: OnexTradeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexTradeCall]) -> Answer[OnexTradeResult]: ...
    @overload
    def __call__(self, name: Literal["1x.edit"], request: OnexEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexEditCall]) -> Answer[OnexEditResult]: ...
    @overload
    def __call__(self, name: Literal["1x.start"], request: OnexStartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexStartCall]) -> Answer[OnexPlayed]: ...
    @overload
    def __call__(self, name: Literal["1x.act"], request: OnexActCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexActCall]) -> Answer[OnexActResult]: ...
    @overload
    def __call__(self, name: Literal["1x.arrange"], request: OnexArrangeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexArrangeCall]) -> Answer[OnexArrangeResult]: ...
    @overload
    def __call__(self, name: Literal["1x.fight"], request: OnexFightCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexFightCall]) -> Answer[OnexFightResult]: ...
    @overload
    def __call__(self, name: Literal["1x.end"], request: OnexEndCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexEndCall]) -> Answer[OnexEndResult]: ...
    @overload
    def __call__(self, name: Literal["1x.blackwart"], request: OnexBlackwartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexBlackwartCall]) -> Answer[OnexCast]: ...
    @overload
    def __call__(self, name: Literal["stragimen.generate"], request: StragimenGenerateCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenGenerateCall]) -> Answer[StragimenGenerateResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.pick_backgrounds"], request: StragimenPickBackgroundsCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenPickBackgroundsCall]) -> Answer[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.townsfolk"], request: StragimenTownsfolkCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenTownsfolkCall]) -> Answer[StragimenTownsfolkResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.foes"], request: StragimenFoesCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenFoesCall]) -> Answer[StragimenFoesResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.test"], request: StragimenTestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenTestCall]) -> Answer[StragimenTestResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.attack"], request: StragimenAttackCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenAttackCall]) -> Answer[StragimenAttackResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.cast"], request: StragimenCastCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenCastCall]) -> Answer[StragimenCastResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.use"], request: StragimenUseCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenUseCall]) -> Answer[StragimenCastResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.damage"], request: StragimenDamageCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenDamageCall]) -> Answer[StragimenDamageResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.heal"], request: StragimenHealCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenHealCall]) -> Answer[StragimenHealResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.death_save"], request: StragimenDeathSaveCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenDeathSaveCall]) -> Answer[StragimenDeathSaveResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.stabilise"], request: StragimenStabiliseCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenStabiliseCall]) -> Answer[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.lunch"], request: StragimenLunchCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenLunchCall]) -> Answer[StragimenLunchResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.sleep"], request: StragimenSleepCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenSleepCall]) -> Answer[StragimenHealResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.new_day"], request: StragimenNewDayCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenNewDayCall]) -> Answer[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.inventory"], request: StragimenInventoryCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenInventoryCall]) -> Answer[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.trade"], request: StragimenTradeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenTradeCall]) -> Answer[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.award"], request: StragimenAwardCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenAwardCall]) -> Answer[StragimenAwardResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.advance"], request: StragimenAdvanceCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenAdvanceCall]) -> Answer[StragimenAdvanceResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.grant"], request: StragimenGrantCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenGrantCall]) -> Answer[StragimenAdvanceResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.revoke"], request: StragimenRevokeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenRevokeCall]) -> Answer[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.edit"], request: StragimenEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenEditCall]) -> Answer[StragimenEditResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.start"], request: StragimenStartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenStartCall]) -> Answer[StragimenPlayed]: ...
    @overload
    def __call__(self, name: Literal["stragimen.act"], request: StragimenActCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenActCall]) -> Answer[StragimenActResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.arrange"], request: StragimenArrangeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenArrangeCall]) -> Answer[StragimenArrangeResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.fight"], request: StragimenFightCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenFightCall]) -> Answer[StragimenFightResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.end"], request: StragimenEndCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenEndCall]) -> Answer[StragimenEndResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.lucky"], request: StragimenLuckyCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenLuckyCall]) -> Answer[StragimenLuckyResult]: ...
    @overload
    def __call__(self, name: Literal["batch"], request: BatchCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[BatchCall]) -> Answer[BatchResult]: ...
    @overload
    def __call__(self, name: Untyped, request: Mapping[str, Any] | None = None, /, *, idempotency_key: str | None = None, **fields: Any) -> Fields: ...


class AsyncCalls(Protocol):
    @overload
    def __call__(self, name: Literal["dice.roll"], request: DiceRollCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceRollCall]) -> Coroutine[Any, Any, Answer[DiceRoll]]: ...
    @overload
    def __call__(self, name: Literal["dice.repeat"], request: DiceRepeatCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceRepeatCall]) -> Coroutine[Any, Any, Answer[DiceRolls]]: ...
    @overload
    def __call__(self, name: Literal["dice.inline"], request: DiceInlineCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceInlineCall]) -> Coroutine[Any, Any, Answer[DiceFilledLine]]: ...
    @overload
    def __call__(self, name: Literal["dice.draw"], request: DiceDrawCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceDrawCall]) -> Coroutine[Any, Any, Answer[DiceDraws]]: ...
    @overload
    def __call__(self, name: Literal["dice.sheet"], request: DiceSheetCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceSheetCall]) -> Coroutine[Any, Any, Answer[DiceChangedSheet]]: ...
    @overload
    def __call__(self, name: Literal["dice.edit"], request: DiceEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[DiceEditCall]) -> Coroutine[Any, Any, Answer[DiceChangedSheet]]: ...
    @overload
    def __call__(self, name: Literal["1x.generate"], request: OnexGenerateCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexGenerateCall]) -> Coroutine[Any, Any, Answer[OnexGenerateResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.extra_count"], request: OnexExtraCountCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexExtraCountCall]) -> Coroutine[Any, Any, Answer[OnexExtraCount]]: ...
    @overload
    def __call__(self, name: Literal["1x.townsfolk"], request: OnexTownsfolkCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexTownsfolkCall]) -> Coroutine[Any, Any, Answer[OnexTownsfolkResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.foes"], request: OnexFoesCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexFoesCall]) -> Coroutine[Any, Any, Answer[OnexFoesResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.test"], request: OnexTestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexTestCall]) -> Coroutine[Any, Any, Answer[OnexTestResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.contest"], request: OnexContestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexContestCall]) -> Coroutine[Any, Any, Answer[OnexContestResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.compulsion"], request: OnexCompulsionCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexCompulsionCall]) -> Coroutine[Any, Any, Answer[OnexResistance]]: ...
    @overload
    def __call__(self, name: Literal["1x.resist"], request: OnexResistCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexResistCall]) -> Coroutine[Any, Any, Answer[OnexResistance]]: ...
    @overload
    def __call__(self, name: Literal["1x.attack"], request: OnexAttackCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexAttackCall]) -> Coroutine[Any, Any, Answer[OnexAttackResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.banish"], request: OnexBanishCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexBanishCall]) -> Coroutine[Any, Any, Answer[OnexPowerResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.stare"], request: OnexStareCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexStareCall]) -> Coroutine[Any, Any, Answer[OnexPowerResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.damage"], request: OnexDamageCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexDamageCall]) -> Coroutine[Any, Any, Answer[OnexDamageResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.heal"], request: OnexHealCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexHealCall]) -> Coroutine[Any, Any, Answer[OnexHealResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.pass_time"], request: OnexPassTimeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexPassTimeCall]) -> Coroutine[Any, Any, Answer[OnexPassTimeResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.develop"], request: OnexDevelopCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexDevelopCall]) -> Coroutine[Any, Any, Answer[OnexDevelopResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.gain_extra"], request: OnexGainExtraCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexGainExtraCall]) -> Coroutine[Any, Any, Answer[OnexGainExtraResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.trade"], request: OnexTradeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexTradeCall]) -> Coroutine[Any, Any, Answer[OnexTradeResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.edit"], request: OnexEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexEditCall]) -> Coroutine[Any, Any, Answer[OnexEditResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.start"], request: OnexStartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexStartCall]) -> Coroutine[Any, Any, Answer[OnexPlayed]]: ...
    @overload
    def __call__(self, name: Literal["1x.act"], request: OnexActCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexActCall]) -> Coroutine[Any, Any, Answer[OnexActResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.arrange"], request: OnexArrangeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexArrangeCall]) -> Coroutine[Any, Any, Answer[OnexArrangeResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.fight"], request: OnexFightCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexFightCall]) -> Coroutine[Any, Any, Answer[OnexFightResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.end"], request: OnexEndCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexEndCall]) -> Coroutine[Any, Any, Answer[OnexEndResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.blackwart"], request: OnexBlackwartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[OnexBlackwartCall]) -> Coroutine[Any, Any, Answer[OnexCast]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.generate"], request: StragimenGenerateCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenGenerateCall]) -> Coroutine[Any, Any, Answer[StragimenGenerateResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.pick_backgrounds"], request: StragimenPickBackgroundsCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenPickBackgroundsCall]) -> Coroutine[Any, Any, Answer[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.townsfolk"], request: StragimenTownsfolkCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenTownsfolkCall]) -> Coroutine[Any, Any, Answer[StragimenTownsfolkResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.foes"], request: StragimenFoesCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenFoesCall]) -> Coroutine[Any, Any, Answer[StragimenFoesResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.test"], request: StragimenTestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenTestCall]) -> Coroutine[Any, Any, Answer[StragimenTestResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.attack"], request: StragimenAttackCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenAttackCall]) -> Coroutine[Any, Any, Answer[StragimenAttackResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.cast"], request: StragimenCastCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenCastCall]) -> Coroutine[Any, Any, Answer[StragimenCastResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.use"], request: StragimenUseCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenUseCall]) -> Coroutine[Any, Any, Answer[StragimenCastResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.damage"], request: StragimenDamageCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenDamageCall]) -> Coroutine[Any, Any, Answer[StragimenDamageResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.heal"], request: StragimenHealCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenHealCall]) -> Coroutine[Any, Any, Answer[StragimenHealResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.death_save"], request: StragimenDeathSaveCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenDeathSaveCall]) -> Coroutine[Any, Any, Answer[StragimenDeathSaveResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.stabilise"], request: StragimenStabiliseCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenStabiliseCall]) -> Coroutine[Any, Any, Answer[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.lunch"], request: StragimenLunchCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenLunchCall]) -> Coroutine[Any, Any, Answer[StragimenLunchResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.sleep"], request: StragimenSleepCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenSleepCall]) -> Coroutine[Any, Any, Answer[StragimenHealResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.new_day"], request: StragimenNewDayCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenNewDayCall]) -> Coroutine[Any, Any, Answer[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.inventory"], request: StragimenInventoryCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenInventoryCall]) -> Coroutine[Any, Any, Answer[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.trade"], request: StragimenTradeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenTradeCall]) -> Coroutine[Any, Any, Answer[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.award"], request: StragimenAwardCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenAwardCall]) -> Coroutine[Any, Any, Answer[StragimenAwardResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.advance"], request: StragimenAdvanceCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenAdvanceCall]) -> Coroutine[Any, Any, Answer[StragimenAdvanceResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.grant"], request: StragimenGrantCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenGrantCall]) -> Coroutine[Any, Any, Answer[StragimenAdvanceResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.revoke"], request: StragimenRevokeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenRevokeCall]) -> Coroutine[Any, Any, Answer[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.edit"], request: StragimenEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenEditCall]) -> Coroutine[Any, Any, Answer[StragimenEditResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.start"], request: StragimenStartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenStartCall]) -> Coroutine[Any, Any, Answer[StragimenPlayed]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.act"], request: StragimenActCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenActCall]) -> Coroutine[Any, Any, Answer[StragimenActResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.arrange"], request: StragimenArrangeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenArrangeCall]) -> Coroutine[Any, Any, Answer[StragimenArrangeResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.fight"], request: StragimenFightCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenFightCall]) -> Coroutine[Any, Any, Answer[StragimenFightResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.end"], request: StragimenEndCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenEndCall]) -> Coroutine[Any, Any, Answer[StragimenEndResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.lucky"], request: StragimenLuckyCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[StragimenLuckyCall]) -> Coroutine[Any, Any, Answer[StragimenLuckyResult]]: ...
    @overload
    def __call__(self, name: Literal["batch"], request: BatchCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[BatchCall]) -> Coroutine[Any, Any, Answer[BatchResult]]: ...
    @overload
    def __call__(self, name: Untyped, request: Mapping[str, Any] | None = None, /, *, idempotency_key: str | None = None, **fields: Any) -> Coroutine[Any, Any, Fields]: ...


class Asks(Protocol):
    @overload
    def __call__(self, name: Literal["dice.roll"], request: DiceRollCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[DiceRoll]: ...
    @overload
    def __call__(self, name: Literal["dice.repeat"], request: DiceRepeatCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[DiceRolls]: ...
    @overload
    def __call__(self, name: Literal["dice.inline"], request: DiceInlineCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[DiceFilledLine]: ...
    @overload
    def __call__(self, name: Literal["dice.draw"], request: DiceDrawCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[DiceDraws]: ...
    @overload
    def __call__(self, name: Literal["dice.sheet"], request: DiceSheetCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[DiceChangedSheet]: ...
    @overload
    def __call__(self, name: Literal["dice.edit"], request: DiceEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[DiceChangedSheet]: ...
    @overload
    def __call__(self, name: Literal["1x.generate"], request: OnexGenerateCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexGenerateResult]: ...
    @overload
    def __call__(self, name: Literal["1x.extra_count"], request: OnexExtraCountCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexExtraCount]: ...
    @overload
    def __call__(self, name: Literal["1x.townsfolk"], request: OnexTownsfolkCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexTownsfolkResult]: ...
    @overload
    def __call__(self, name: Literal["1x.foes"], request: OnexFoesCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexFoesResult]: ...
    @overload
    def __call__(self, name: Literal["1x.test"], request: OnexTestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexTestResult]: ...
    @overload
    def __call__(self, name: Literal["1x.contest"], request: OnexContestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexContestResult]: ...
    @overload
    def __call__(self, name: Literal["1x.compulsion"], request: OnexCompulsionCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexResistance]: ...
    @overload
    def __call__(self, name: Literal["1x.resist"], request: OnexResistCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexResistance]: ...
    @overload
    def __call__(self, name: Literal["1x.attack"], request: OnexAttackCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexAttackResult]: ...
    @overload
    def __call__(self, name: Literal["1x.banish"], request: OnexBanishCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexPowerResult]: ...
    @overload
    def __call__(self, name: Literal["1x.stare"], request: OnexStareCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexPowerResult]: ...
    @overload
    def __call__(self, name: Literal["1x.damage"], request: OnexDamageCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexDamageResult]: ...
    @overload
    def __call__(self, name: Literal["1x.heal"], request: OnexHealCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexHealResult]: ...
    @overload
    def __call__(self, name: Literal["1x.pass_time"], request: OnexPassTimeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexPassTimeResult]: ...
    @overload
    def __call__(self, name: Literal["1x.develop"], request: OnexDevelopCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexDevelopResult]: ...
    @overload
    def __call__(self, name: Literal["1x.gain_extra"], request: OnexGainExtraCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexGainExtraResult]: ...
    @overload
    def __call__(self, name: Literal["1x.trade"], request: OnexTradeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexTradeResult]: ...
    @overload
    def __call__(self, name: Literal["1x.edit"], request: OnexEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexEditResult]: ...
    @overload
    def __call__(self, name: Literal["1x.start"], request: OnexStartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexPlayed]: ...
    @overload
    def __call__(self, name: Literal["1x.act"], request: OnexActCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexActResult]: ...
    @overload
    def __call__(self, name: Literal["1x.arrange"], request: OnexArrangeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexArrangeResult]: ...
    @overload
    def __call__(self, name: Literal["1x.fight"], request: OnexFightCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexFightResult]: ...
    @overload
    def __call__(self, name: Literal["1x.end"], request: OnexEndCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexEndResult]: ...
    @overload
    def __call__(self, name: Literal["1x.blackwart"], request: OnexBlackwartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[OnexCast]: ...
    @overload
    def __call__(self, name: Literal["stragimen.generate"], request: StragimenGenerateCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenGenerateResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.pick_backgrounds"], request: StragimenPickBackgroundsCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.townsfolk"], request: StragimenTownsfolkCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenTownsfolkResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.foes"], request: StragimenFoesCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenFoesResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.test"], request: StragimenTestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenTestResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.attack"], request: StragimenAttackCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenAttackResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.cast"], request: StragimenCastCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenCastResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.use"], request: StragimenUseCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenCastResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.damage"], request: StragimenDamageCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenDamageResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.heal"], request: StragimenHealCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenHealResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.death_save"], request: StragimenDeathSaveCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenDeathSaveResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.stabilise"], request: StragimenStabiliseCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.lunch"], request: StragimenLunchCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenLunchResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.sleep"], request: StragimenSleepCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenHealResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.new_day"], request: StragimenNewDayCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.inventory"], request: StragimenInventoryCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.trade"], request: StragimenTradeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.award"], request: StragimenAwardCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenAwardResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.advance"], request: StragimenAdvanceCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenAdvanceResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.grant"], request: StragimenGrantCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenAdvanceResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.revoke"], request: StragimenRevokeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenSheetResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.edit"], request: StragimenEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenEditResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.start"], request: StragimenStartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenPlayed]: ...
    @overload
    def __call__(self, name: Literal["stragimen.act"], request: StragimenActCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenActResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.arrange"], request: StragimenArrangeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenArrangeResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.fight"], request: StragimenFightCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenFightResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.end"], request: StragimenEndCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenEndResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.lucky"], request: StragimenLuckyCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[StragimenLuckyResult]: ...
    @overload
    def __call__(self, name: Literal["batch"], request: BatchCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[BatchResult]: ...
    @overload
    def __call__(self, name: Untyped, request: Mapping[str, Any] | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[Any]: ...
    @overload
    def __call__(self, name: Literal["tactics"], request: None | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Ask[Any]: ...


class AsyncAsks(Protocol):
    @overload
    def __call__(self, name: Literal["dice.roll"], request: DiceRollCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[DiceRoll]]: ...
    @overload
    def __call__(self, name: Literal["dice.repeat"], request: DiceRepeatCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[DiceRolls]]: ...
    @overload
    def __call__(self, name: Literal["dice.inline"], request: DiceInlineCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[DiceFilledLine]]: ...
    @overload
    def __call__(self, name: Literal["dice.draw"], request: DiceDrawCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[DiceDraws]]: ...
    @overload
    def __call__(self, name: Literal["dice.sheet"], request: DiceSheetCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[DiceChangedSheet]]: ...
    @overload
    def __call__(self, name: Literal["dice.edit"], request: DiceEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[DiceChangedSheet]]: ...
    @overload
    def __call__(self, name: Literal["1x.generate"], request: OnexGenerateCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexGenerateResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.extra_count"], request: OnexExtraCountCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexExtraCount]]: ...
    @overload
    def __call__(self, name: Literal["1x.townsfolk"], request: OnexTownsfolkCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexTownsfolkResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.foes"], request: OnexFoesCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexFoesResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.test"], request: OnexTestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexTestResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.contest"], request: OnexContestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexContestResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.compulsion"], request: OnexCompulsionCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexResistance]]: ...
    @overload
    def __call__(self, name: Literal["1x.resist"], request: OnexResistCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexResistance]]: ...
    @overload
    def __call__(self, name: Literal["1x.attack"], request: OnexAttackCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexAttackResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.banish"], request: OnexBanishCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexPowerResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.stare"], request: OnexStareCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexPowerResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.damage"], request: OnexDamageCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexDamageResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.heal"], request: OnexHealCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexHealResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.pass_time"], request: OnexPassTimeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexPassTimeResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.develop"], request: OnexDevelopCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexDevelopResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.gain_extra"], request: OnexGainExtraCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexGainExtraResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.trade"], request: OnexTradeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexTradeResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.edit"], request: OnexEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexEditResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.start"], request: OnexStartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexPlayed]]: ...
    @overload
    def __call__(self, name: Literal["1x.act"], request: OnexActCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexActResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.arrange"], request: OnexArrangeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexArrangeResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.fight"], request: OnexFightCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexFightResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.end"], request: OnexEndCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexEndResult]]: ...
    @overload
    def __call__(self, name: Literal["1x.blackwart"], request: OnexBlackwartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[OnexCast]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.generate"], request: StragimenGenerateCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenGenerateResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.pick_backgrounds"], request: StragimenPickBackgroundsCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.townsfolk"], request: StragimenTownsfolkCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenTownsfolkResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.foes"], request: StragimenFoesCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenFoesResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.test"], request: StragimenTestCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenTestResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.attack"], request: StragimenAttackCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenAttackResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.cast"], request: StragimenCastCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenCastResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.use"], request: StragimenUseCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenCastResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.damage"], request: StragimenDamageCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenDamageResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.heal"], request: StragimenHealCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenHealResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.death_save"], request: StragimenDeathSaveCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenDeathSaveResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.stabilise"], request: StragimenStabiliseCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.lunch"], request: StragimenLunchCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenLunchResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.sleep"], request: StragimenSleepCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenHealResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.new_day"], request: StragimenNewDayCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.inventory"], request: StragimenInventoryCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.trade"], request: StragimenTradeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.award"], request: StragimenAwardCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenAwardResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.advance"], request: StragimenAdvanceCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenAdvanceResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.grant"], request: StragimenGrantCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenAdvanceResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.revoke"], request: StragimenRevokeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenSheetResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.edit"], request: StragimenEditCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenEditResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.start"], request: StragimenStartCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenPlayed]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.act"], request: StragimenActCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenActResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.arrange"], request: StragimenArrangeCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenArrangeResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.fight"], request: StragimenFightCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenFightResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.end"], request: StragimenEndCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenEndResult]]: ...
    @overload
    def __call__(self, name: Literal["stragimen.lucky"], request: StragimenLuckyCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[StragimenLuckyResult]]: ...
    @overload
    def __call__(self, name: Literal["batch"], request: BatchCall | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[BatchResult]]: ...
    @overload
    def __call__(self, name: Untyped, request: Mapping[str, Any] | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[Any]]: ...
    @overload
    def __call__(self, name: Literal["tactics"], request: None | None = None, /, *, idempotency_key: str | None = None, **fields: Unpack[AskTerms]) -> Coroutine[Any, Any, Ask[Any]]: ...


class Queries(Protocol):
    @overload
    def __call__(self, name: Literal["dice.odds"], request: DiceOddsCall | None = None, /, **fields: Unpack[DiceOddsCall]) -> DiceOdds: ...
    @overload
    def __call__(self, name: Literal["dice.catalogue"], request: DiceCatalogueCall | None = None, /, **fields: Unpack[DiceCatalogueCall]) -> DiceCatalogue: ...
    @overload
    def __call__(self, name: Literal["1x.test_odds"], request: OnexTestOddsCall | None = None, /, **fields: Unpack[OnexTestOddsCall]) -> OnexTestOdds: ...
    @overload
    def __call__(self, name: Literal["1x.attack_odds"], request: OnexAttackOddsCall | None = None, /, **fields: Unpack[OnexAttackOddsCall]) -> OnexAttackOdds: ...
    @overload
    def __call__(self, name: Literal["1x.simulate"], request: OnexSimulateCall | None = None, /, **fields: Unpack[OnexSimulateCall]) -> Simulation: ...
    @overload
    def __call__(self, name: Literal["1x.balance"], request: OnexBalanceCall | None = None, /, **fields: Unpack[OnexBalanceCall]) -> OnexBalanceResult: ...
    @overload
    def __call__(self, name: Literal["1x.catalogue"], request: OnexCatalogueCall | None = None, /, **fields: Unpack[OnexCatalogueCall]) -> OnexCatalogue: ...
    @overload
    def __call__(self, name: Literal["stragimen.picks"], request: StragimenPicksCall | None = None, /, **fields: Unpack[StragimenPicksCall]) -> StragimenPicksResult: ...
    @overload
    def __call__(self, name: Literal["stragimen.test_odds"], request: StragimenTestOddsCall | None = None, /, **fields: Unpack[StragimenTestOddsCall]) -> StragimenTestOdds: ...
    @overload
    def __call__(self, name: Literal["stragimen.attack_odds"], request: StragimenAttackOddsCall | None = None, /, **fields: Unpack[StragimenAttackOddsCall]) -> StragimenAttackOdds: ...
    @overload
    def __call__(self, name: Literal["stragimen.death_odds"], request: StragimenDeathOddsCall | None = None, /, **fields: Unpack[StragimenDeathOddsCall]) -> StragimenDeathOdds: ...
    @overload
    def __call__(self, name: Literal["stragimen.simulate"], request: StragimenSimulateCall | None = None, /, **fields: Unpack[StragimenSimulateCall]) -> Simulation: ...
    @overload
    def __call__(self, name: Literal["stragimen.balance"], request: StragimenBalanceCall | None = None, /, **fields: Unpack[StragimenBalanceCall]) -> StragimenBalanceResult: ...
    @overload
    def __call__(self, name: Literal["stragimen.catalogue"], request: StragimenCatalogueCall | None = None, /, **fields: Unpack[StragimenCatalogueCall]) -> StragimenCatalogue: ...
    @overload
    def __call__(self, name: Untyped, request: Mapping[str, Any] | None = None, /, **fields: Any) -> Any: ...


class AsyncQueries(Protocol):
    @overload
    def __call__(self, name: Literal["dice.odds"], request: DiceOddsCall | None = None, /, **fields: Unpack[DiceOddsCall]) -> Coroutine[Any, Any, DiceOdds]: ...
    @overload
    def __call__(self, name: Literal["dice.catalogue"], request: DiceCatalogueCall | None = None, /, **fields: Unpack[DiceCatalogueCall]) -> Coroutine[Any, Any, DiceCatalogue]: ...
    @overload
    def __call__(self, name: Literal["1x.test_odds"], request: OnexTestOddsCall | None = None, /, **fields: Unpack[OnexTestOddsCall]) -> Coroutine[Any, Any, OnexTestOdds]: ...
    @overload
    def __call__(self, name: Literal["1x.attack_odds"], request: OnexAttackOddsCall | None = None, /, **fields: Unpack[OnexAttackOddsCall]) -> Coroutine[Any, Any, OnexAttackOdds]: ...
    @overload
    def __call__(self, name: Literal["1x.simulate"], request: OnexSimulateCall | None = None, /, **fields: Unpack[OnexSimulateCall]) -> Coroutine[Any, Any, Simulation]: ...
    @overload
    def __call__(self, name: Literal["1x.balance"], request: OnexBalanceCall | None = None, /, **fields: Unpack[OnexBalanceCall]) -> Coroutine[Any, Any, OnexBalanceResult]: ...
    @overload
    def __call__(self, name: Literal["1x.catalogue"], request: OnexCatalogueCall | None = None, /, **fields: Unpack[OnexCatalogueCall]) -> Coroutine[Any, Any, OnexCatalogue]: ...
    @overload
    def __call__(self, name: Literal["stragimen.picks"], request: StragimenPicksCall | None = None, /, **fields: Unpack[StragimenPicksCall]) -> Coroutine[Any, Any, StragimenPicksResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.test_odds"], request: StragimenTestOddsCall | None = None, /, **fields: Unpack[StragimenTestOddsCall]) -> Coroutine[Any, Any, StragimenTestOdds]: ...
    @overload
    def __call__(self, name: Literal["stragimen.attack_odds"], request: StragimenAttackOddsCall | None = None, /, **fields: Unpack[StragimenAttackOddsCall]) -> Coroutine[Any, Any, StragimenAttackOdds]: ...
    @overload
    def __call__(self, name: Literal["stragimen.death_odds"], request: StragimenDeathOddsCall | None = None, /, **fields: Unpack[StragimenDeathOddsCall]) -> Coroutine[Any, Any, StragimenDeathOdds]: ...
    @overload
    def __call__(self, name: Literal["stragimen.simulate"], request: StragimenSimulateCall | None = None, /, **fields: Unpack[StragimenSimulateCall]) -> Coroutine[Any, Any, Simulation]: ...
    @overload
    def __call__(self, name: Literal["stragimen.balance"], request: StragimenBalanceCall | None = None, /, **fields: Unpack[StragimenBalanceCall]) -> Coroutine[Any, Any, StragimenBalanceResult]: ...
    @overload
    def __call__(self, name: Literal["stragimen.catalogue"], request: StragimenCatalogueCall | None = None, /, **fields: Unpack[StragimenCatalogueCall]) -> Coroutine[Any, Any, StragimenCatalogue]: ...
    @overload
    def __call__(self, name: Untyped, request: Mapping[str, Any] | None = None, /, **fields: Any) -> Coroutine[Any, Any, Any]: ...
