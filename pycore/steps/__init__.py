"""Preparation that learns from data, and the pipeline that keeps it inside the folds."""

from .columns import Columns
from .encode import Encode
from .impute import Impute
from .oversample import Oversample
from .pipeline import Pipeline
from .screen import Screen
from .standardise import Standardise

__all__ = ["Columns", "Encode", "Impute", "Oversample", "Pipeline", "Screen", "Standardise"]
