import pytest

from resampling_lab.export import RECORD, export


def make(folder, **files):
    for name, text in files.items():
        (file := folder / name.replace("__", "/")).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    return folder


def contents(folder):
    files = [file for file in folder.rglob("*") if file.is_file() and file.name != RECORD]
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def test_a_second_export_replaces_its_own_files_and_keeps_the_rest(tmp_path):
    out = tmp_path / "new" / "site"
    export(make(tmp_path / "1", index="1", assets__old="1"), out)
    make(out, CNAME="mine", assets__logo="mine")
    export(make(tmp_path / "2", index="2", assets__new="2"), out)
    assert contents(out) == {"index": "2", "assets/new": "2", "CNAME": "mine", "assets/logo": "mine"}


def test_an_empty_folder_will_do(tmp_path):
    (tmp_path / "out").mkdir()
    export(make(tmp_path / "site", index="1"), tmp_path / "out")
    assert contents(tmp_path / "out") == {"index": "1"}


def test_a_folder_that_it_did_not_make_is_left_alone(tmp_path):
    out = make(tmp_path / "out", thesis="mine")
    with pytest.raises(FileExistsError, match="new or empty folder"):
        export(make(tmp_path / "site", index="1"), out)
    assert [file.name for file in out.iterdir()] == ["thesis"]


def test_an_added_file_is_not_overwritten_by_a_later_release(tmp_path):
    export(make(tmp_path / "site", index="1"), out := tmp_path / "out")
    make(out, notes="mine")
    with pytest.raises(FileExistsError, match="notes"):
        export(make(tmp_path / "site", index="2", notes="2"), out)
    assert contents(out) == {"index": "1", "notes": "mine"}


def test_the_record_cannot_reach_outside_the_folder(tmp_path):
    make(tmp_path, thesis="mine")
    export(make(tmp_path / "site", index="1"), make(tmp_path / "out", **{RECORD: "../thesis"}))
    assert (tmp_path / "thesis").exists()
