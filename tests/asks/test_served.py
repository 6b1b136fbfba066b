"""Asks over REST and GraphQL, on real servers."""

from concurrent.futures import ThreadPoolExecutor

from tests.audit.forge import report
from tests.campaigns.tables import SIDES, Campaign, cast_of
from tests.servers import PUBLIC_KEY, Service, Table, dicetrail

D20 = {"operation": "dice.roll", "request": {"expression": "1d20"}, "of": ["Ada"]}


def answer_body(table, token, ask, **fields):
    commitment = table.service.get(f"{table.path}/access", token=token)["commitment"]
    place = {"ask": ask["proof"]["index"], "ask_hash": ask["proof"]["hash"]}
    return place | {"commitment": commitment, "client_seed": "mine", **fields}


def answer(table, token, ask, **fields):
    return table.service.post(f"{table.path}/answers", answer_body(table, token, ask, **fields), token=token)


def waiting(table, token):
    return table.service.get(f"{table.path}/asks", token=token)["asks"]


def test_an_ask_waits_with_its_signed_record_until_it_is_answered(table):
    ask = table.as_owner("asks", D20)
    (listed,) = waiting(table, table.reader)
    assert (listed["ask"], listed["ask_hash"], listed["record"]) == (1, ask["proof"]["hash"], ask)
    assert (listed["asker"], listed["of"], listed["request"]["expression"]) == (None, ["Ada"], "1d20")
    body = answer_body(table, table.ada, ask)
    first, retried = (
        table.service.post(f"{table.path}/answers", body, token=table.ada, key="k") for _ in "12"
    )
    assert (first, first["call"], waiting(table, table.ada)) == (retried, body, [])
    assert report(table.export().decode(), keys=(PUBLIC_KEY,)).status == "passed"


def test_of_two_tokens_of_one_player_only_one_answers(table):
    ask, tokens = (
        table.as_owner("asks", D20),
        [table.ada, table.as_owner("tokens", {"actor": "Ada"})["token"]],
    )

    def send(token):
        return table.service.send(
            "POST", f"{table.path}/answers", answer_body(table, token, ask), token=token
        )

    with ThreadPoolExecutor() as pool:
        assert sorted(reply.status_code for reply in pool.map(send, tokens)) == [200, 409]


def test_mistakes_are_named(table):
    def refusal(route, body, token=table.owner):
        return table.service.refusal("POST", f"{table.path}/{route}", body, token=token)

    assert refusal("asks", D20 | {"of": ["ada"]}) == (422, "unknown_name", "/of/0")
    assert refusal("answers", {"ask": 99, "decline": True}) == (409, "ask_closed", "/ask")
    assert refusal("answers", {"ask": 99}, table.ada) == (404, "ask_not_found", "/ask")
    table.as_owner("asks", D20)
    assert refusal("answers", {"ask": 1}, table.ada) == (422, "missing_field", "/ask_hash")
    assert refusal("answers", {"ask": 1, "approve": True}, table.ada)[:2] == (403, "forbidden")
    assert refusal("answers", {"ask": 1, "approve": True, "decline": True}) == (
        422,
        "unused_field",
        "/approve",
    )
    assert refusal("answers", {"ask": 1, "decline": True, "view": True}) == (422, "unused_field", "/view")
    assert refusal("answers", {"ask": 1, "decline": True}, table.reader)[:2] == (403, "forbidden")


def test_the_list_keeps_the_screen(service):
    table = Campaign([service], "1x", characters=cast_of("1x"))
    table.edit("asks", operation="attack", request={"attacker": "Ogre", "defender": "Wat"}, of=["Ada"])
    assert waiting(table, table.owner)[0]["request"]["attacker"] == "Ogre"
    assert waiting(table, table.ada)[0]["request"] is None
    assert "Ogre" not in str(waiting(table, table.ada))


def test_a_campaign_is_played_by_asks_over_graphql(service):
    table = Campaign([service], "stragimen", characters=cast_of("stragimen"))
    table.call(table.owner, "start", combatants=[SIDES[2], *SIDES[:2]])

    def field(token, query, **variables):
        reply = service.graphql(query, variables | {"id": table.id}, token=token)
        assert "errors" not in reply, reply
        return next(iter(reply["data"].values()))

    asking = (
        'mutation ($id: String!) { ask(id: $id, operation: "tactics", of: ["Bo"], atOnce: true) { json } }'
    )
    ask = field(table.owner, asking)["json"]
    listed = field(table.bo, "query ($id: String!) { trailAsks(id: $id) { asks { ask atOnce of } } }")
    assert listed["asks"] == [{"ask": 3, "atOnce": True, "of": ["Bo"]}]
    answering = """mutation ($id: String!, $ask_hash: String, $commitment: String) {
      answer(id: $id, ask: 3, askHash: $ask_hash, commitment: $commitment, clientSeed: "mine") { json } }"""
    body = answer_body(table, table.bo, ask)
    thrown = field(table.bo, answering, ask_hash=body["ask_hash"], commitment=body["commitment"])["json"]
    assert (thrown["call"], thrown["result"]["log"][0]["combatant"]) == (body, "Ogre")
    table.check()


def test_waiting_asks_survive_a_restart_and_the_archive(tmp_path):
    with Service(tmp_path, workers=1) as service:
        table = Table(service)
        ask = table.as_owner("asks", D20)
        dicetrail("archive", "--all", data_dir=tmp_path / "data").check_returncode()
        assert list(tmp_path.glob("data/archive/trails/**/*.segment"))
        service.stop()
        service.start()
        assert waiting(table, table.ada)[0]["record"] == ask
        table.service.roll(token=table.owner)
        assert answer(table, table.ada, ask)["proof"]["index"] == 4
        assert report(table.export().decode(), keys=(PUBLIC_KEY,)).resumes == (2,)
