"""Whatever the bytes, the reader gives a sound table or a sentence, in bounded time and memory."""

import io
import time
import tracemalloc
import zipfile

import numpy as np
import pytest
from openpyxl import Workbook

import pycore as pc

PIECES = [
    *",,,;;\t\n\n\n\r\"' .-+()%$€/:|_eE0011259\0\1é１²",
    *[
        "NA",
        "1,200",
        "1.5",
        "2024-01-31",
        "03/04/2024",
        "31 Jan 24",
        " 25:61",
        "T10:00Z",
        "Total",
        "sep=",
        "x",
    ],
    *["\ufeff", "1e999", "0000-00-00", "<b>", "\u2028", "\u00a0"],
]
CLEAN = b"name,day,x,y\n" + b'Ann,2024-01-31 10:00,1.5,"1,200.5"\nBo,3 Feb 2024,-2e3,7\n' * 4


def check(file):
    try:
        table = pc.read_table(file)
    except pc.InputError as refusal:
        message = str(refusal)
    else:
        assert len(table) == len(table.first_copies()) > 0
        for name in table:
            assert name
            assert len(table[name]) == len(table)
            assert not np.isinf(table.numbers(name)).any()
        return
    assert message.endswith(".")


def soup(rng, most):
    return "".join(PIECES[i] for i in rng.integers(0, len(PIECES), rng.integers(0, most)))


def damage(rng, file):
    for _ in range(rng.integers(1, 5)):
        at = rng.integers(0, len(file) + 1)
        file = file[:at] + (soup(rng, 3).encode() if rng.random() < 0.9 else rng.bytes(2)) + file[at + 1 :]
    return file


@pytest.mark.parametrize("seed", range(3))
def test_random_and_damaged_text(seed):
    rng = np.random.default_rng(seed)
    for _ in range(100):
        check(soup(rng, 40).encode())
        check(damage(rng, CLEAN))
        check("\n".join(f'"{soup(rng, 4)}"\t{soup(rng, 3)}' for _ in range(3)).encode())
        check(rng.bytes(rng.integers(0, 30)))


def test_damaged_workbooks():
    book = Workbook()
    for row in (["x", "y"], [1, 2.5], [3, 4.5]):
        book.active.append(row)
    book.save(out := io.BytesIO())
    rng = np.random.default_rng(0)
    for _ in range(40):
        file = bytearray(out.getvalue())
        file[rng.integers(4, len(file))] ^= 255
        check(bytes(file))

    # Damage inside a sound archive gets past its checksums, to the workbook reader.
    sound = zipfile.ZipFile(out)
    for _ in range(150):
        victim = rng.choice(["xl/worksheets/sheet1.xml"] * 4 + sound.namelist())
        with zipfile.ZipFile(repacked := io.BytesIO(), "w") as archive:
            for name in sound.namelist():
                archive.writestr(name, damage(rng, sound.read(name)) if name == victim else sound.read(name))
        check(repacked.getvalue())


@pytest.mark.parametrize("piece", ["1", "1,", "1 ", "1.", " ", '"', "(", ",", "\n", "x,", "jan ", "1,11"])
def test_long_repeats_stay_within_caps_on_time_and_memory(piece):
    check(CLEAN)  # so that imports are not counted
    tracemalloc.start()
    started = time.process_time()
    check(f"x\ty\n1\t{piece * 25_000}!\n2\t3\n".encode())
    check((piece * 25_000).encode())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    # Far above what linear work needs, and far below quadratic.
    assert time.process_time() - started < 10
    assert peak < 30e6
