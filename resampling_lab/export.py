"""Copies the site to a folder, touching nothing there that an earlier export did not write."""

import shutil
from pathlib import Path

# Lists the files that were exported.
RECORD = ".resampling-lab"


def _files(folder: Path) -> set[str]:
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def export(site: Path, folder: Path) -> None:
    """`folder` is new, empty or an earlier export. Files added to that, such as CNAME, are kept."""
    record, new = folder / RECORD, _files(site)
    if folder.exists() and any(folder.iterdir()) and not record.is_file():
        raise FileExistsError(
            f"{folder} has files that this command did not write: name a new or empty folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    present = _files(folder)
    old = present & set(record.read_text("utf-8").splitlines()) if record.exists() else set()
    if theirs := (present - old) & new:
        raise FileExistsError(f"{folder / min(theirs)} was not written by this command: move it away first.")

    # Recorded first, so that an export that is cut short can be run again.
    record.write_text("\n".join(sorted(old | new)), "utf-8")
    # The folder may be live, so the pages that name the assets come after them.
    for name in sorted(new, key=lambda name: ("/" not in name, name)):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    for name in old - new:
        (folder / name).unlink()
    record.write_text("\n".join(sorted(new)), "utf-8")
