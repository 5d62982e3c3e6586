"""A real `shipyard serve` and a real browser, for the designer's tests and its benchmark."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

SETTING = "SHIPYARD_CHROMIUM"
NO_BROWSER = f"browser tests skipped: no chromium on PATH, and {SETTING} does not name one"
PATIENCE_MS = 120_000

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
)


def find_chromium() -> str | None:
    names = [os.environ[SETTING]] if os.environ.get(SETTING) else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def serving(folder: Path) -> Iterator[tuple[str, subprocess.Popen[str]]]:
    """The page's address, and the server's process."""
    command = [sys.executable, "-m", "shipyard", "serve", str(folder), "--port=0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0], server
        finally:
            server.terminate()


class Designer:
    """The page, driven as a player would: by the labels on the screen."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.complaints: list[str] = []
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda said: said.type == "error" and self.complaints.append(said.text))
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.goto(url)
        expect(self.sheet).to_be_visible()

    @property
    def view(self) -> Locator:
        return self.page.locator("main > section:not([hidden])")

    @property
    def dialog(self) -> Locator:
        return self.page.get_by_role("dialog")

    @property
    def sheet(self) -> Locator:
        return self.page.locator("#sheet svg").first

    @property
    def points(self) -> Locator:
        return self.view.locator(".price strong")

    @property
    def verdict(self) -> Locator:
        return self.view.locator(".totals .chip")

    def field(self, label: str) -> Locator:
        return self.view.get_by_label(label, exact=True)

    def button(self, name: str) -> Locator:
        return self.view.get_by_role("button", name=name, exact=True)

    def answer(self, name: str) -> None:
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def go(self, view: str) -> None:
        self.page.get_by_role("navigation").get_by_role("link", name=view).click()
        expect(self.view).to_have_attribute("aria-label", view)

    def pick(self, words: str) -> None:
        search = self.dialog.get_by_role("searchbox")
        search.fill(words)
        search.press("Enter")

    def open(self, name: str) -> None:
        self.button("Open").click()
        self.pick(name)
        expect(self.view.locator(".identity h2")).to_contain_text(name)

    def save_as(self, file: str) -> None:
        self.button("Save as").click()
        self.dialog.get_by_label("File name").fill(file)
        self.answer("Save")
        expect(self.view.locator(".identity")).to_contain_text(f"saved as {file}")
