"""Learning methods. `fit` returns a fitted model and leaves the learner unchanged."""

__all__: list[str] = []
