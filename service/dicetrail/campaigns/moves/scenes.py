"""The game as one token may know it. A player's moves are worked out from this alone."""

from msgspec.structs import replace

from dicetrail.campaigns.game import ENCOUNTER, Game, KeptCharacter, KeptValues, character_key, is_character
from dicetrail.core.moves.scene import Figure, Scene
from dicetrail.records.hashing import canonical


def without_secrets(game: Game) -> Game:
    """The game without its screened characters, apart from stand-ins for those in the encounter."""
    rules, present = game.rules, game.combatant_keys()
    values = dict(game.kept.everything())
    screened = {key for key in values if is_character(key) and (entry := game.at(key)) and entry.screened}
    for key in screened:
        del values[key]
        if key in present:
            assert rules.stand_in, "A game with encounters needs a stand_in."
            values[key] = canonical(KeptCharacter(rules.stand_in(game.at(key).character), screened=True))
    if encounter := game.at(ENCOUNTER):
        shown = ("character", "name", *rules.combatant_shown)
        combatants = [
            {name: each[name] for name in shown} if each["character"] in screened else each
            for each in encounter["combatants"]
        ]
        values[ENCOUNTER] = canonical(encounter | {"combatants": combatants})
    return Game(game.system, KeptValues(values))


def scene_of(known: Game, real: Game, *, owner: bool, kept: bool) -> Scene:
    """The scene of the `known` game, with the glance that anyone may have of each `real` sheet."""
    encounter = known.encounter() if known.at(ENCOUNTER) else None
    places = {each.character.name: each for each in getattr(encounter, "combatants", ())}
    order = {name: place for place, name in enumerate(places)}
    figures = []
    for entry in known.everyone():
        name = entry.character.name
        glance = real.rules.glance(real.at(character_key(name)).character)
        figure = Figure(entry.character, entry.player, glance.status, glance.health)
        if each := places.get(name):
            arrived = getattr(each, "arrives", 1) <= getattr(encounter, "round", 1)
            figure = replace(figure, combatant=each, present=arrived and not getattr(each, "left", None))
        figures.append(figure)
    figures.sort(key=lambda each: (order.get(each.name, len(order)), each.name.casefold()))
    return Scene(
        owner=owner,
        kept=kept,
        everyone=tuple(figures),
        party=tuple(each for each in figures if each.alive and (each.player or not kept)),
        house_rules=known.house_rules(),
        encounter=encounter,
        fighting=known.fighting(),
    )
