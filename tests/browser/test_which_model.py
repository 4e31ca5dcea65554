import numpy as np

from tests.browser.your_data import give


def test_a_repeated_id_is_one_click_from_grouped_folds(visit):
    dose, noise = np.random.default_rng(0).normal(size=(2, 40))
    rows = "".join(f"p{i // 4},{dose[i]},{dose[i] + noise[i]}\n" for i in range(40))
    give(visit.open("your-data?view=model"), "visits.csv", f"patient_id,dose,y\n{rows}".encode())
    assert "folds grouped by “patient_id”" in visit.press("Split by group").text(".sentence")
