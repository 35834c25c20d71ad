"""Firefox and WebKit, each as a Selenium driver with a new profile."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

import pytest
from selenium.webdriver import Remote
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.support.running import TIMEOUT_MS

FIREFOX_SETTINGS = {
    "marionette.port": 0,  # any free one, which it writes into the profile
    # Firefox is to talk to the tests' server, and to nobody else.
    "network.dns.disabled": True,
    "network.trr.mode": 5,  # nor does it look names up over HTTPS
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "nimbus.rollouts.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.update.disabledForTesting": True,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
}


class Marionette:
    """Takes Selenium's commands to Firefox. Debian has no geckodriver."""

    NAMES = {
        "newSession": "NewSession",
        "get": "Navigate",
        "refresh": "Refresh",
        "findElement": "FindElement",
        "clickElement": "ElementClick",
        "sendKeysToElement": "ElementSendKeys",
        "getElementText": "GetElementText",
        "w3cExecuteScript": "ExecuteScript",
        "actions": "PerformActions",
        "setWindowRect": "SetWindowRect",
    }

    def __init__(self, stream):
        self.stream = stream
        self.receive()  # its greeting

    def receive(self):
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        assert length, "Firefox has closed the connection"
        return json.loads(self.stream.read(int(length)))

    def execute(self, command, parameters):
        name = f"WebDriver:{self.NAMES[command]}"
        message = json.dumps([0, 0, name, parameters])
        self.stream.write(f"{len(message)}:{message}".encode())
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            return {"status": error["error"], "value": error}
        return {"value": result.get("value", result)}


def installed(*names, package):
    """Return the path of the first of some programs that is here, or skip."""
    for path in filter(None, map(shutil.which, names)):
        return path
    pytest.skip(f"{names[0]} is not on PATH: install Debian's {package}")


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def until(condition, what=""):
    """Return what a function gives, as soon as that is true."""
    waiting = WebDriverWait(None, TIMEOUT_MS / 1000, poll_frequency=0.1)
    return waiting.until(lambda _: condition(), what)


@contextmanager
def firefox(folder):
    program = installed("firefox", "firefox-esr", package="firefox-esr")
    settings = [
        f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
        for name, value in FIREFOX_SETTINGS.items()
    ]
    (folder / "user.js").write_text("".join(settings), "utf-8")
    flags = ["--headless", "--marionette", "--no-remote", "--profile", folder]
    note = folder / "MarionetteActivePort"
    # Without the second, a release ignores services.settings.server.
    own = {"HOME": str(folder), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with running([program, *flags], env=os.environ | own):
        port = until(lambda: note.exists() and note.read_bytes(), "Firefox")
        with socket.create_connection(("127.0.0.1", int(port))) as line:
            yield Remote(
                Marionette(line.makefile("rwb")), options=ArgOptions()
            )


@contextmanager
def webkit(folder):
    """WebKitGTK's MiniBrowser, which has no telemetry and no updater."""
    program = installed("WebKitWebDriver", package="webkit2gtk-driver")
    xvfb = [installed("Xvfb", package="xvfb"), "-displayfd", "1"]
    with running(xvfb, stdout=subprocess.PIPE) as screen:
        own = {
            "DISPLAY": f":{int(screen.stdout.readline())}",
            "GDK_BACKEND": "x11",
            "HOME": str(folder),
            # With no graphics card, compositing is the slower way to paint.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = Service(program, env=os.environ | own)
        service.start()
        try:
            with Remote(service.service_url, options=ArgOptions()) as driver:
                yield driver
        finally:
            service.stop()
