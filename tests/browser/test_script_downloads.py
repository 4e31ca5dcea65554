"""Scripts and notebooks, run outside the page by following their own notes. They need the package registries."""

import ast
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.browser.python_panel import click, download, open_panel, write

# As in Colab. Python 3.14 has no wheel of it.
OLDEST_NUMPY = "numpy==2.1.*" if sys.version_info < (3, 14) else "numpy"


class Computer:
    """A Python with nothing installed, in a folder outside the checkout."""

    def __init__(self, folder):
        venv.create(folder / "env", symlinks=os.name != "nt")
        commands = sysconfig.get_path("scripts", "venv", {"base": folder / "env"})
        self.folder, self.python = folder, shutil.which("python", path=commands)

    def run(self, *command):
        options = {"cwd": self.folder, "env": os.environ | {"PYTHONPATH": "", "no_proxy": "127.0.0.1"}}
        done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def pip(self, line):
        pip, *arguments = shlex.split(line)
        self.run(sys.executable, "-m", pip, "--python", self.python, *arguments, "--no-compile")

    def follow(self, script):
        (line,) = re.findall(r"pip install .*", script.read_text("utf-8"))
        self.pip(line)
        return self.run(self.python, script)


def test_our_script_runs_in_an_empty_environment(visit, tmp_path):
    open_panel(visit.open("your-data?data=co2&view=sure&statistic=slope"))
    # Reading dates and drawing need the wheel's other dependencies.
    script = download(visit, "Download .py", tmp_path)
    with script.open("a") as file:
        file.write("import charset_normalizer, dateutil, plotly, python_calamine, resampling_lab.plots\n")
    printed = ast.literal_eval(Computer(tmp_path).follow(script))
    assert printed["se"] == pytest.approx(visit.readout("se"))


def test_a_notebook_and_the_other_libraries_scripts_run_on_colabs_numpy(visit, tmp_path):
    colab = Computer(tmp_path)
    colab.pip(f"pip install {OLDEST_NUMPY}")
    version = [colab.python, "-c", "import numpy; print(numpy.__version__)"]
    before = colab.run(*version)

    open_panel(visit.open("k-fold?k=5"))
    notebook = json.loads(download(visit, "Notebook", tmp_path).read_text("utf-8"))
    setup, *cells = [cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code"]
    (line,) = [line for line in setup.splitlines() if not line.startswith("#")]
    assert line.startswith("%pip install")
    # Colab cannot reach this site, so do as the cell says for that case.
    wheel = download(visit, "Library (.whl)", tmp_path, "link")
    assert f"write {wheel.name} in place of the address" in setup
    colab.pip(line[1:].replace(visit.base, ""))
    assert len(cells) > 1
    assert f"cv: {visit.readout('cv'):.4f}" in colab.run(colab.python, "-c", "\n".join(cells))

    open_panel(visit.open("bootstrap?statistic=correlation&n=5&seed=4&resample-seed=3"))
    click(visit, "SciPy")
    printed = colab.follow(download(visit, "Download .py", tmp_path))
    assert "nan" not in printed
    assert float(re.search(r"^se: (.*)", printed, re.M)[1]) == pytest.approx(visit.readout("se"))

    open_panel(visit.open("k-fold?k=5"))
    click(visit, "scikit-learn")
    script = download(visit, "Download .py", tmp_path)
    assert ".whl" not in script.read_text("utf-8")
    assert str(visit.readout("cv"))[:10] in colab.follow(script)
    assert colab.run(*version) == before


def test_only_the_labs_own_script_carries_the_link(visit, tmp_path):
    def saved():
        return [download(visit, name, tmp_path).read_text("utf-8") for name in ("Download .py", "Notebook")]

    open_panel(visit.open("k-fold?k=5"))
    write(visit, "import os, scipy.stats as st\nk = 5")
    visit.set("k", 4)
    for text in saved():
        assert "an edited script" in text
        assert "#/k-fold" not in text
        assert "scipy>=" in text
    click(visit, "Back to the lab’s script")
    for text in saved():
        assert "#/k-fold?k=4" in text
        assert "pc.k_fold(100, 4," in text
