"""The student commits first. Only then does the experiment run."""

from collections.abc import Callable
from functools import partial

from lab.kit import Link, Phrase, View, Views, long_stage, note
from lab.kit.questions import Action, Offer, Stop, question

from .claim import VERDICTS, Claim, Evidence, Run
from .settings import CLAIMS, Settings

RULE = (
    "The verdict is true if the claim holds in every case tried, false if in none, and otherwise it depends."
)


@long_stage
def experiment(claim: Claim, seed: int) -> Run:
    return claim.run(seed)


def key(claim: Claim) -> str:
    return f"claims/{claim.name}"


def stop(claim: Claim, current: Claim, s: Settings) -> Stop:
    state, sign = ("answered", "●") if key(claim) in s.progress else ("not answered", "")
    return Stop({"claim": claim.name}, claim is current, state, sign, "training")


def view(s: Settings) -> Views:
    claim = next(each for each in CLAIMS if each.name == s.claim)
    if s.progress.get(key(claim)) not in VERDICTS:
        yield draw(s, claim)
        return
    for share, weigh in experiment(claim, s.seed):
        yield partial(draw, s, claim, weigh, share)


def draw(s: Settings, claim: Claim, weigh: Callable[[], Evidence] | None = None, share: float = 0) -> View:
    evidence, place = weigh() if weigh else None, CLAIMS.index(claim)
    verdict = evidence.verdict if evidence and share == 1 else None
    agreed = s.progress.get(key(claim)) == verdict
    feedback = "The experiment is running…" if evidence else ""
    if verdict:
        feedback = f"This run says: {VERDICTS[verdict].lower()}. {'You called it.' if agreed else ''}"
    after = [
        Action("Next claim", {"claim": CLAIMS[(place + 1) % len(CLAIMS)].name}, primary=True),
        Action("Try another seed", {"seed": (s.seed + 1) % 2**32}),
        Action("Clear answer", record={key(claim): None}),
    ]
    form = question(
        f"Claim {place + 1} of {len(CLAIMS)}",
        f"“{claim.statement}”",
        key(claim),
        s.progress,
        options=[Offer(words, letter == verdict if verdict else None) for letter, words in VERDICTS.items()],
        submit="Commit, and run the experiment",
        locked=evidence is not None,
        feedback=feedback,
        feedback_role=("second" if agreed else "wrong") if verdict else None,
        stops=[stop(each, claim, s) for each in CLAIMS],
        actions=after if evidence else [],
    )
    if evidence is None:
        waiting = note(
            "plan", "The experiment", ["It runs here, in your browser, once you have committed.", RULE]
        )
        return View([form, waiting], widths=[4, 5])
    for readout in evidence.readouts:
        readout.spoiler = True
    plan: list[Phrase] = [[claim.plan, " ", Link("Open this in the lab", evidence.link)]]
    return View(
        [form, evidence.chart | {"spoiler": True}, note("plan", "The experiment", plan)],
        evidence.readouts,
        evidence.finding if verdict else "Gathering the evidence…",
        layout=["question evidence", "plan evidence"],
        heights=[0, 1],
        widths=[4, 5],
        progress=share,
    )
