import pytest

FEW_NODES = 20


@pytest.mark.parametrize(
    "link", ["learn", "learn/overfitting", "practice", "claims", "bootstrap", "your-data", "write", "mark"]
)
def test_a_page_that_was_left_is_let_go(visit, link):
    session = visit.page.context.new_cdp_session(visit.page)

    def nodes_after_visits(count):
        for _ in range(count):
            visit.open(link).open("glossary")
        # A stage is held until it has announced its result to screen readers.
        visit.page.evaluate("new Promise(done => setTimeout(done, 1500))")
        session.send("HeapProfiler.collectGarbage")
        return session.send("Memory.getDOMCounters")["nodes"]

    before = nodes_after_visits(3)
    assert nodes_after_visits(5) - before < FEW_NODES
