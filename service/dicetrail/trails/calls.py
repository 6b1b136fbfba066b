"""What a caller can ask a trail to record."""

from typing import Annotated

from msgspec import Struct

from dicetrail.asks.making import NewAsk
from dicetrail.campaigns.edits import Edit, HouseRules, KeptEncounter, LoadedCharacters
from dicetrail.campaigns.tables.kept import CampaignTables
from dicetrail.core.fields import About
from dicetrail.records.call import OperationCall


class TrailTerms(Struct, frozen=True, kw_only=True):
    """What a trail is made with. Its first record holds these under the signature."""

    name: Annotated[str, About("What the table, campaign or client is called.", max=200)] = ""
    allow_chosen_dice: Annotated[bool, About("Whether players may pass `seed` or `faces`.")] = False
    game: Annotated[str | None, About("For a campaign, the game that it keeps, such as 1x.", max=100)] = None


class Open(TrailTerms, frozen=True, kw_only=True):
    """A new trail. The rest of the fields are for a campaign, and take the owner's `game` of another."""

    house_rules: HouseRules = None
    characters: LoadedCharacters = ()
    encounter: KeptEncounter = None
    tables: CampaignTables = ()


class Reveal(Struct, frozen=True):
    """Show a hidden or screened record to everyone; with no index, all of them so far."""

    index: int | None


class Close(Struct, frozen=True):
    """End the trail, perhaps after revealing all of it."""

    reveal: bool = False


class Approve(Struct, frozen=True):
    """Ask a player's ask back of that player."""

    ask: int


class Decline(Struct, frozen=True):
    """Decline an ask, or withdraw one's own."""

    ask: int


AboutAsk = NewAsk | Approve | Decline
TrailCall = OperationCall | Edit | Reveal | Close | AboutAsk
