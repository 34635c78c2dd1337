"""WebKit and Firefox, from the system's packages, behind the two calls that their tests need."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

# So that Firefox calls nobody.
QUIET = {
    "network.dns.disabled": "true",
    "network.trr.mode": "5",
    "services.settings.server": '"data:,#remote-settings-dummy/v1"',
    "media.autoplay.default": "0",
    # As for Chromium: no frames of animation, no optimising and fewer processes.
    "ui.prefersReducedMotion": "1",
    "javascript.options.wasm_optimizingjit": "false",
    "dom.ipc.processPrelaunch.enabled": "false",
    "fission.autostart": "false",
} | dict.fromkeys(
    [
        *(f"network.{name}-service.enabled" for name in ("captive-portal", "connectivity")),
        *(f"browser.safebrowsing.{name}.enabled" for name in ("malware", "phishing")),
        *(
            f"{name}.enabled"
            for name in ("toolkit.telemetry", "app.update", "app.normandy", "extensions.update")
        ),
        "datareporting.policy.dataSubmissionEnabled",
        "datareporting.healthreport.uploadEnabled",
        "media.gmp-manager.updateEnabled",
        "dom.push.connection.enabled",
    ],
    "false",
)


class Engine:
    def __init__(self, goto, run, click):
        self.goto, self.run, self.click = goto, run, click

    def until(self, expression, seconds=120):
        deadline = time.monotonic() + seconds
        while not (value := self.run(f"return {expression}")):
            assert time.monotonic() < deadline, (expression, self.run("return document.body.innerText"))
            time.sleep(0.05)
        return value


def _needs(found, package):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs the Debian package {package}")
    return found


@contextmanager
def _started(command, port, home, **environment):
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **environment}
    with (home / "log").open("w") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)
    try:
        while True:
            assert process.poll() is None, (home / "log").read_text()
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
            time.sleep(0.1)
        yield
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def webkit(home):
    driver = _needs(shutil.which("WebKitWebDriver"), "webkit2gtk-driver")
    screen = [_needs(shutil.which("xvfb-run"), "xvfb"), "-a", "-s", "-screen 0 1280x1000x24 -nolisten tcp"]
    from selenium import webdriver

    options, port = webdriver.WebKitGTKOptions(), _free_port()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    command = [*screen, driver, "--host=127.0.0.1", f"--port={port}"]
    # As for Chromium: no frames of animation, no optimising and no emulated graphics card.
    (home / ".config/gtk-3.0").mkdir(parents=True)
    (home / ".config/gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    light = {"JSC_useOMGJIT": "false", "JSC_useFTLJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with _started(command, port, home, LIBGL_ALWAYS_SOFTWARE="1", NO_AT_BRIDGE="1", GTK_A11Y="none", **light):
        browser = webdriver.Remote(f"http://127.0.0.1:{port}", options=options)
        browser.set_window_size(500, 800)
        yield Engine(
            browser.get, browser.execute_script, lambda css: browser.find_element("css selector", css).click()
        )


@contextmanager
def firefox(home):
    program, port = _needs(shutil.which("firefox-esr"), "firefox-esr"), _free_port()
    from marionette_driver.marionette import Marionette

    settings = QUIET | {"marionette.port": port}
    (home / "user.js").write_text(
        "".join(f'user_pref("{key}", {value});\n' for key, value in settings.items())
    )
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    with _started(command, port, home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1"):
        browser = Marionette(port=port)
        browser.start_session()
        browser.set_window_rect(width=500, height=800)
        yield Engine(
            browser.navigate,
            lambda script: browser.execute_script(script, sandbox=None),
            lambda css: browser.find_element("css selector", css).click(),
        )
        browser.delete_session()
