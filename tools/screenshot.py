"""Screenshots of the built site, on a laptop and a phone: python -m tools.screenshot OUT 'k-fold?k=5' ..."""

import argparse
import re
from pathlib import Path
from threading import Thread

from playwright.sync_api import ViewportSize, sync_playwright

from resampling_lab.serve import host

from .browser import QUIET, chromium_on_path
from .paths import DIST

SCREENS: dict[str, ViewportSize] = {
    "laptop": {"width": 1366, "height": 768},
    "phone": {"width": 390, "height": 844},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("links", nargs="+")
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=list(SCREENS))
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--whole", action="store_true", help="the whole page, not just the first screen")
    options = parser.parse_args()

    server = host(DIST)
    Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_on_path(), args=QUIET)
        page = browser.new_page(color_scheme="dark" if options.dark else "light", service_workers="block")
        page.on("console", lambda message: print(message.text))
        page.on("pageerror", print)
        for link in options.links:
            page.goto(f"http://127.0.0.1:{server.server_port}/#/{link}")
            for screen in options.screens:
                page.set_viewport_size(SCREENS[screen])
                page.wait_for_timeout(300)
                page.wait_for_selector("main:is([data-state=ready], [data-state=error])", timeout=180_000)
                page.wait_for_timeout(400)
                file = options.out / f"{re.sub(r'[^a-zA-Z0-9.]+', '-', link) or 'home'}-{screen}.png"
                page.screenshot(path=file, full_page=options.whole)
                print(file)


if __name__ == "__main__":
    main()
