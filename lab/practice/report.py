"""The Progress tab: each question's latest attempt, and the papers handed in."""

from lab.kit import Button, Phrase, Readout, View, note, table
from lab.kit.questions import Responses, progress_tools

from .attempts import attempt, papers_handed_in, practice_seeds, sitting
from .exam import FULL_MARKS
from .marking import in_marks
from .topics import TEMPLATES, TOPICS

PAPERS_SHOWN = 8


def report(responses: Responses) -> View:
    seeds = practice_seeds(responses)
    rows: list[list[Phrase]] = []
    tried = right = 0
    for topic in TOPICS:
        latest = [
            attempt("practice", seeds[template.name][0], template, responses).mark
            if seeds[template.name]
            else None
            for template in topic.templates
        ]
        rights = [bool(mark and mark.right) for mark in latest]
        answered = sum(bool(mark and mark.tried) for mark in latest)
        # Go on from the first question whose latest answer is not right.
        onward = {"mode": "practice", "topic": topic.name, "question": 1 + rights.index(min(rights))}
        rows.append([Button(topic.title, onward), f"{answered} of {len(latest)}", str(sum(rights))])
        tried, right = tried + answered, right + sum(rights)

    papers: list[list[Phrase]] = []
    for seed in papers_handed_in(responses)[:PAPERS_SHOWN]:
        marks = in_marks(sum(each.mark.thirds for each in sitting(seed, responses)))
        opener = Button(f"Paper {seed}", {"mode": "exam", "seed": seed, "question": 1})
        papers.append([opener, f"{marks} of {FULL_MARKS}"])
    exams = table("exams", "Your latest exams", "The marks of each paper.", ["Paper", "Marks"], papers)
    return View(
        [
            table(
                "topics", "Your latest answers", "The count in each topic.", ["Topic", "Tried", "Right"], rows
            ),
            progress_tools("Kept in this browser, and nowhere else"),
            exams if papers else note("exams", exams["title"], ["You have not handed in a paper yet."]),
        ],
        [Readout("tried", f"Tried, of {len(TEMPLATES)}", tried), Readout("right", "Right", right, "second")],
        layout=["topics tools", "topics exams"],
        heights=[0, 1],
        widths=[4, 3],
    )
