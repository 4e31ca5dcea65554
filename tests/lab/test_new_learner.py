"""The manual's learner, added as one file and one entry to a copy of the project, works in every lab."""

import re
import shutil
import subprocess
import sys

from tools.paths import ROOT

USE_IT = """
from pathlib import Path
from lab.kit.session import final_view, lab_module

quick = {"bias-variance": {"sets": 2}, "k-fold": {"n": 20}, "your-data": {}}
for file in sorted(Path("lab").glob("*/lesson.md")):
    lab = file.parent.name.replace("_", "-")
    Settings = lab_module(lab, "settings").Settings
    chosen = {
        name: "median"
        for name, setting in Settings.declared().items()
        if "median" in dict(setting.schema.get("options", [])) and "knn" in dict(setting.schema["options"])
    }
    chosen = dict(list(chosen.items())[:1]) | quick.get(lab, {})
    if lab == "your-data":
        chosen = {"view": "model", "data": "mtcars", "learners": ["median"]}
    view = final_view(lab, **chosen)
    if chosen:
        script = lab_module(lab, "script").script(Settings(**chosen))
        assert ("'median'" if lab == "your-data" else "KnnMedian(") in script
        assert any(readout.value for readout in view.readouts), lab
        exec(script, {})
        print("offered in", lab)
"""


def test_a_new_learner_is_one_file_and_an_entry_for_the_labs_and_for_tables(tmp_path):
    for package in "pycore", "lab", "resampling_lab":
        shutil.copytree(ROOT / package, tmp_path / package)
    manual = (ROOT / "docs/library/writing-a-learner.md").read_text("utf-8")
    learner, *entries = re.findall(r"```py\w*\n(.*?)```", manual, re.DOTALL)
    (tmp_path / "pycore/learners/knn_median.py").write_text(learner.partition("\nassert")[0], "utf-8")
    for path, entry in zip(
        ["lab/kit/families.py", "pycore/analysis/which_model/candidates.py"], entries, strict=True
    ):
        with (tmp_path / path).open("a", encoding="utf-8") as families:
            families.write("from pycore.learners.knn_median import KnnMedian\nFAMILIES |= {" + entry + "}\n")

    run = subprocess.run([sys.executable, "-c", USE_IT], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    offered = set(re.findall(r"offered in (\S+)", run.stdout))
    assert offered >= {"overfitting", "bias-variance", "learning-curves", "k-fold", "your-data"}
