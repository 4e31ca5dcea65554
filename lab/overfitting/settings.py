from lab.kit import Edits, Lab, LabSettings, Number, Seed, Switch, Whole
from lab.kit.bias_variance import curve_choice
from lab.kit.learners import learner_choice, real_flexibility, whole_flexibility


class Settings(LabSettings):
    degree = whole_flexibility("polynomial", 10)
    neighbours = whole_flexibility("knn", 1)
    depth = whole_flexibility("tree", 6)
    penalty = real_flexibility("ridge", "Penalty λ", 0.01)
    gamma = real_flexibility("svr", "Kernel γ", 1000)
    rounds = whole_flexibility("boosting", 200)
    n = Whole("Training points, n", 20, 5, 200, log=True)
    noise = Number("Noise SD", 0.3, 0, 1)
    learner = learner_choice()
    curve = curve_choice()
    seed = Seed("New data")
    points = Edits("Your edits")
    rigid = Switch("Show a rigid fit too", True)
    fresh = Switch("Show fresh points", True)


LAB = Lab("Overfitting", "How flexible is too flexible?", "Bias and variance", 1, "selection", Settings)
