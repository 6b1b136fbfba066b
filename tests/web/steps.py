"""What a person does on the page."""

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def go_to(page, view):
    page.get_by_role("navigation").get_by_role("link", name=view).click()


def answer_to(page, path, action):
    with page.expect_response(f"**{path}") as answer:
        action()
    return answer.value.json()


def box(page):
    return page.get_by_role("textbox", name="Dice expression")


def press_roll(page, expression="2d6"):
    box(page).fill(expression)
    press(page, "Roll")


def roll(page, expression, label=""):
    """Type and press Enter. Returns what the service answered."""
    page.get_by_role("textbox", name="What it is for").fill(label)
    field = box(page)
    field.fill(expression)
    expect(page.locator(".roller [aria-busy]")).to_have_count(0)
    return answer_to(page, "/v1/dice/roll", lambda: field.press("Enter"))


def add_to_calls(page, operation, **members):
    """Have the page's client send more in each call, such as `faces`, than the page offers."""
    page.evaluate(
        """async ([operation, members]) => {
            const { prototype } = (await import("/static/client.js")).Client;
            const call = (window.plainCall ??= prototype.call);
            prototype.call = function (name, request) {
                return call.call(this, name, name === operation ? { ...request, ...members } : request);
            };
        }""",
        [operation, members],
    )


def give_up(page):
    """Run the page's clock, which must be installed, until it has stopped trying a call."""
    expect(page.get_by_text("Still trying…")).to_be_visible()
    page.clock.fast_forward("00:30")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


def copied_by(place, name):
    """Press a button that copies, then paste."""
    button = place.get_by_role("button", name=name, exact=True).element_handle()
    button.click()
    page = place.page
    page.wait_for_function("button => button.textContent === 'Copied'", arg=button)
    field = page.evaluate_handle("document.body.appendChild(document.createElement('textarea'))")
    field.press("Control+V")
    return field.evaluate("field => (field.remove(), field.value)")


def sit(visitors, service, token, **options):
    page = visitors.open(f"{service.url}/#{token}", **options)
    expect(page.get_by_role("status")).to_have_text("Live")
    return page


def entry(page, index):
    return page.locator(".ledger .entry").filter(has=page.get_by_text(f"#{index}", exact=True))


def verdict(page):
    return page.locator(".verdict h1")
