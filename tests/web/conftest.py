"""Real servers on loopback, and a real browser."""

import os
import shutil
import threading
from contextlib import ExitStack

import httpx
import pytest
from playwright.sync_api import sync_playwright

from oneclinic.directory import Directory
from oneclinic.settings import Settings
from oneclinic.web.app import create_app, http_server, listen, url_of

QUIET_BROWSER = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def serve():
    """`serve(db)` starts a server and gives a client for it."""
    with ExitStack() as stack:

        def start(db, access=None):
            directory = stack.enter_context(Directory(db, Settings(), pool_size=8))
            listener = stack.enter_context(listen("127.0.0.1", 0))
            server = http_server(create_app(directory, access))
            thread = threading.Thread(target=server.run, args=([listener],))
            client = httpx.Client(base_url=url_of(listener), timeout=60, trust_env=False, verify=False)
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            stack.callback(client.close)
            return client

        yield start


@pytest.fixture
def site(serve, small_url):
    return serve(small_url)


@pytest.fixture(scope="module")
def browser():
    """Chromium, or the Firefox whose path is in ONECLINIC_FIREFOX."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not (firefox := os.environ.get("ONECLINIC_FIREFOX")) and not chromium:
        pytest.skip("chromium is not on the PATH")
    with sync_playwright() as playwright:
        if firefox:
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
        else:
            yield playwright.chromium.launch(executable_path=chromium, args=QUIET_BROWSER)


@pytest.fixture
def tab(browser):
    """It fails the test on a script error, a dialog, a breach of the content policy or a request to another host."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith(("http://127.0.0.1:", "file:")) or faults.append(sent.url))
        yield page
    assert faults == []
