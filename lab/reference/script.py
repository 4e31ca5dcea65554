from .settings import Settings


def script(s: Settings) -> str:
    names = "EXPERIMENTS" if s.show == "all" else f'["{s.show}"]'
    return f"""\
from pycore.experiments.reference_run import {"EXPERIMENTS, " * (s.show == "all")}run

results = {{}}
for experiment in {names}:
    # An experiment reports its progress as it goes. Its values come with the last report.
    *_, (share_done, values) = run(experiment)
    for name, value in values.items():
        print(f"{{name}}: {{value:.10g}}")
    results |= values
"""
