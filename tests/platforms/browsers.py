"""One session in Firefox and in WebKit. `scripts/try-browsers` runs this; the suite doesn't.

Playwright drives only its own builds of them, so Selenium drives the ones that Debian ships.
"""

import os
import shutil
from base64 import b64encode
from pathlib import Path

import pytest
from django.conf import settings
from PIL import ImageGrab
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.ui import Select, WebDriverWait

from accounts import first_run
from penuche.asgi import application
from tests.browser import conftest as chromium_tests
from tests.browser.conftest import LAPTOP, PHONE, Server, dice  # noqa: F401
from tests.browser.test_mystery import painting
from tests.factories import PASSWORD

PATIENCE = 30
#: What a page that is being redrawn may answer with.
PASSING = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.StaleElementReferenceException,
)
#: WebDriver has no common way to read the console, so the page's first script keeps its own list.
KEEP_FAULTS = b"""
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(type, ({ message, reason, blockedURI, target }) => {
    const fault = message ?? reason ?? blockedURI ?? target.src ?? target.href;
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname} ${type}: ${fault}\\n`;
  }, true);
}
"""
#: The first control on show whose words match. An open dialog shuts out the rest of the page.
FIND = """
const [within, pattern] = arguments;
const labelOf = (each) => document.getElementById(each.getAttribute("aria-labelledby")) ?? each.labels?.[0];
const words = (each) => each.ariaLabel ?? (labelOf(each) ?? each).textContent;
const page = document.querySelector("dialog[open]") ?? document;
const found = [...page.querySelectorAll(`${within} :is(a, button, summary, input, select, textarea)`)]
  .filter((each) => each.checkVisibility() && !each.disabled)
  .find((each) => RegExp(`^${pattern}:?$`).test(words(each).replace(/\\s+/g, " ").trim()));
found?.scrollIntoView({ block: "center" });
return found;
"""
DROP = """
const dataTransfer = new DataTransfer();
const bytes = Uint8Array.from(atob(arguments[0]), (letter) => letter.charCodeAt(0));
dataTransfer.items.add(new File([bytes], "image.png", { type: "image/png" }));
document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
"""


def program(name):
    """Selenium would download a driver that it wasn't given."""
    return shutil.which(name) or pytest.fail(f"{name} was not found. See docs/testing.md.")


def firefox(width, height, _folder):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("firefox-esr"), True
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("ui.prefersReducedMotion", 1)
    driver = webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
    # Its window can't be as narrow as a phone.
    size = {"width": width, "height": height}
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
    return driver


class WebKit(webdriver.WebKitGTK):
    def save_screenshot(self, filename):
        """Of the display, since the driver's own can hang on a page that is at rest."""
        left, top, width, height = map(self.get_window_rect().get, ("x", "y", "width", "height"))
        ImageGrab.grab((left, top, left + width, top + height)).save(filename)


