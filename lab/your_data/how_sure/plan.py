"""From the settings and the table to the keywords of `pc.estimate`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

import pycore as pc
from lab.kit import Picked, stage
from pycore.analysis.columns import MOST_CATEGORIES, baseline_first, describe
from pycore.analysis.how_sure.analysis import Analysis, Asked
from pycore.analysis.how_sure.categories import outcomes
from pycore.analysis.how_sure.pairs import find_id
from pycore.analysis.how_sure.question import Question, holds_groups
from pycore.analysis.how_sure.sample import sample_for

from ..ask import Others, ask_for
from ..columns import Picks, as_options
from ..examples import EXAMPLES
from ..rows import offer_rows, row_keywords
from ..settings import Settings

# For an example: the column, a second one, and a column of categories.
USUAL_COLUMNS = {
    "mtcars": ["mpg", "wt", "am"],
    "penguins": ["body_mass_g", "flipper_length_mm", "sex"],
    "co2": ["co2", "date", "month"],
    "auto": ["mpg", "weight", "origin"],
    "sleep": ["drug_2", "drug_1"],
    "nile": ["flow", "year"],
}
CATEGORIES = f"a column of 2 to {MOST_CATEGORIES} categories"
# Text with more values than this is seldom an answer to count. Choosing the statistic still offers it.
FEW_ANSWERS = 10


@dataclass(frozen=True)
class Plan:
    table: pc.Table
    statistic: str
    keywords: tuple[tuple[str, Any], ...]  # led by `of`


@stage
def analysis_for(plan: Plan) -> Analysis:
    keywords = dict(plan.keywords)
    return Analysis(plan.table, plan.statistic, keywords.pop("of"), cast(Asked, keywords))


def make_plan(s: Settings, table: pc.Table, example: str, picks: Picks) -> Plan:
    usual = USUAL_COLUMNS.get(example) or ([EXAMPLES[example].target] if example else [])
    if (
        s.question == "pairs" and example != "sleep"
    ):  # In the others, the second column measures something else.
        usual = usual[:1]
    asker = _Asker(s, table, usual, picks)
    keywords = {"one": asker.one, "two": asker.two, "pairs": asker.pairs, "relation": asker.relation}[
        s.question
    ]()
    # A link's `cluster` holds until the reader says something else about the rows.
    cluster = None if s.rows or not s.cluster else s.cluster[0]
    group = cluster if cluster in table.columns else ""
    rows = row_keywords(
        s, table, asker.named, picks, rows="independent" if cluster == "" else "", group=group
    )
    keywords |= {name: value for name, value in rows.items() if value not in (None, "auto")}
    if group and s.group:
        keywords["group"] = picks.one("group", dict(picks["group"].options), s.group)
    plan = Plan(table, s.statistic, tuple(keywords.items()))
    offer_rows(analysis_for(plan).design.structure, table, asker.named, picks)
    return plan


class _Asker:
    """Settles each column in turn, and raises `Unanswered` at the first that it would have to guess."""

    def __init__(self, s: Settings, table: pc.Table, usual: Sequence[str], picks: Picks) -> None:
        self.s, self.table, self.usual, self.picks = s, table, usual, picks
        self.known, self.named = describe(table), list[str]()
        self.numbers = [name for name, each in self.known.items() if each.kind == "number" and each.distinct]
        self.factors = [name for name, each in self.known.items() if each.is_categorical]
        # An outcome that never happened still has a proportion.
        self.answers = [
            n
            for n, each in self.known.items()
            if n in self.factors or (each.distinct == 1 and each.kind != "date")
        ]

    def one(self) -> dict[str, Any]:
        s = self.s
        if s.statistic == "proportion":
            of = self._ask(
                "factor", "The proportion of what?", self.answers, s.factor, self.usual[2:], CATEGORIES
            )
            return {"of": of, "category": self._counted("category", of, s.category)}
        shares = {name: {"statistic": "proportion", "factor": [name]} for name in self._yes_or_no()}
        of = self._column("Which column do you want to know about?", shares if s.statistic == "mean" else {})
        return {"of": of, "q": s.q} if s.statistic == "quantile" else {"of": of}

    def two(self) -> dict[str, Any]:
        s = self.s
        if s.statistic == "proportion-difference":
            of = self._ask("column", "Which column has the outcome?", self.answers, s.column, (), CATEGORIES)
            keywords = {"of": of, "category": self._counted("outcome", of, s.outcome)}
        else:
            groups = {name for name in self.factors if self.known[name].distinct <= FEW_ANSWERS}
            shares = {
                name: {"statistic": "proportion-difference", "column": [name]}
                for name in self._yes_or_no()
                if s.statistic == "mean-difference" and groups - {name} and (name,) != s.factor
            }
            keywords = {"of": self._column("Which column has the outcome that you want to compare?", shares)}
        by = self._ask(
            "factor",
            "Which column says what group a row is in?",
            self.factors,
            s.factor,
            self.usual[2:],
            CATEGORIES,
        )
        return keywords | {"by": by, "compare": self._compared(by)}

    def pairs(self) -> dict[str, Any]:
        s, of = self.s, self._column("Which column has the measurement, such as “after”?")
        options = [name for name in self.known if name in self.numbers or name in self.factors]
        question = "Which column has the other measurement, such as “before”, or says which one each row is?"
        other = self._ask(
            "other-column", question, options, s.other_column, self.usual[1:], "a second column"
        )
        if not holds_groups(self.table, other, of):
            return {"of": of, "against": other}
        compare = self._compared(other)
        found = [_matching_column(self.table, of, other, compare)]
        question = "Which column says whose measurement each row is?"
        id = self._ask("pair-id", question, list(self.known), s.pair_id, found, "a column of IDs")
        return {"of": of, "by": other, "compare": compare, "id": id}

    def relation(self) -> dict[str, Any]:
        s, of = self.s, self._column("Which column is the outcome, y?")
        options = [name for name, each in self.known.items() if each.kind != "text" and each.distinct]
        if s.statistic != "coefficients":
            options = self.numbers if s.statistic == "alpha" else options
            question, needs = f"Which column might “{of}” depend on?", "a second column of numbers"
            return {
                "of": of,
                "against": self._ask(
                    "other-column", question, options, s.other_column, self.usual[1:], needs
                ),
            }
        options = [name for name in self.known if name != of and (name in options or name in self.factors)]
        # The readouts are the first coefficient's, and a date is usually there only to allow for a trend.
        options.sort(key=lambda name: self.known[name].kind == "date")
        usual = [*(s.other_column or ()), *self.usual[1:]]
        if not (terms := self.picks.many("terms", as_options(options), s.terms, usual)):
            question = f"Which column might “{of}” depend on? You can add more afterwards."
            terms = (self._ask("terms", question, options, (), (), "a second column"),)
            self.picks["terms"] = Picked(list(as_options(options).items()), terms)
        self.named += terms
        return {"of": of, "against": terms}

    def _ask(
        self,
        setting: str,
        question: str,
        options: Sequence[str],
        chosen: Sequence[str] | None,
        usual: Sequence[str],
        needs: str,
        others: Others | None = None,
    ) -> str:
        left = [name for name in options if name not in self.named]
        self.named.append(
            ask_for(self.picks, setting, question, left, chosen, usual, needs=needs, others=others)
        )
        return self.named[-1]

    def _column(self, question: str, others: Others | None = None) -> str:
        return self._ask(
            "column", question, self.numbers, self.s.column, self.usual, "a column of numbers", others
        )

    def _yes_or_no(self) -> list[str]:
        """Text with a few answers, which has a proportion in place of a mean."""
        return [
            name
            for name, each in self.known.items()
            if each.kind == "text"
            and 2 <= each.distinct <= min(FEW_ANSWERS, len(self.table) - each.missing - 1)
        ]

    def _counted(self, setting: str, column: str, chosen: Sequence[str] | None) -> str:
        names = outcomes(self.table, [column])
        return self._category(setting, f"Which “{column}” do you want to count?", column, names, chosen)

    def _compared(self, by: str) -> tuple[str, str]:
        names = baseline_first(self.table, by)
        question = f"“{by}” has {len(names)} categories, and two are compared. Which is the first?"
        first = self._category("category", question, by, names, self.s.category)
        rest = [name for name in names if name != first]
        question, usual = f"“{first}” minus which other “{by}”?", rest if self.usual else ()
        return first, ask_for(
            self.picks,
            "other-category",
            question,
            rest,
            self.s.other_category,
            usual,
            needs="a second category",
            within=by,
        )

    def _category(
        self, setting: str, question: str, column: str, names: Sequence[str], chosen: Sequence[str] | None
    ) -> str:
        """Of two, the second. Among more, only an example has a usual one."""
        usual = names[1:] if len(names) == 2 or self.usual else ()
        return ask_for(self.picks, setting, question, names, chosen, usual, within=column)


@stage
def _matching_column(table: pc.Table, of: str, by: str, compare: tuple[str, str]) -> str:
    return find_id(sample_for(table, Question("two", "mean", of, by=by), None, compare))
