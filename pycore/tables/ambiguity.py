"""The refusal to guess."""

from ..errors import InputError


class AmbiguousTable(InputError):
    """A file has several readings. `choices` maps each value of the argument `option` to its meaning."""

    def __init__(self, question: str, option: str, choices: dict[str, str]) -> None:
        answers = " or ".join(f'{option}="{value}" for {meaning}' for value, meaning in choices.items())
        super().__init__(f"{question} Pass {answers}.")
        self.question, self.option, self.choices = question, option, choices
