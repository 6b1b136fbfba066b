import pytest
from playwright.sync_api import expect

from tests.servers import Service, program

HOME_NETWORK_NAME = "table.test"

# Chromium often loses its tools' copy of a reply that is read as a stream, as the client reads each one.
# It keeps one that is also read whole.
KEEP_REPLIES = """{
    const plain = fetch;
    window.fetch = async (...request) => {
        const response = await plain(...request);
        if (response.headers.get("Content-Type")?.includes("json")) response.clone().text().catch(() => {});
        return response;
    };
}"""

expect.set_options(timeout=20_000)


class Visitors:
    """Opens pages, and keeps whatever they write to the console as an error."""

    def __init__(self, browser):
        self.browser, self.contexts, self.errors, self.requests = browser, [], [], []

    def open(self, url, **options):
        """A page in a browser of its own, as on another device."""
        context = self.browser.new_context(reduced_motion="reduce", **options)
        self.contexts.append(context)
        context.add_init_script(KEEP_REPLIES)
        context.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("request", lambda request: self.requests.append(request))
        return self.tab(context, url)

    def tab(self, context, url):
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(url)
        return page

    def allow(self, *refusals):
        """Chromium itself logs every failed request, even one that the page expects and explains."""
        expected = [e for e in self.errors if "Failed to load" in e and any(str(r) in e for r in refusals)]
        self.errors[:] = [error for error in self.errors if error not in expected]

    def finish(self):
        errors = list(self.errors)
        for context in self.contexts:
            context.close()
        assert errors == []


@pytest.fixture
def visitors(browser):
    visitors = Visitors(browser)
    yield visitors
    visitors.finish()


@pytest.fixture
def page(visitors, service):
    return visitors.open(service.url)


@pytest.fixture
def home_browser(browser):
    """A browser that knows a name for this machine other than localhost."""
    flags = ["--no-proxy-server", f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1"]
    with browser.browser_type.launch(executable_path=program("chromium"), args=flags) as mapped:
        yield mapped


@pytest.fixture
def home_network(home_browser, redis, tmp_path):
    """Visitors, a service, and an address for it that is not localhost: there browsers withhold WebCrypto."""
    with Service(tmp_path, redis_url=redis.url, open="true", workers=1) as service:
        visitors = Visitors(home_browser)
        yield visitors, service, service.url.replace("127.0.0.1", HOME_NETWORK_NAME)
        visitors.finish()
