"""Practice's templates as questions in an instructor's guide."""

from lab.kit import View
from lab.kit.wire import encode

from .marking import mark, written_key
from .question import Number
from .topics import TEMPLATES

TAKES_VALUES = True


def templates() -> list[dict[str, object]]:
    """Each one, with its text at seed 0 as an example."""
    return [
        {"name": name, "topic": each.topic, "kind": each.kind, "example": each.question(0).text}
        for name, each in TEMPLATES.items()
    ]


def ask(template: str, seed: int) -> dict[str, object] | None:
    """What a student sees, which gives nothing away. None if there is no such template."""
    if template not in TEMPLATES:
        return None
    question = TEMPLATES[template].question(seed)
    answer = question.answer
    return {
        "text": question.text,
        "table": question.table,
        "options": [] if isinstance(answer, Number) else [option.text for option in answer],
        "several": TEMPLATES[template].kind == "MSQ",
        "within": answer.tolerance if isinstance(answer, Number) else 0,
        "rate": isinstance(answer, Number) and answer.form == "rate",
        "chart": encode(View([question.chart])) if question.chart else "",
    }


def judge(template: str, seed: int, response: str) -> dict[str, object]:
    """Right or not, with no negative marks. `problem` says why a response cannot be read."""
    question = TEMPLATES[template].question(seed)
    result = mark(TEMPLATES[template], question, response)
    return {
        "right": result.right,
        "problem": "" if result.tried else result.note,
        "note": result.note if result.tried else "",
        "key": written_key(question),
        "solution": question.solution,
    }
