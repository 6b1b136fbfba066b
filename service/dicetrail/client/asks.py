"""Asks: making one, and answering one only as its signed record has it."""

from collections.abc import AsyncIterator, Mapping
from functools import partial
from typing import Any

from dicetrail.client.call import TACTICS, Asked, read_hashes
from dicetrail.client.errors import Fields, Problem, Unproved
from dicetrail.client.reader import Reader
from dicetrail.client.roller import JointCall
from dicetrail.client.sender import Sender
from dicetrail.records.asks import ASK, DECLINE, is_answer
from dicetrail.records.call import as_made
from dicetrail.records.outcome import fresh_seed

# An ask's record, its entry in the list of those that wait, or its index.
AnyAsk = Mapping[str, Any] | int
_REMEMBERED = 20


def _calls_of(ask: Fields) -> list[Fields]:
    """The call that each player is to run; none if they are behind the screen."""
    calls: list[Fields] = (ask.get("request") or ask.get("call") or {}).get("calls", [])
    return calls


def _call_for(ask: Fields, actor: str | None) -> Fields | None:
    return next((call for call in _calls_of(ask) if call["actor"] == actor), None)


def _check_sent(sent: Fields, reader: Reader, record: Fields) -> None:
    """Make sure that an authentic record is the ask that was sent."""
    proof, result, game = record["proof"], record.get("result") or {}, record["proof"].get("game")
    name, request = sent["operation"], sent.get("request") or {}
    of_game = str(result.get("operation")).startswith(f"{game}.")
    # The service fills in the defaults of any other request, and so may spell its values otherwise.
    kept = [field for field in request if (of_game or field == "expression") and request[field] is not None]
    holds = (
        (record.get("operation"), proof.get("trail"), proof.get("token"))
        == (ASK, reader.trail, reader.token_id)
        and (of_game if name == TACTICS else result["operation"] in (name, f"{game}.{name}"))
        and set(result["of"]) == set(sent.get("of") or result["of"])
        and set(result["open"]) == set(sent.get("open") or ())
        and result["at_once"] == bool(sent.get("at_once"))
        and result["visibility"] == (sent.get("visibility") or "public")
        and all(
            as_made(call["request"].get(f)) == as_made(request[f]) for call in _calls_of(record) for f in kept
        )
    )
    if not holds:
        raise Unproved("wrong_call", "It is another ask than the one that was sent.", record)


def _check_approval(ask: Fields, record: Fields) -> None:
    approves = record.get("operation") == ASK and record["result"]["approves"] == ask["proof"]["index"]
    if not approves or _calls_of(record) != _calls_of(ask):
        raise Unproved("wrong_call", "It approves another call than the one that was asked for.", record)


def _reads_of(ask: Fields) -> dict[str, list[str]]:
    """The keys that each player's call reads."""
    return dict(zip(ask["result"]["of"], ask["result"]["reads"], strict=True))


async def answers_in(feed: AsyncIterator[Fields], ask: Fields) -> AsyncIterator[Fields]:
    """The answers among the records after an ask, for as long as it waits for anyone."""
    reads = _reads_of(ask)
    async for record in feed:
        proof, operation, index = record["proof"], record.get("operation"), ask["proof"]["index"]
        if operation == ASK and record["result"]["approves"] == index:
            ask, reads = record, _reads_of(record)
        elif operation == DECLINE and record["result"]["ask"] == index:
            if proof["role"] == "owner":
                return
            reads.pop(proof["actor"], None)
        elif is_answer(record.get("call")) and record["call"]["ask_hash"] == ask["proof"]["hash"]:
            reads.pop(proof["actor"], None)
            yield record
        # An ask lapses for whoever's call reads what has changed.
        written = record.get("writes", {}).keys()
        if not (reads := {actor: keys for actor, keys in reads.items() if written.isdisjoint(keys)}):
            return


class Asks:
    def __init__(self, reader: Reader, sender: Sender) -> None:
        self._reader, self._sender = reader, sender
        # The calls of the latest asks made here, by index. An ask that is only in our name may be forged.
        self._made: dict[int, list[Fields]] = {}

    async def _checked(self, ask: AnyAsk) -> Fields:
        if isinstance(ask, int):
            record: Fields = await anext(self._reader.records(ask, ask + 1), {})
        else:
            record = await self._reader.checked(ask.get("record", ask))
        if record.get("operation") != ASK or record["proof"].get("trail") != self._reader.trail:
            raise ValueError("This is no ask of this trail.")
        return record

    async def make(self, sent: Fields, key: str | None) -> Fields:
        def check(record: Fields) -> None:
            _check_sent(sent, self._reader, record)
            if record["proof"]["role"] == "player":
                made = {**self._made, record["proof"]["index"]: _calls_of(record)}
                self._made = dict([*made.items()][-_REMEMBERED:])

        return await self._sender.change("POST", "asks", sent, key, check)

    async def waiting(self) -> list[Fields]:
        """All but who has yet to answer is taken from each one's checked record."""
        listed, player = [], await self._sender.player()
        for entry in (await self._reader.get("asks"))["asks"]:
            record = await self._reader.checked_at(entry["record"], entry["ask"])
            if record.get("operation") != ASK:
                raise Unproved("wrong_record", "It lists a record that is no ask.", record)
            proof, result = record["proof"], record["result"]
            call = _call_for(record, player) or next(iter(_calls_of(record)), {})
            signed = {name: result[name] for name in entry.keys() & result.keys()} | {
                "ask_hash": proof["hash"],
                "asker": proof["actor"] if proof["role"] == "player" else None,
                "of": [name for name in result["of"] if name in entry["of"]],
                "request": call.get("request"),
            }
            listed.append(entry | signed)
        return listed

    async def answer(self, ask: AnyAsk, chosen: Fields, *, untapped: bool = False) -> Fields:
        record, player = await self._checked(ask), await self._sender.player()
        proof, result = record["proof"], record["result"]
        if proof["role"] != "owner" or player not in result["of"]:
            raise ValueError("Only a player whom the game master asked may answer.")
        body = {"ask": proof["index"], "ask_hash": proof["hash"]} | ({"request": chosen} if chosen else {})
        asked = Asked(result["visibility"], _call_for(record, player), read_hashes(record))
        path = self._reader.path("answers")
        call = JointCall(result["operation"], path, body, fresh_seed(), asked, result["at_once"], untapped)
        return await self._sender.send(call, self._sender.roller())

    async def answer_at_once(self, record: Fields, foes: bool) -> Fields | None:
        self._sender.roller().watch(record)
        if record.get("operation") != ASK or record["proof"]["role"] != "owner":
            return None
        result, index = record["result"], record["proof"]["index"]
        own = self._made.pop(result["approves"], None)
        if result["open"] or not (foes if result["at_once"] else own and own == _calls_of(record)):
            return None
        try:
            player, listed = await self._sender.player(), (await self._reader.get("asks"))["asks"]
            # An answer that came too late would count as refused.
            waits = any(each["ask"] == index and player in each["of"] for each in listed)
            return await self.answer(record, {}, untapped=True) if waits else None
        except Unproved:
            raise
        except Problem as problem:
            return problem.record

    async def decline(self, ask: AnyAsk) -> Fields:
        index = (await self._checked(ask))["proof"]["index"]
        return await self._sender.change("POST", "answers", {"ask": index, "decline": True}, None)

    async def approve(self, ask: AnyAsk) -> Fields:
        record = await self._checked(ask)
        sent = {"ask": record["proof"]["index"], "approve": True}
        return await self._sender.change("POST", "answers", sent, None, partial(_check_approval, record))
