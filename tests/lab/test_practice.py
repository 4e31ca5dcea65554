import pytest

from lab.kit.session import final_view
from lab.kit.wire import encode
from lab.practice.attempts import sitting
from lab.practice.marking import right_letters
from lab.practice.question import Number
from lab.practice.topics import TEMPLATES, TOPICS


def key_of(question):
    return str(question.answer) if isinstance(question.answer, Number) else right_letters(question.answer)


def shown(**settings):
    view = final_view("practice", **settings)
    return {figure["id"]: figure for figure in view.figures}, {r.name: r.value for r in view.readouts}


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.name)
def test_a_solution_reaches_the_page_only_after_an_attempt(topic):
    for number, template in enumerate(topic.templates, 1):
        question, settings = template.question(4), {"topic": topic.name, "question": number, "seed": 4}
        before, _ = shown(**settings)
        assert before["question"]["text"] == question.text
        assert question.solution.splitlines()[0] not in before["solution"]["paragraphs"]
        assert all(offer.right is None and not offer.why for offer in before["question"]["options"])
        after, _ = shown(**settings, progress={before["question"]["key"]: key_of(question)})
        assert after["question"]["feedback"].startswith("Right")
        assert after["solution"]["paragraphs"][-1].address == question.link
        assert all(offer.why for offer in after["question"]["options"])


@pytest.mark.parametrize("seed", range(8))
def test_a_perfect_paper_gets_17_and_only_once_handed_in(seed):
    progress = {each.key: key_of(each.question) for each in sitting(seed, {})}
    figures, readouts = shown(mode="exam", seed=seed, progress=progress)
    assert readouts == {"answered": 10}
    assert {stop.state for stop in figures["question"]["stops"]} == {"answered"}
    _, readouts = shown(mode="exam", seed=seed, progress=progress | {f"exam/{seed}": "handed in"})
    assert readouts == {"marks": 17, "right": 10, "wrong": 0, "blank": 0, "lost": 0}


def test_an_unreadable_exam_answer_is_pointed_out_before_handing_in():
    view = final_view("practice", mode="exam", progress={sitting(0, {})[2].key: "about ten"})
    assert "question 3" in view.caption


def test_progress_counts_the_latest_attempt_at_each_question():
    right = key_of(TEMPLATES["loocv-fits"].question(1))
    attempts = [("practice/1/loocv-fits", right), ("practice/2/loocv-fits", "1")]
    assert shown(mode="progress", progress=dict(attempts))[1] == {"tried": 1, "right": 0}
    assert shown(mode="progress", progress=dict(attempts[::-1]))[1] == {"tried": 1, "right": 1}


def test_responses_to_unknown_questions_are_ignored():
    progress = dict.fromkeys(["practice/0/gone", "practice/x/loocv-fits", "exam/-1", "other/1"], "<b>")
    assert encode(final_view("practice", mode="progress", progress=progress)) == encode(
        final_view("practice", mode="progress")
    )
