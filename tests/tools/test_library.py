import csv
import os
import subprocess
import sys
from base64 import urlsafe_b64decode
from hashlib import sha256
from zipfile import ZipFile

from tools.library import write_library


def test_the_wheel_is_small_holds_no_date_and_lists_its_files(tmp_path):
    write_library(tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 550_000
    with ZipFile(wheel) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}
        *names, record = archive.namelist()
        *rows, last = csv.reader(archive.read(record).decode().splitlines())
        assert [row[0] for row in [*rows, last]] == [*names, record]
        for name, digest, size in rows:
            content = archive.read(name)
            assert urlsafe_b64decode(digest.removeprefix("sha256=") + "=") == sha256(content).digest()
            assert int(size) == len(content)


def test_a_script_draws_beside_a_students_own_lab_py(tmp_path):
    write_library(tmp_path)
    with ZipFile(*tmp_path.glob("*.whl")) as archive:
        archive.extractall(installed := tmp_path / "installed")
    assert {file.parent.name for file in installed.glob("*/__init__.py")} == {"pycore", "resampling_lab"}
    (tmp_path / "lab.py").write_text("HEIGHTS = [3, 4]")
    (tmp_path / "script.py").write_text(
        "import lab, plotly.graph_objects as go\n"
        "from resampling_lab.plots import Axis, line, show\n"
        "go.Figure.show = lambda figure: print(figure.layout.xaxis.range, figure.data[0].name)\n"
        "show(line('mine', [1, 2], lab.HEIGHTS, 'estimate'), x=Axis('x', 0, 5))"
    )
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(installed)}, "text": True}
    assert subprocess.check_output([sys.executable, "script.py"], **options) == "(0.0, 5.0) mine\n"
