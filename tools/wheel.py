"""Hatch's build hook: builds the site, and puts it in the wheel."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[misc]  # Hatch is installed only while pip builds.
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        # pip isolates a build through PYTHONPATH, which would hide pip from the build's own environment.
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        if subprocess.run([sys.executable, "build.py"], cwd=self.root, env=variables, check=False).returncode:
            sys.exit("The site could not be built. A built wheel installs without Node or a network.")
        build_data["force_include"][str(Path(self.root, "dist"))] = "resampling_lab/site"
