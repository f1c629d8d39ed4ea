"""JupyterLab, started by `mlclass start --open`, and a learner's hands in it."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
from playwright.sync_api import expect

# It opens no browser and asks no other machine for news, and its page holds every cell at once.
CONFIG = {
    "ServerApp": {"open_browser": False, "ip": "127.0.0.1", "port": 0},
    "LabApp": {
        "open_browser": False,
        "news_url": None,
        "extension_manager": "readonly",
        "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
    },
}
SETTINGS = {
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false"},
    "apputils-extension/themes": {"adaptive-theme": True},
}


@contextmanager
def started(folder, *arguments):
    """The address of its pages, and the token."""
    home = folder / ".jupyter"
    for name, values in SETTINGS.items():
        file = home / "lab" / "user-settings" / "@jupyterlab" / f"{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values), encoding="utf-8")
    (home / "jupyter_lab_config.json").write_text(json.dumps(CONFIG), encoding="utf-8")
    places = dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR"], str(home))
    command = [sys.executable, "-m", "mlclass", "start", *arguments]
    with (home / "log").open("wb") as log:
        server = subprocess.Popen(
            command, cwd=folder, env=os.environ | places, stdout=log, stderr=log
        )
    try:
        deadline = time.monotonic() + 120
        while not list(home.glob("jpserver-*-open.html")):
            assert server.poll() is None and time.monotonic() < deadline, (
                home / "log"
            ).read_bytes()
            time.sleep(0.1)
        (file,) = home.glob("jpserver-*.json")
        about = json.loads(file.read_bytes())
        yield about["url"], about["token"]
    finally:
        if server.poll() is None:
            for process in psutil.Process(server.pid).children(recursive=True):
                process.kill()
        server.kill()
        server.wait()


class Tab:
    def __init__(self, browser, address, file, height=900, **options):
        url, token = address
        self.page = browser.new_page(viewport={"width": 1400, "height": height}, **options)
        self.page.set_default_timeout(120_000)
        workspace = file.rpartition("/")[2].partition(".")[0]
        self.page.goto(f"{url}lab/workspaces/{workspace}/tree/{file}?reset&token={token}")
        self.page.get_by_text("| Idle").wait_for()

    def cell(self, text):
        """The first cell of code that holds this text."""
        editor = self.page.locator(".cm-content", has_text=text)
        return self.page.locator(".jp-CodeCell", has=editor).first

    def run(self, text, typed=None):
        """Run a cell, perhaps with other code typed in it, and return its output."""
        cell = self.cell(text)
        number = self.page.locator(".jp-CodeCell").evaluate_all(
            "(all, cell) => all.indexOf(cell)", cell.element_handle()
        )
        cell = self.page.locator(".jp-CodeCell").nth(number)
        cell.locator(".cm-content").click()
        if typed:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(typed)
        self.page.keyboard.press("ControlOrMeta+Enter")
        return cell.locator(".jp-OutputArea")

    def run_all(self):
        self.page.get_by_role("menuitem", name="Run", exact=True).click()
        self.page.locator("#jp-mainmenu-run").get_by_text("Run All Cells", exact=True).click()
        shows(self.cell("book.score()"), "Score:")

    def draw(self, output, strokes):
        pad = output.locator("canvas")
        pad.scroll_into_view_if_needed()
        box = pad.bounding_box()
        for stroke in strokes:
            points = [
                (box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in stroke
            ]
            self.page.mouse.move(*points[0])
            self.page.mouse.down()
            for point in points[1:]:
                self.page.mouse.move(*point, steps=3)
            self.page.mouse.up()


def shows(place, text):
    expect(place).to_contain_text(text, timeout=180_000)
