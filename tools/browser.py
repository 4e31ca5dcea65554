"""How tests, benchmarks and screenshots start Chromium."""

import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def chromium_on_path() -> str | None:
    """None leaves Playwright to use its own."""
    return next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)


def firefox_on_path() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")
