"""A service whose operator holds the signing key, and answers a roll as a test tells it to."""

import json
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

from dicetrail.api.problems import Problem
from dicetrail.asks.making import NewAsk
from dicetrail.core.errors import Refusal
from dicetrail.core.work import Budget
from dicetrail.records.hashing import canonical
from dicetrail.trails.asks import answer_to
from dicetrail.trails.decision import resumption
from dicetrail.trails.rollers import GENERATION, Roller, mark_of
from dicetrail.wire.load import load
from tests.audit.forge import TRAIL
from tests.integrating.hosts import Host
from tests.servers import PUBLIC_KEY
from tests.trails.memory import ADA, Trail

ADAS_TOKEN = f"dt_{TRAIL}_{'2' * 32}"


def problem(status, code, **members):
    return {"status": status, "code": code, "detail": "So says the operator.", **members}


def conflict(index, code="commitment_spent"):
    return problem(409, code, commitment="c" * 64, index=index)


def refuses(operator, body):
    return problem(422, "bad_notation")


def hangs(operator, body):
    return problem(503, "busy")


def then_conflict(trick):
    """The trick is played out of sight, and the roller is told that the commitment has gone."""
    return lambda operator, body: conflict(trick(operator, body)["proof"]["index"])


class Operator(Host):
    """Serves one trail to Ada. Each roll is answered by the next of `tricks`, as `trick(self, body)`."""

    def __init__(self, **terms):
        self.trail, self.tricks, self.bodies = Trail(**terms), [], []
        # What the next connections to the feed get: a problem, or a list of events.
        self.feeds = []
        # Served in place of the trail's own record at an index.
        self.forged = {}
        super().__init__(_Handler)

    def honest(self, body, operation="dice.roll"):
        try:
            if operation.endswith(".asks"):
                return self.trail.add(ADA, load(NewAsk, body))
            if "ask" in body:
                state = self.trail.state
                return self.trail.add(
                    ADA, answer_to(state.entry(body["ask"]), state.terms.game, ADA, body, Budget())
                )
            return self.trail.call(ADA, operation, **body)
        except Refusal as refusal:
            return json.loads(canonical(Problem.of(refusal)))

    def roller_seed(self):
        """What Ada's commitment hides."""
        mark, state = mark_of(ADA, None), self.trail.state
        return Roller(state.signer, TRAIL, mark, state.mark(GENERATION), state.mark(mark)).unmoved().pending

    def resume(self):
        self.trail.state.apply(resumption(self.trail.state, "storage_changed"))
        return self.records()[-1]

    def records(self, cursor=0):
        entries = self.trail.state.changes.entries
        return [self.forged.get(e.index) or json.loads(e.shown_to(ADA)) for e in entries[cursor:]]

    def lose_from(self, index):
        """Go back to the trail as it was, as after a crash that lost writes."""
        state = self.trail.state
        del state.changes.entries[index:]
        last = state.changes.entries[-1]
        state.changes.head = type(state.head)(index, last.proof.hash, last.proof_json.decode(), "lost")
        self.resume()

    def get(self, name, cursor=0, limit=100):
        head, cursor = self.trail.state.head, int(cursor)
        if name == "events":
            return self.feeds.pop(0) if self.feeds else self.records(cursor)
        if name == "asks":
            waiting = self.trail.waiting()
            return {
                "asks": [
                    {"ask": at, "of": waiting[at], "text": "", "record": self.records(at)[0]}
                    for at in waiting
                ]
            }
        return {
            "keys": {"keys": [{"public_key": PUBLIC_KEY}]},
            TRAIL: {"length": head.length, "head": head.head},
            "access": {"role": "player", "actor": "Ada", "commitment": self.trail.commitment(ADA)},
            "records": {"records": self.records(cursor)[: int(limit)], "next_cursor": None},
        }[name]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        self.answer(self.server.get(address.path.rpartition("/")[2], **dict(parse_qsl(address.query))))

    def do_POST(self):
        operator, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        operator.bodies.append(body)
        if operator.tricks:
            self.answer(operator.tricks.pop(0)(operator, body))
        else:
            self.answer(operator.honest(body, self.path.removeprefix("/v1/").replace("/", ".")))

    def answer(self, reply):
        if isinstance(reply, list):
            events = [
                "event: problem\n" * ("status" in each) + f"data: {json.dumps(each)}\n\n" for each in reply
            ]
            status, kind, text = 200, "text/event-stream", "".join(events)
        else:
            status, text = reply.get("status", 200), json.dumps(reply)
            kind = "application/json" if status == 200 else "application/problem+json"
        with suppress(ConnectionError):
            self.send_response_only(status)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(text.encode())
