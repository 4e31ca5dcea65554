"""Learning methods. `fit` returns a fitted model and leaves the learner unchanged."""
