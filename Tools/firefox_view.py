#!/usr/bin/python3
"""Show PDFs in Firefox, with no network, and save what the first page of each looks like.

NAME.png is the page at two pixels to the point. NAME.json lists the controls that lie on it.
"""

from __future__ import annotations

import argparse
import base64
import contextlib
import itertools
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

MARIONETTE = ("127.0.0.1", 2828)
PATIENCE = 240
# A PDF's point is 4/3 of a CSS pixel at 100%.
ZOOM = 150
# Null until the page is painted, its controls are there and the form's scripts have started.
PAGE = """
const app = (window.wrappedJSObject ?? window).PDFViewerApplication;
const page = app?.pdfViewer?.getPageView(0);
const scripts = app?.pdfScriptingManager;
const isReady = location.href == arguments[0] && page?.renderingState === 3
  && page.annotationLayer?.div && (scripts.ready || scripts.destroyPromise === null);
return isReady ? document.querySelector(".canvasWrapper") : null;
"""
CONTROLS = """
const page = arguments[0].getBoundingClientRect();
return [...arguments[0].parentNode.querySelectorAll("input, textarea, select")].map(control => {
  const box = control.parentNode.getBoundingClientRect();
  const value = control.selectedOptions ? [...control.selectedOptions].map(row => row.textContent)
    : ["checkbox", "radio"].includes(control.type) ? control.checked : control.value;
  return {
    name: control.name, value,
    box: [box.left - page.left, box.top - page.top, box.right - page.left, box.bottom - page.top],
    overflows: control.scrollWidth > control.clientWidth + 1 && !control.classList.contains("comb"),
  };
});
"""


class Marionette:
    """Firefox's own protocol for tests: JSON lists, each after its length and a colon."""

    def __init__(self, firefox: subprocess.Popen[bytes]) -> None:
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                self.stream = socket.create_connection(MARIONETTE, PATIENCE).makefile("rwb")
                break
            except ConnectionRefusedError:
                if firefox.poll() is not None or time.monotonic() > deadline:
                    sys.exit("Firefox did not start")
                time.sleep(0.2)
        self.numbers = itertools.count()
        self.receive()

    def receive(self) -> Any:
        digits = itertools.takewhile(bytes.isdigit, iter(lambda: self.stream.read(1), b""))
        return json.loads(self.stream.read(int(b"".join(digits))))

    def call(self, command: str, **parameters: object) -> Any:
        message = json.dumps([0, next(self.numbers), f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(f"{command}: {error['message']}")
        return result.get("value")


def look_at(path: Path, browser: Marionette) -> tuple[str, Any]:
    """The screenshot and the controls, once they have stopped changing."""
    address = f"{path.resolve().as_uri()}#zoom={ZOOM}&pagemode=none"
    browser.call("Navigate", url=address)
    deadline = time.monotonic() + PATIENCE
    last = None
    while time.monotonic() < deadline:
        time.sleep(0.3)
        # The viewer takes the place of another document, and of whatever runs in that.
        with contextlib.suppress(RuntimeError):
            if page := browser.call("ExecuteScript", script=PAGE, args=[address]):
                controls = browser.call("ExecuteScript", script=CONTROLS, args=[page])
                picture = browser.call("TakeScreenshot", id=next(iter(page.values())), full=False)
                if last == (picture, controls):
                    return picture, controls
                last = picture, controls
    sys.exit(f"{path}: Firefox does not show it")


def show(paths: list[Path], folder: Path, home: str) -> None:
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    environment = {"PATH": os.defpath, "HOME": home}
    environment |= {"MOZ_HEADLESS_WIDTH": "1900", "MOZ_HEADLESS_HEIGHT": "2000"}
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet) as firefox:
        try:
            browser = Marionette(firefox)
            browser.call("NewSession")
            browser.call("SetWindowRect", width=1900, height=2000)
            for path in paths:
                picture, controls = look_at(path, browser)
                (folder / f"{path.stem}.png").write_bytes(base64.b64decode(picture))
                (folder / f"{path.stem}.json").write_text(json.dumps(controls, indent=1))
        finally:
            firefox.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PDF")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.isolated:
        # A network of its own, which has nothing but the loopback that Marionette needs.
        again = [sys.executable, *sys.argv, "--isolated"]
        os.execvp("unshare", ["unshare", "--net", "--map-root-user", *again])
    subprocess.run(["/bin/ip", "link", "set", "lo", "up"], check=True)
    options.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        show(options.paths, options.output, home)


if __name__ == "__main__":
    main()
