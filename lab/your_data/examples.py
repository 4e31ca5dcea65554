"""The bundled tables on offer, each with the question that it suits."""

from collections.abc import Mapping
from typing import NamedTuple


class Example(NamedTuple):
    label: str
    target: str  # the column that the data set is known for
    kind: str  # of question
    question: str
    settings: Mapping[str, object]  # those that ask it


EXAMPLES = {
    "mtcars": Example("Cars", "mpg", "Predict a number", "How much fuel does a car use?", {"view": "model"}),
    "breast-cancer": Example(
        "Breast cancer", "diagnosis", "Predict a class", "Is a tumour benign or malignant?", {"view": "model"}
    ),
    "co2": Example(
        "Carbon dioxide", "co2", "Forecast", "How much carbon dioxide will be in the air?", {"view": "model"}
    ),
    "diabetes": Example(
        "Diabetes",
        "progression",
        "One group",
        "What is these patients' mean body mass index?",
        {"view": "sure", "ask": "one", "column": ["bmi"]},
    ),
    "penguins": Example(
        "Penguins",
        "species",
        "Two groups",
        "Do male penguins weigh more than female ones?",
        {"view": "sure", "ask": "two", "column": ["body_mass_g"], "factor": ["sex"]},
    ),
    "sleep": Example(
        "Sleep",
        "drug_2",
        "Pairs",
        "Which of two drugs gives a patient more sleep?",
        {"view": "sure", "ask": "pairs", "column": ["drug_2"], "other-column": ["drug_1"]},
    ),
    "auto": Example(
        "More cars (Auto)",
        "mpg",
        "A relation",
        "Do heavier cars use more fuel?",
        {"view": "sure", "ask": "relation", "column": ["mpg"], "other-column": ["weight"]},
    ),
    "nile": Example(
        "The Nile",
        "flow",
        "A series in time",
        "Has the Nile's yearly flow fallen?",
        {
            "view": "sure",
            "ask": "relation",
            "statistic": "slope",
            "column": ["flow"],
            "other-column": ["year"],
        },
    ),
}
