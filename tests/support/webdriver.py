"""Real Firefox and WebKit, driven through Selenium, and a player at the table in them."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By

from harp_solitaire import DRAW
from support.table import BOX, DOUBLE_TAP, FACE_UP, Table, head_of, selector, until

PROGRAMS = {
    "firefox": (("firefox-esr", "firefox"), ("geckodriver",)),
    "webkit": (("WebKitWebDriver",), ("Xvfb",)),
}
"""What each browser needs on the PATH, with the names that each program may go by."""

_WIDTH, _HEIGHT = 900, 640


def _find(names):
    return next(filter(None, map(shutil.which, names)), None)


def lacking(browser):
    return [names[-1] for names in PROGRAMS[browser] if not _find(names)]


@contextmanager
def launch(browser):
    """A Selenium driver with a clean profile."""
    programs = map(_find, PROGRAMS[browser])
    with {"firefox": _firefox, "webkit": _webkit}[browser](*programs) as driver:
        driver.set_window_size(_WIDTH, _HEIGHT)
        yield driver


def _firefox(firefox, geckodriver):
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox
    options.add_argument("--headless")
    # Given the driver's path, Selenium downloads nothing.
    return webdriver.Firefox(options, webdriver.FirefoxService(geckodriver))


@contextmanager
def _webkit(driver_path, xvfb):
    """WebKitGTK has no headless mode, so it gets a screen of its own."""
    words = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            display = f":{int(screen.stdout.readline())}"
            # Compositing without a graphics card is slow.
            plain = {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            env = os.environ | plain | {"DISPLAY": display}
            service = webdriver.WebKitGTKService(driver_path, env=env)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class DrivenTable:
    """As `Table`, for a Selenium driver. Set `game` to the engine's copy of the game shown."""

    _follow = Table._follow

    def __init__(self, driver):
        self.driver = driver
        self.game = None
        self._clicked = 0

    def visit(self, url):
        self.driver.get(url)
        return self._watch()

    def reload(self):
        assert self.faults() == []
        self.driver.refresh()
        return self._watch()

    def faults(self):
        """What the page has thrown since its cards were laid out."""
        return self.driver.execute_script("return window.faults")

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return self.driver.execute_script(script, selector)

    def reads(self, selector, words):
        until(lambda: words in self.text(selector))

    def press(self, name, within="body"):
        """Click the button or link whose name starts so."""
        script = """const [name, within] = arguments;
          return [...document.querySelectorAll(`${within} :is(button, a)`)]
            .find(one => (one.ariaLabel ?? one.textContent).startsWith(name))"""
        until(lambda: self.driver.execute_script(script, name, within)).click()

    def drag(self, move):
        move, index = self._follow(move)
        self._stroke(self._points((move.source, index), (move.target, None)))

    def click(self, *moves):
        """For draws, or for one move to the place where a click sends its card."""
        move, index = [self._follow(move) for move in moves][-1]
        # Sooner after a click on the same spot, it would be half of a double click.
        time.sleep(max(0, self._clicked + DOUBLE_TAP - time.monotonic()) if move != DRAW else 0)
        self._stroke(self._points((move.source if move.card else "stock", index)), len(moves))
        self._clicked = time.monotonic()

    def shown(self):
        return set(map(tuple, self.driver.execute_script(f"return ({FACE_UP})()")))

    def _points(self, *places):
        script = f"return arguments[0].map({BOX})"
        boxes = self.driver.execute_script(script, [selector(*place) for place in places])
        return [head_of(box) for box in boxes]

    def _stroke(self, points, times=1):
        actions = ActionBuilder(self.driver, duration=0)
        mouse = actions.pointer_action
        mouse.move_to_location(*points[0])
        for _ in range(times):
            mouse.pointer_down()
            for point in points[1:]:
                mouse.move_to_location(*point)
            mouse.pointer_up()
        actions.perform()

    def _watch(self):
        until(lambda: self.driver.find_elements(By.CSS_SELECTOR, "[data-pile]"))
        self.driver.execute_script("""window.faults = [];
          addEventListener("error", ({ message }) => faults.push(message));
          addEventListener("unhandledrejection", ({ reason }) => faults.push(`${reason}`));""")
        return self
