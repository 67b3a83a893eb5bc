"""What a visitor does on either page."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "color_scheme": "dark"}
MARKUP = "<img src=x onerror=alert(1)>"
#: A tab with this script hears of no other's changes, as if both wrote in the same instant.
DEAF = "addEventListener('storage', event => window.hears || event.stopImmediatePropagation())"
#: Lists what makes the page, or its open dialog, hard to use on a phone.
PHONE_FAULTS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.querySelector("#live");
    const faults = [];
    const shown = (selector) => [...root.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility() && !each.closest(".unseen"));
    const note = (fault, each) => faults.push(`${fault}: ${each.className} ${each.textContent}`);
    const isWithin = (inner, outer) => ["left", "top"].every((x) => inner[x] > outer[x] - 1)
        && ["right", "bottom"].every((x) => inner[x] < outer[x] + 1);
    const box = (each) => each.getBoundingClientRect();
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    for (const each of shown(":not(.drawn *)")) {
        const words = [...each.childNodes].filter((node) => node.data?.trim());
        const size = parseFloat(getComputedStyle(each).fontSize);
        if (words.length && size < 11) note("small", each);
        for (const text of each.closest(".face, .card, .tab, .news") ? words : []) {
            const range = new Range();
            range.selectNode(text);
            if (!isWithin(box(range), box(each.closest("button")))) note("cut", each);
        }
    }
    for (const each of shown("button, select, summary, label:has(input)")) {
        if (Math.min(box(each).width, box(each).height) < 43.9) note("narrow", each);
    }
    const table = '.felt[data-picking="false"]';
    for (const each of shown(`${table} :is(button, .prompt, .lesson, .account, .remark)`)) {
        if (!isWithin(box(each), screen)) note("out of sight", each);
    }
    for (const each of shown(".account p:last-child")) {
        if (!isWithin(box(each), box(each.closest(".account")))) note("cut", each);
    }
    return faults;
}"""


def button(page, name):
    page.bring_to_front()  # A tab behind another is drawn only once a second.
    return page.get_by_role("button", name=name, exact=True)


def answer(page, label):
    page.bring_to_front()
    page.get_by_role("dialog").get_by_role("button", name=label).click()


def settle(page):
    """Wait until a person has to act, or the game is over."""
    page.wait_for_selector('.game[aria-busy="false"]')


def tab_to(page, control):
    control.wait_for()
    for _ in range(200):
        if control.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the Tab key never reaches {control}")


def press(page, control, key="Enter"):
    tab_to(page, control)
    page.keyboard.press(key)


def play_with_enter(page, until):
    """Play on with one key, which works if the focus always moves on to a legal choice."""
    for _ in range(1_000):
        settle(page)
        if until.count():
            return
        page.keyboard.press("Enter")
    raise AssertionError("the game does not get there")


def tap_on(page):
    """Make the next tap of a player who always takes the first thing that is offered."""
    for offered in (".ways [data-next]", ".target .face", ".hand [data-next]"):
        if page.locator(offered).count():
            page.locator(offered).first.tap()
            break
    settle(page)


def download(page, label="Download"):
    with page.expect_download() as started:
        button(page, label).click()
    return started.value.path().read_text(encoding="utf-8")


def upload(page, label, name, content):
    with page.expect_file_chooser() as chooser:
        button(page, label).click()
    if isinstance(content, Path):
        chooser.value.set_files(content)
    else:
        data = content if isinstance(content, bytes) else content.encode()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def open_game(page, save, opponent="A person at this screen"):
    upload(page, "Open a saved game", "game.json", save)
    answer(page, opponent)


def dismiss(page, *parts):
    """Read a warning, which must have each of these parts, and close it."""
    alert = page.get_by_role("dialog").get_by_role("alert")
    alert.wait_for()
    assert [part for part in parts if part not in alert.inner_text()] == [], alert.inner_text()
    page.keyboard.press("Escape")
    expect(alert).to_have_count(0)


def assert_usable(page):
    """Nothing makes the page scroll sideways, and axe finds no fault, such as poor contrast."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    results = Axe().run(page, context="#live")
    assert results.violations_count == 0, results.generate_report()


def assert_fits_phone(page):
    """No label is under 11 px or cut, no control under 44 px, and the whole table is in sight."""
    faults = page.evaluate(PHONE_FAULTS)
    assert not faults, faults