def webkit(width, height, folder):
    # The toolbar's padding would keep the window wider than a phone.
    (folder / "gtk-3.0").mkdir(exist_ok=True)
    (folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    variables = os.environ | {"XDG_CONFIG_HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    driver = WebKit(options, webdriver.WebKitGTKService(program("WebKitWebDriver"), env=variables))
    driver.set_window_rect(0 if width > PHONE else LAPTOP, 0, width, height)
    return driver


class Screen:
    def __init__(self, driver, name):
        self.driver, self.name = driver, name
        self.run = driver.execute_script
        driver.command_executor.client_config.timeout = PATIENCE

    def until(self, attempt, what):
        waiting = WebDriverWait(self.driver, PATIENCE, poll_frequency=0.3, ignored_exceptions=PASSING)
        try:
            return waiting.until(lambda _driver: attempt())
        except exceptions.TimeoutException:
            self.photograph("failure")
            pytest.fail(
                f"{self.name} waited for {what}, and had:\n{self.run('return document.body.innerText')}"
            )

    def holds(self, condition):
        self.until(lambda: self.run(f"return Boolean({condition})"), condition)

    def is_live(self):
        self.holds("!window.left && document.querySelector('[data-live], #shell:not([data-stream])')")

    def visit(self, address):
        self.driver.get(address)
        self.is_live()

    def use(self, name, act, within=""):
        def attempt():
            if control := self.run(FIND, within, name):
                act(control)
            return control

        return self.until(attempt, f"“{name}”")

    def press(self, name, within=""):
        self.use(name, lambda control: control.click(), within)

    def go(self, name):
        self.run("window.left = true")
        self.press(name)
        self.is_live()

    def fill(self, name, text):
        self.use(name, lambda field: (field.clear(), field.send_keys(text)))

    def choose(self, name, option):
        self.use(name, lambda field: Select(field).select_by_visible_text(option))

    def sign_up(self, name, button):
        self.fill("Name", name)
        self.fill("Password", PASSWORD)
        self.go(button)

    def sees(self, text, within="body"):
        texts = "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText).join()"
        self.until(lambda: text in self.run(texts, within), f"“{text}” in {within}")

    def photograph(self, moment):
        if folder := os.environ.get("PENUCHE_SHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.driver.save_screenshot(f"{folder}/{self.name}-{moment}.png")

    def check(self, moment):
        self.photograph(moment)
        assert self.run("return sessionStorage.faults") is None
        assert self.run("return document.documentElement.scrollWidth <= innerWidth"), "it scrolls sideways"


async def keeping_faults(scope, receive, send):
    if not scope["path"].endswith("/js/theme.js"):
        return await application(scope, receive, send)
    body = KEEP_FAULTS + (settings.STATICFILES_DIRS[0] / "js/theme.js").read_bytes()
    await send(
        {"type": "http.response.start", "status": 200, "headers": [(b"content-type", b"text/javascript")]}
    )
    return await send({"type": "http.response.body", "body": body})


@pytest.fixture
def server(transactional_db, monkeypatch):
    monkeypatch.setattr(chromium_tests, "application", keeping_faults)
    server = Server()
    server.start()
    yield f"http://127.0.0.1:{server.port}"
    server.stop()


@pytest.fixture(params=[firefox, webkit])
def screens(request, server, tmp_path):
    """A GM's laptop and a player's phone."""
    launch = request.param
    with launch(LAPTOP, 800, tmp_path) as laptop, launch(PHONE, 740, tmp_path) as phone:
        assert phone.execute_script("return innerWidth") == PHONE
        print(launch.__name__, phone.capabilities["browserVersion"])
        yield Screen(laptop, f"{launch.__name__}-gm"), Screen(phone, f"{launch.__name__}-player")


def gather(server, gm, phone):
    gm.visit(server + first_run.landing_path())
    gm.sign_up("The GM", "Make my account")
    gm.fill("Name", "The Long Thaw")
    gm.go("Create the campaign")
    gm.go("Invite players")
    phone.visit(gm.use("Link", lambda field: None).get_property("value"))
    gm.go("Table")
    phone.sign_up("On a phone", "Join")
    phone.press("Start from a blank sheet")
    phone.fill("Name", "Ash")
    phone.go("Make the character")
    phone.fill("Add a skill", "Spear")
    phone.choose("Add a skill: level", "Great")
    phone.press("Add to Skills")
    phone.use("Level of Spear", lambda field: None)
    phone.check("editor")
    phone.go("Done")
    gm.sees("Spear")
    gm.press("Start a session")


def roll_and_talk(gm, phone, dice):  # noqa: F811
    dice(1, 0, 0, 0)
    phone.press("Roll Spear.*")
    gm.sees("Superb", "[data-log] .roll-result")
    phone.press("Nominate", ".roll-dock")
    gm.press("Keep this nomination")
    phone.sees("Significant", ".roll-dock")
    phone.check("sheet")

    # The GM asks for a roll while the player is typing.
    phone.go("Table")
    phone.press("Say something")
    phone.fill("Message", "These tracks")
    gm.press("Ask for a roll")
    gm.fill("Skill or attribute", "Spear")
    gm.check("dialog")
    gm.press("Ask.*")
    phone.sees("Spear", ".owed-rolls")
    phone.use("Message", lambda field: field.send_keys(" are fresh.", webdriver.Keys.ENTER))
    gm.sees("These tracks are fresh.", "[data-log]")
    dice(-1, -1, 0, 0)
    phone.press("Roll", ".owed-rolls")
    gm.sees("Fair", "[data-log] .roll-result")
    phone.holds("!document.querySelector('main .owed-rolls button')")
    phone.check("table")
    gm.check("table")


def show_a_handout(gm, phone):
    gm.run(DROP, b64encode(painting().read()).decode())
    picture = "document.querySelector('dialog[open] img')"
    phone.holds(f"{picture}?.naturalWidth === 960")
    phone.check("handout")
    phone.press("Zoom in")
    phone.holds(f"{picture}.getBoundingClientRect().width > innerWidth")
    gm.press("Clear screens")
    phone.holds("!document.querySelector('dialog[open]')")


def fight(gm, phone, dice):  # noqa: F811
    table = gm.driver.current_url
    gm.visit(table.replace("/table/", "/fights/"))
    gm.press("New fight")
    gm.fill("Name", "At the ford")
    gm.go("Prepare")
    gm.press("Add the foes")
    gm.fill("Name", "Wolf")
    gm.press("Add")
    gm.press("Start the fight")
    phone.sees("Round 1", ".fight-now")
    phone.check("orders")
    dice(1, 1, 1, 0, *[0] * 12)
    phone.press("Attack Wolf.*")
    phone.sees("Ash hits Wolf", ".strike")
    gm.sees("Ash hits Wolf", ".strike")
    phone.check("fight")
    gm.check("fight")
    gm.press("Accept.*")
    phone.sees("Round 2", ".fight-now")
    gm.press("More for this fight")
    gm.press("End the fight")
    phone.sees("The fight is over", "[data-log]")
    gm.visit(table)


def wrap_up(gm, phone, dice):  # noqa: F811
    gm.go("Wrap up")
    gm.press("End the session and roll feats")
    dice(0, 0, 0, 0)
    phone.press("Roll", ".owed-rolls")
    gm.sees("Stays Great")
    gm.fill("Recap", "We crossed the river.")
    gm.check("wrap-up")
    gm.go("Publish the recap")
    phone.go("Home")
    phone.sees("We crossed the river.")
    phone.check("home")


def test_a_whole_session_with_a_handout_and_a_fight(server, screens, dice):  # noqa: F811
    gather(server, *screens)
    roll_and_talk(*screens, dice)
    show_a_handout(*screens)
    fight(*screens, dice)
    wrap_up(*screens, dice)
