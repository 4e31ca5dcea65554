"""A made-up class's hand-ins, for timing and testing `#/mark` without sitting the homework for each student."""

import json
import subprocess
from collections.abc import Mapping
from functools import cache
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from tools.commands import node_tool
from tools.paths import ROOT

BLANK_HAND_IN = """
import { readFileSync } from "node:fs";
import { parseGuide } from "./static/guide/parse.js";
import { writeHandIn } from "./static/homework/hand-in.js";
console.log(writeHandIn(parseGuide(readFileSync(0, "utf8")), "", {}).text);
"""

Responses = Mapping[str, str | tuple[str, Mapping[str, str]]]


@cache
def blank_hand_in(master: str) -> bytes:
    command = [node_tool("node"), "--input-type=module", "--eval", BLANK_HAND_IN]
    return subprocess.check_output(command, input=master.encode(), cwd=ROOT)


def hand_in(master: str, id: str, responses: Responses, **changes: object) -> str:
    """`responses` has, by the step's key, the answer alone or the answer and the controls."""
    pairs = {key: (each, {}) if isinstance(each, str) else each for key, each in responses.items()}
    given = {key: {"answer": answer, "settings": settings} for key, (answer, settings) in pairs.items()}
    return json.dumps(json.loads(blank_hand_in(master)) | {"id": id, "responses": given} | changes)


def zipped(files: Mapping[str, str | bytes]) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def in_moodle(name: str, number: int, file: str = "hand-in.txt") -> str:
    return f"{name}_{number}_assignsubmission_file/{file}"
