from lab.kit import Choice, Lab, LabSettings, Seed
from lab.kit.questions import saved_responses

from .how_far_to_trust_it import ANY_STATISTIC, TRUE_SE, TRUST_THE_FORMULA
from .many_data_sets import LOOCV_VARIANCE, SCREEN_FIRST, YOUR_MODEL
from .one_data_set import N_FITS, ONE_SPLIT, SUM_OF_FOLDS
from .what_a_resample_is import AVERAGES_MODELS, NEARLY_ALL, NEW_SAMPLES

CLAIMS = [
    *(SUM_OF_FOLDS, ONE_SPLIT, LOOCV_VARIANCE, N_FITS, YOUR_MODEL, SCREEN_FIRST),
    *(NEW_SAMPLES, AVERAGES_MODELS, TRUE_SE, TRUST_THE_FORMULA, ANY_STATISTIC, NEARLY_ALL),
]


class Settings(LabSettings):
    claim = Choice("Claim", {each.name: f"{n}. {each.label}" for n, each in enumerate(CLAIMS, 1)})
    seed = Seed("New data")
    progress = saved_responses()


LAB = Lab("Twelve claims", "True, false, or it depends?", "Put it to work", 1, None, Settings)
