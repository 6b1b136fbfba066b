"""The client in a real browser, throwing the foes' dice."""

from dicetrail.client import Client
from tests.campaigns.tables import SIDES, Campaign, cast_of

THROW = """async (token) => {
    const { Client } = await import("/static/client.js");
    const client = new Client({ url: location.origin, token });
    await new Promise((live) => {
        window.done = (async () => {
            const feed = client.follow({ onLive: live });
            for await (const record of feed) await client.answerAtOnce(record, { foes: true });
        })();
    });
}"""


def test_of_two_tabs_that_have_agreed_one_throws_and_none_is_refused(visitors, service):
    table = Campaign([service], "1x", characters=cast_of("1x"))
    first = visitors.open(service.url)
    tabs = [first, visitors.tab(first.context, service.url)]
    for tab in tabs:
        tab.evaluate(THROW, table.ada)
    with Client(service.url, table.owner) as master:
        master.call("1x.start", combatants=[SIDES[2], *SIDES[:2]])
        (thrown,) = master.answers(master.ask("tactics", of=["Ada"], at_once=True))
        master.post("close")
    for tab in tabs:
        tab.evaluate("window.done")
    sent = [request for request in visitors.requests if request.url.endswith("/answers")]
    assert (len(sent), thrown["proof"]["actor"], "refused" in thrown["call"]) == (1, "Ada", False)
