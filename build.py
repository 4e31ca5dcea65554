"""Build, serve, test or benchmark Resampling Lab. Each command installs what it needs."""

import argparse
import sys


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Resampling Lab needs Python 3.11 or newer: install it from python.org.")
    from resampling_lab import serve
    from tools import checks, commands, install, paths, site

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs="?", default="build", choices=["build", "serve", "test", "bench"])
    parser.add_argument("names", nargs="*", help="the checks or benchmarks to run; by default, all")
    parser.add_argument(
        "--only", nargs="+", default=[], metavar="LAB", help="store only these labs' and guides' views"
    )
    parser.add_argument("--port", type=int, default=8000)
    options = parser.parse_args()

    if options.command == "test":
        return checks.run_checks(options.names)
    site.build(options.only)
    if options.command == "serve":
        serve.serve(paths.DIST, options.port)
    elif options.command == "bench":
        install.test_tools()
        commands.run(paths.PYTHON, "-m", "benchmarks", *options.names)


if __name__ == "__main__":
    main()
