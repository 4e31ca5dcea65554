"""Practice by topic, and a ten-question exam."""

from lab.kit import Readout, View, counted
from lab.kit.questions import Action

from .attempts import Attempt, attempt, handed_in_key, sitting
from .exam import FULL_MARKS
from .marking import in_marks
from .report import report
from .settings import Settings
from .sheet import sheet
from .topics import TOPICS


def view(s: Settings) -> View:
    if s.mode == "progress":
        return report(s.progress)
    if s.mode == "practice":
        return practice(s)
    return marked_exam(s) if handed_in_key(s.seed) in s.progress else exam(s)


def practice(s: Settings) -> View:
    place = [topic.name for topic in TOPICS].index(s.topic)
    attempts = [attempt("practice", s.seed, template, s.progress) for template in TOPICS[place].templates]
    number = min(s.question, len(attempts))
    current = attempts[number - 1]
    tried = current.mark.tried
    if number < len(attempts):
        onward = Action("Next" if tried else "Skip", {"question": number + 1}, primary=tried)
    else:
        following = TOPICS[(place + 1) % len(TOPICS)].name
        onward = Action("Next topic", {"topic": following, "question": 1}, primary=tried)
    again = [
        Action("Try another version", {"seed": (s.seed + 1) % 2**32}),
        Action("Clear answer", record={current.key: None}),
    ]
    return sheet(
        attempts,
        number,
        exam=False,
        revealed=tried,
        actions=[onward, *again] if tried else [onward],
        readouts=[],
    )


def next_question(number: int, attempts: list[Attempt]) -> list[Action]:
    return [Action("Next", {"question": number + 1}, primary=True)] if number < len(attempts) else []


def exam(s: Settings) -> View:
    attempts = sitting(s.seed, s.progress)
    answered = sum(each.mark.tried for each in attempts)
    unreadable = [str(n) for n, each in enumerate(attempts, 1) if each.response and not each.mark.tried]
    hand_in = Action(
        "Hand in the paper",
        {"question": 1},
        {handed_in_key(s.seed): "handed in"},
        confirm=f"You have answered {answered} of {len(attempts)}. After this you cannot change them.",
    )
    return sheet(
        attempts,
        s.question,
        exam=True,
        revealed=False,
        actions=[*next_question(s.question, attempts), hand_in],
        readouts=[Readout("answered", f"Answered, of {len(attempts)}", answered)],
        caption=f"These answers cannot be read, and would count as blank: question {', '.join(unreadable)}."
        if unreadable
        else f"Paper {s.seed} is worth {FULL_MARKS} marks. Answer in any order. A blank costs nothing.",
    )


def marked_exam(s: Settings) -> View:
    attempts = sitting(s.seed, s.progress)
    marks = [each.mark for each in attempts]
    total, lost = sum(mark.thirds for mark in marks), -sum(min(mark.thirds, 0) for mark in marks)
    right, tried = sum(mark.right for mark in marks), sum(mark.tried for mark in marks)
    forget = dict.fromkeys([handed_in_key(s.seed), *(each.key for each in attempts)])
    penalty = f", less {in_marks(lost)} for wrong single choices" if lost else ""
    return sheet(
        attempts,
        s.question,
        exam=True,
        revealed=True,
        actions=[
            *next_question(s.question, attempts),
            Action("Sit another paper", {"seed": (s.seed + 1) % 2**32, "question": 1}),
            Action(
                "Erase and resit", {"question": 1}, forget, confirm="This erases your answers to this paper."
            ),
        ],
        readouts=[
            Readout("marks", f"Marks, of {FULL_MARKS}", total / 3, "estimate", digits=2),
            Readout("right", "Right", right, "second"),
            Readout("wrong", "Wrong", tried - right, "wrong"),
            Readout("blank", "Blank", len(marks) - tried),
            Readout("lost", "Negative marks", -lost / 3, digits=2),
        ],
        caption=f"You scored {in_marks(total)} of {FULL_MARKS}: {counted((total + lost) // 3, 'mark')} for "
        f"{counted(right, 'right answer')}{penalty}. Each question now shows its solution.",
    )
