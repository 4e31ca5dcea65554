"""Serve Resampling Lab on this computer and open it, or export it for a static host."""

import argparse
import sys
import webbrowser
from pathlib import Path

from .export import export
from .serve import serve

SITE = Path(__file__).with_name("site")
# The browser keeps the site for offline use under its address, so it avoids ports that other tools use.
PORT = 8632


def main() -> None:
    parser = argparse.ArgumentParser("resampling-lab", description=__doc__)
    parser.add_argument(
        "--port", type=int, default=PORT, help=f"{PORT} by default; a free one if it is taken"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    exporting = parser.add_subparsers(dest="command").add_parser("export", help="write the site to a folder")
    exporting.add_argument("folder", type=Path, metavar="DIR")
    options = parser.parse_args()

    if not 0 <= options.port <= 65535:
        parser.error(f"a port is from 0 to 65535, not {options.port}")
    if not SITE.is_dir():
        sys.exit("This copy has no built site. In a checkout, run: python3 build.py serve")
    if not options.command:
        return serve(SITE, options.port, None if options.no_open else webbrowser.open)
    try:
        export(SITE, options.folder)
    except OSError as error:
        sys.exit(f"The site was not exported. {error}")
    print(f"Wrote the site to {options.folder}. Upload that folder to any static host.")


if __name__ == "__main__":
    main()
