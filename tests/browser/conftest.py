"""The built site on loopback, and Chromium to visit it. See ``docs/_app/README.md``."""

import functools
import http.server
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

DOCS = Path(__file__).parents[2] / "docs"
#: Milliseconds before a wait fails. It only ends a hung test, so it allows for a very busy machine.
PATIENCE = 120_000
#: After each change, a page holds off taps for a moment. No test waits for that, unless it sets
#: ``window.holdRate``: 1 for real time, or 0 for a hold that lasts until the test ends it.
#: ``window.pauseRate`` does the same for the pause after each event of a move.
SKIP_WAITS = """{
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        const rate = window[`${animation.id}Rate`];
        if (rate === undefined) animation.finish();
        else animation.playbackRate = rate;
        return animation;
    };
}"""

sys.path += [str(DOCS / "_app" / "python"), str(DOCS / "_ext")]
expect.set_options(timeout=PATIENCE)


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def site():
    """Bring the built site up to date, serve it, and give its address."""
    html = DOCS / "_build" / "html"
    subprocess.run([sys.executable, "-m", "sphinx", "-q", DOCS, html], check=True)
    page = (html / "play.html").read_text(encoding="utf-8")
    assert "live/play.js" in page, "install Node.js, and run: npm ci --prefix docs/_app"
    handler = functools.partial(QuietHandler, directory=html)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="session")
def chromium():
    """The Chromium on the PATH, or else the one from ``playwright install chromium``."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        browser.close()


@pytest.fixture
def visitor(site, chromium):
    """Give a function that opens a new browser profile.

    The test fails if any page raises an error or asks another host for anything.
    """
    contexts, errors, requests = [], [], []

    def new_page(**options):
        usual = {"viewport": {"width": 1366, "height": 800}, "locale": "en"}
        context = chromium.new_context(base_url=site, reduced_motion="reduce", **usual | options)
        context.set_default_timeout(PATIENCE)
        context.add_init_script(SKIP_WAITS)
        context.on("weberror", lambda event: errors.append(event.error))
        context.on("request", lambda request: requests.append(request.url))
        contexts.append(context)
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []
    assert [url for url in requests if not url.removeprefix("blob:").startswith(site)] == []
