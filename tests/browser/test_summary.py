import re

import pytest


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_prints_on_one_page(visit, paper):
    visit.open("summary").page.evaluate("document.fonts.ready")
    headings = visit.page.locator("main h2").all_inner_texts()
    assert headings == ["Formulas", "Which method when", "Glossary", "Sources"]
    assert visit.page.locator("main math").count() > 10
    assert len(re.findall(rb"/Type\s*/Page\b", visit.page.pdf(format=paper))) == 1
