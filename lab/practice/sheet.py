"""One question on screen, with its chart and its solution: what practice and the exam share."""

from collections.abc import Sequence

from lab.kit import Link, Phrase, Readout, View, counted, note
from lab.kit.questions import Action, Offer, Responses, Stop, Timer, question

from .attempts import Attempt
from .marking import in_marks, written_key
from .question import Number, fixed
from .sittings import Sitting
from .topic import Template

KINDS = {"MCQ": "single choice", "MSQ": "multiple select", "NAT": "numeric"}


def stop(number: int, current: int, attempt: Attempt, marked: bool) -> Stop:
    values, here = {"question": number}, number == current
    if not attempt.mark.tried:
        return Stop(values, here, "not answered")
    if not marked:
        return Stop(values, here, "answered", "●", "training")
    if attempt.mark.right:
        return Stop(values, here, "right", "✓", "second")
    return Stop(values, here, "wrong", "✗", "wrong")


def hint(template: Template, answer: object) -> str:
    if isinstance(answer, Number):
        if answer.form == "count":
            return "Give an exact whole number. No negative marks."
        forms = (
            "a decimal, a fraction or a percentage" if answer.form == "rate" else "a decimal or a fraction"
        )
        return (
            f"Your answer must be within ±{fixed(answer.tolerance, answer.places)}, as {forms}. No negative "
            "marks."
        )
    if template.kind == "MSQ":
        return "Choose all that apply. No partial credit, and no negative marks."
    return f"Choose one. A wrong answer loses {in_marks(template.marks)} of a mark."


def feedback(attempt: Attempt) -> str:
    result = attempt.mark
    if result.right:
        return f"Right: +{counted(attempt.template.marks, 'mark')}."
    verdict = "Wrong" if result.tried else "Not answered"
    marks = f"{in_marks(result.thirds)} of a mark" if result.thirds else "no marks"
    return f"{verdict}: {marks}. {result.note} The answer is {written_key(attempt.question)}."


def sheet(
    attempts: Sequence[Attempt],
    number: int,
    responses: Responses,
    *,
    revealed: bool,
    actions: Sequence[Action],
    sat: Sitting | None = None,  # in an exam
    readouts: Sequence[Readout] = (),
    caption: str = "",
    timer: Timer | None = None,
) -> View:
    """Until it is `revealed`, nothing that gives the answer away is sent to the page."""
    attempt, exam = attempts[number - 1], sat is not None
    template, posed = attempt.template, attempt.question
    options = [] if isinstance(posed.answer, Number) else posed.answer
    unreadable = "" if attempt.mark.tried else attempt.mark.note
    worth = f"{KINDS[template.kind]} ({template.kind}), {counted(template.marks, 'mark')}"
    form = question(
        f"{f'{sat.title}, question {number}' if sat else template.topic}: {worth}",
        posed.text,
        attempt.key,
        responses,
        options=[Offer(o.text, o.right, o.why) if revealed else Offer(o.text) for o in options],
        several=template.kind == "MSQ",
        table=posed.table,
        hint=hint(template, posed.answer),
        submit="" if exam else "Check",
        locked=revealed,
        feedback=feedback(attempt) if revealed else unreadable,
        feedback_role=("second" if attempt.mark.right else "wrong") if revealed else None,
        stops=[stop(n, number, each, revealed or not exam) for n, each in enumerate(attempts, 1)],
        actions=actions,
        guard=sat.key if sat else "",
        values={"sitting": sat.key} if sat else {},
        timer=timer,
    )
    paragraphs: list[Phrase] = [f"It appears when you {'hand in the paper' if exam else 'check an answer'}."]
    if revealed:
        paragraphs = [*posed.solution.splitlines(), Link("See it in the lab", posed.link)]
    solution = note("solution", "Worked solution", paragraphs, spoiler=revealed)
    figures, layout = [form, solution], ["question solution"]
    if posed.chart:
        figures, layout = [posed.chart, form, solution], ["question chart", "question solution"]
    return View(
        figures, readouts, caption, layout, heights=[1, 0], widths=[6, 5], limits={"question": len(attempts)}
    )
