"""Which model? as a program: in pycore, and again in scikit-learn."""

from lab.kit.learner_code import import_full_names, short_names
from pycore.analysis.which_model.assess import Comparison
from pycore.analysis.which_model.candidates import Candidate

from ..source import Source
from .query import Query, assessing

# {task} is Regressor or Classifier.
LEARNERS = {
    "linear": "sklearn.linear_model.LinearRegression()",
    "centroid": "sklearn.neighbors.NearestCentroid()",
    "logistic": "sklearn.linear_model.LogisticRegression(C=1 / {value:g}, tol=1e-9, max_iter=1000)",
    "polynomial": "make_pipeline(sklearn.preprocessing.PolynomialFeatures({value:g}), "
    "sklearn.linear_model.LinearRegression())",
    "ridge": "sklearn.linear_model.Ridge({value:g})",
    "lasso": "sklearn.linear_model.Lasso({value:g}, tol=1e-9, max_iter=100_000)",
    "knn": "sklearn.neighbors.KNeighbors{task}({value:g})",
    "baseline": "sklearn.dummy.Dummy{task}()",
}
# Of `actual` and `predicted`. Lower is better.
LOSSES = {
    "squared-error": "sklearn.metrics.mean_squared_error(actual, predicted)",
    "absolute-error": "sklearn.metrics.mean_absolute_error(actual, predicted)",
    "misclassification": "sklearn.metrics.zero_one_loss(actual, {classes})",
    "balanced-error": "1 - sklearn.metrics.balanced_accuracy_score(actual, {classes})",
    "auc": "1 - np.mean([sklearn.metrics.roc_auc_score(actual == c, predicted[:, c]) for c in np.unique(actual)])",
    "log-loss": "-np.log(predicted[np.arange(len(actual)), actual].clip(0.001)).mean()",
    "brier": "sklearn.metrics.brier_score_loss(actual, predicted, labels=np.unique(y))",
}
OWN = """\
# Trees and forests are pycore's. DecisionTree{task} and RandomForest{task} would serve as well,
# but they choose at random between equally good cuts, so their scores would not be the page's.
models += [result.pipeline(result.scores[place].candidate) for place in {places}]
"""
STEPS = (
    "sklearn.compose.make_column_transformer",
    "sklearn.impute.SimpleImputer",
    "sklearn.pipeline.make_pipeline",
    "sklearn.preprocessing.OneHotEncoder",
    "sklearn.preprocessing.StandardScaler",
)


def _call(query: Query) -> str:
    keywords = {"target": query.target, "rng": query.seed, **dict(query.keywords)}
    listed = (
        f"    {name}={list(each) if isinstance(each, tuple) else each!r},\n"
        for name, each in keywords.items()
    )
    return f"result = pc.assess(\n    table,\n{''.join(listed)})"


def script(query: Query, source: Source) -> str:
    imports, read = source.opening_lines()
    return f"""\
import pycore as pc
{imports}
{read}
{_call(query)}
print(result)  # the finding, and each choice with its reason

for score in result.scores:
    print(f"{{score.error:10.4g}}  {{score.candidate.name}}")
results = {{
    "nested-error": result.error,
    "low": result.interval[0],
    "high": result.interval[1],
    "baseline": result.baseline,
    "best-cv": next(score.error for score in result.scores if score.candidate is result.best),
    "n": result.n,
}}
print(results)
"""


def work_script(query: Query, source: Source) -> str:
    imports, read = source.opening_lines()
    found: Comparison = next(pause.so_far for pause in assessing(query) if pause.so_far)
    learners = [
        _in_scikit_learn(each.candidate, found) for each in found.scores if each.candidate.family in LEARNERS
    ]
    loss, reported = LOSSES[found.metric].format(classes=_classes(found)), "1 - " * (found.metric == "auc")
    method = "predict_proba" if found.classes else "predict"
    own, usual, used = "", "", ""
    if "threshold" in loss:
        usual, used = f", threshold={found.plan.choosing.threshold!r}", f", {found.threshold!r}"
    if places := [place for place, each in enumerate(found.scores) if each.candidate.family not in LEARNERS]:
        own = OWN.format(places=places, task="Classifier" if found.classes else "Regressor")
    listed = "".join(f"    {short_names(learner)},\n" for learner in learners)
    return f"""\
import numpy as np
import pycore as pc
{imports}{import_full_names([*STEPS, loss, *learners])}

# pycore reads the file, and decides on the rows, the columns and the folds.
{read}
{_call(query)}
x, y = result.plan.problem.x, result.plan.problem.y

# The scores can differ from the page's: scikit-learn breaks ties and turns distances into probabilities in its
# own way, and trains on every row of a large table.
learners = [
{listed}]
encode = make_column_transformer(
    (OneHotEncoder(handle_unknown="ignore", sparse_output=False), {list(found.plan.problem.categories)}),
    remainder=SimpleImputer(keep_empty_features=True),
)
models = [make_pipeline(encode, StandardScaler(), learner) for learner in learners]
{own}

def loss(pairs{usual}):
    \"\"\"Of the held-out predictions together, where each pair is a model and the split that tests it.\"\"\"
    actual = np.concatenate([y[test] for _, (_, test) in pairs])
    predicted = np.concatenate(
        [model.fit(x[train], y[train]).{method}(x[test]) for model, (train, test) in pairs]
    )
    return {short_names(loss)}


def winner(splits):
    return min(models, key=lambda model: np.float32(loss([(model, split) for split in splits])))


chosen = [winner(result.inner_splits(place)) for place in range(len(result.splits))]
print("winner:", {"chosen[0]" if found.folds == "hold-out" else "winner(result.splits)"})
results = {{"nested-error": {reported}loss(list(zip(chosen, result.splits)){used})}}
print(results, "and on the page:", result.error)
"""


def _in_scikit_learn(candidate: Candidate, found: Comparison) -> str:
    return LEARNERS[candidate.family].format(
        value=candidate.value, task="Classifier" if found.classes else "Regressor"
    )


def _classes(found: Comparison) -> str:
    """The code that turns probabilities into classes."""
    scoring = found.plan.scoring
    if scoring.positive is None:
        return f"(predicted / {scoring.cutoffs.tolist()}).argmax(axis=1)"
    return f"(predicted[:, {scoring.positive}] {'>=' if scoring.positive else '<'} threshold).astype(int)"
