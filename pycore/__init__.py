"""Cross-validation, bias-variance and the bootstrap, on numpy.

Public names load on first use, so that a page pays only for what its lab needs. __init__.pyi lists
them again for type checkers and editors, and a test holds the two lists equal.
"""

from importlib import import_module

_MODULES = {
    "errors": "InputError",
    "analysis.which_model.assess": "Assessment assess assess_in_steps",
    "learners.bagging": "Bagging",
    "learners.baselines": "MajorityBaseline MeanBaseline",
    "learners.boosting": "BoostedStumps",
    "learners.forest": "ForestClassifier ForestRegressor",
    "learners.knn": "KnnClassifier KnnRegressor",
    "learners.least_squares": "LeastSquares",
    "learners.logistic": "Logistic",
    "learners.nearest_mean": "NearestMean",
    "learners.lasso": "Lasso",
    "learners.polynomial": "Polynomial leverages",
    "learners.ridge": "Ridge",
    "learners.svr": "Svr",
    "learners.trees": "StumpClassifier TreeClassifier TreeRegressor",
    "resampling.bootstrap": "bootstrap bootstrap_batches",
    "resampling.several": "Bootstraps",
    "resampling.formulas": "slope_formula",
    "resampling.jackknife": "jackknife",
    "resampling.permutation": "PermutationTest permutation_test",
    "resampling.result": "Bootstrap",
    "resampling.schemes.blocks": "Blocks",
    "resampling.schemes.groups": "Clusters Strata",
    "resampling.schemes.m_out_of_n": "MOutOfN",
    "resampling.schemes.parametric": "Parametric",
    "resampling.schemes.residuals": "Residuals",
    "resampling.schemes.rows": "resample_rows",
    "resampling.statistics.difference": "Difference",
    "resampling.statistics.paired": "Paired",
    "resampling.statistics.quantiles": "Quantile",
    "resampling.student_t": "t_quantile",
    "splitters.grouped": "group_k_fold",
    "splitters.ordered": "blocked_k_fold forward_chaining",
    "splitters.plain": "hold_out k_fold leave_one_out repeated_k_fold",
    "splitters.split": "Split",
    "splitters.stratified": "stratified_k_fold",
    "steps.columns": "Columns",
    "steps.encode": "Encode",
    "steps.impute": "Impute",
    "steps.oversample": "Oversample",
    "steps.pipeline": "Pipeline",
    "steps.polynomial_terms": "PolynomialTerms",
    "steps.screen": "Screen",
    "steps.standardise": "Standardise",
    "tables.ambiguity": "AmbiguousTable",
    "tables.reader": "read_table read_table_in_steps",
    "tables.table": "Table",
    "validation.comparison": "compare compare_in_steps",
    "validation.cross_validation": "cross_validate",
    "validation.decomposition": "Decomposition bias_variance decompose",
    "validation.learning_curve": "learning_curve learning_curve_in_steps",
    "validation.metric": "Metric",
    "validation.metrics": "balanced_error f1 misclassification precision recall squared_error",
    "validation.nested": "NestedCrossValidation nested_cv nested_cv_in_steps",
    "validation.probability_metrics": "auc brier log_loss",
    "validation.result": "CrossValidation",
    "validation.selection": "select",
    "analysis.how_sure.estimate": "Estimate estimate estimate_in_steps",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"pycore has no name {name!r}")
    globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
