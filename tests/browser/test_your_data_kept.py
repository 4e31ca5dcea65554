"""A student's table is never lost, and a link never stands in for it."""

import pytest

from lab.kit.session import final_view
from tests.browser.your_data import give, stored

WARD = b"secret,weight,code\n1,10,1\n2,20,2\n6,60,1\n"
OTHER = b"x\n100\n300\n"
NOT_TABLES = {
    "web page": b"<!DOCTYPE html>\n<html>\n<body>Please sign in</body>\n</html>\n",
    "JSON": b'[\n{"x": 1, "y": 2},\n{"x": 3, "y": 4}\n]\n',
    "ordinary sentences": b"We weighed the mice on Monday.\nTwo of them had escaped, so the rest were fed.\n",
    "a program": b"import numpy as np\nx = np.arange(3)\nprint(x)\n",
}
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
# As Safari's private windows do.
REFUSE_BLOBS = """{ const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
        if ([value, ...Object.values(value)].some((part) => part instanceof Blob))
            throw new DOMException("", "DataCloneError");
        return put.call(this, value, key);
    } }"""
# Calls `use` on idb-keyval's default store, and gives the keys that it then holds.
IN_SHARED_DATABASE = """() => new Promise((done) => {
    const request = indexedDB.open("keyval-store");
    request.onupgradeneeded = () => request.result.createObjectStore("keyval");
    request.onsuccess = () => {
        const store = request.result.transaction("keyval", "readwrite").objectStore("keyval");
        %s;
        const keys = store.getAllKeys();
        store.transaction.oncomplete = () => done(keys.result);
        request.result.close();
    };
})"""


def with_ward(visit):
    """The mean of the column "secret", which is not the usual choice, is 3."""
    give(visit.open("your-data?view=sure"), "ward.csv", WARD).set("column", "secret")
    assert visit.readout("estimate") == 3
    return visit


def reloaded(visit):
    visit.page.reload()
    return visit.settle()


def link(visit):
    return visit.page.url.partition("#/")[2]


def duplicate(visit):
    """A window that a page opens starts with a copy of its session storage, as a duplicated tab does."""
    with visit.page.context.expect_page() as opened:
        visit.page.evaluate("void open(location.href)")
    opened.value.wait_for_load_state()
    return type(visit)(opened.value, visit.base).settle()


def test_what_is_no_table_is_refused_and_the_table_and_its_choices_stay(visit):
    with_ward(visit)
    for cause, content in NOT_TABLES.items():
        message = give(visit, "data.csv", content).text(".table-input .notice")
        assert "data.csv was not read" in message
        assert cause in message
        assert visit.readout("estimate") == 3
    visit.press("Options").page.get_by_label("The header is").select_option("line 30")
    assert visit.press("Read again").readout("estimate") == 3
    assert stored(visit) == ["ward.csv"]
    assert reloaded(visit).readout("estimate") == 3


def test_pasting_into_a_box_is_left_to_the_box(new_visit):
    visit = with_ward(new_visit(permissions=["clipboard-read", "clipboard-write"]))
    visit.page.evaluate("navigator.clipboard.writeText('7\\n8')")
    visit.page.focus('[name="resample-seed"]')
    visit.page.keyboard.press("ControlOrMeta+v")
    assert "ward.csv: 3 rows" in visit.settle().text()
    visit.page.focus("main")
    visit.page.keyboard.press("ControlOrMeta+v")
    assert visit.settle().readout("estimate") == 7.5


def test_replacing_clearing_and_switching_to_an_example_can_be_undone(visit):
    give(with_ward(visit), "other.csv", OTHER)
    assert "other.csv replaced ward.csv" in visit.text()
    assert visit.press("Clear").readout("n") == 32
    assert stored(visit) == []
    assert visit.press("Undo").readout("estimate") == 200
    assert visit.press("Undo").readout("estimate") == 3
    assert not visit.page.get_by_role("button", name="Undo").is_visible()

    assert visit.set("data", "penguins").set("column", "year").readout("n") == 344
    assert visit.press("Undo").readout("estimate") == 3
    assert reloaded(visit).readout("estimate") == 3


def test_undo_brings_back_reading_options_and_categories(visit):
    give(visit.open("your-data"), "ward.csv", b"code\tdose\n1\t1,200\n2\t3,400\n").press("1.2")
    visit.page.get_by_role("checkbox", name="code").check()
    before = visit.settle().text("[data-figure=columns]"), visit.text("[data-figure=rows]")
    assert "categories" not in give(visit, "other.csv", b"code\n5\n5\n6\n").text("[data-figure=columns]")
    reloaded(visit.press("Undo"))
    assert (visit.text("[data-figure=columns]"), visit.text("[data-figure=rows]")) == before


def test_a_duplicated_tab_and_the_first_each_keep_their_file(visit):
    second = duplicate(with_ward(visit))
    assert second.readout("estimate") == 3
    give(second, "other.csv", OTHER)
    assert reloaded(visit).readout("estimate") == 3
    assert reloaded(second).readout("estimate") == 200
    second.press("Clear")
    assert stored(visit) == ["ward.csv"]
    assert reloaded(visit).readout("estimate") == 3


def test_a_file_is_deleted_after_a_day_unless_an_open_tab_has_it(visit):
    give(with_ward(visit), "other.csv", OTHER)
    assert stored(visit) == ["other.csv", "ward.csv"]
    later = type(visit)(visit.page.context.new_page(), visit.base)
    later.page.add_init_script("{ const now = Date.now; Date.now = () => now() + 25 * 3600e3 }")
    assert stored(later.open("your-data")) == ["other.csv"]


def test_with_storage_blocked_the_file_and_choices_survive_a_visit_to_another_lab(visit):
    visit.page.add_init_script(BLOCK_STORAGE)
    give(visit.open("your-data?view=sure"), "ward.csv", b"secret\tx\n1,200\t1\n3,400\t1\n").press("1200")
    visit.set("column", "secret").open("k-fold").page.go_back()
    assert visit.settle().readout("estimate") == 2300
    assert "This link needs a file" in reloaded(visit).text()
    assert visit.readouts() == {}


def test_with_storage_blocked_another_labs_private_settings_survive_too(visit):
    visit.page.add_init_script(BLOCK_STORAGE)
    visit.open("what-moves-it").press("↓ falls").page.get_by_role("button", name="→ stays level").last.click()
    visit.settle().open("k-fold").page.go_back()
    assert "You said “stays level”" in visit.settle().text()


def test_the_file_is_kept_where_blobs_cannot_be_stored(visit):
    visit.page.add_init_script(REFUSE_BLOBS)
    assert reloaded(with_ward(visit)).readout("estimate") == 3
    assert visit.page.evaluate("indexedDB.databases()") == [{"name": "resampling-lab-tables-1", "version": 1}]


def test_the_first_releases_record_is_carried_over_and_other_apps_records_are_untouched(visit):
    records = """
        store.put({ used: 0 }, "theirs"); store.put(null, "nothing"); store.put({ used: 0 }, "9-9-9");
        for (const [id, name] of [["1-2-3", "ward.csv"], ["4-5-6", "another tab.csv"]])
            store.put({ id, name, blob: new Blob(["secret\\tx\\n1,200\\t1\\n3,400\\t1\\n"]), used: Date.now() }, id);
        sessionStorage["resampling-lab:table-id"] = '"1-2-3"';
        sessionStorage["resampling-lab:your-data"] = '{"reading":{"decimal":"."},"column":["secret"]}'"""
    visit.open("").page.evaluate(IN_SHARED_DATABASE % records)
    assert visit.open("your-data?view=sure").readout("estimate") == 2300
    assert link(visit) == "your-data?view=sure&needs-file=1"
    assert stored(visit) == ["another tab.csv", "ward.csv"]
    assert reloaded(visit).readout("estimate") == 2300
    give(visit, "other.csv", OTHER).press("Clear")
    assert visit.page.evaluate(IN_SHARED_DATABASE % "") == ["9-9-9", "nothing", "theirs"]


def test_a_link_made_with_ones_own_file_asks_for_the_file(visit, new_visit):
    assert link(with_ward(visit)) == "your-data?view=sure&needs-file=1"
    recipient = new_visit().open(link(visit))
    for tab in ("model", "table", "sure"):
        assert "This link needs a file" in recipient.set("view", tab).text()
        assert recipient.readouts() == {}
    assert give(recipient, "theirs.csv", OTHER).readout("estimate") == 200
    assert "needs a file" not in recipient.text()


def test_no_column_name_follows_the_reader_into_a_link_to_an_example(visit):
    with_ward(visit).press("Pin")
    # The list still offers the file's columns when the second event comes.
    visit.page.evaluate(
        """() => {
            for (const [name, value] of [["data", "mtcars"], ["column", "weight"]]) {
                const list = document.querySelector(`[name=${name}]`);
                list.value = value;
                list.dispatchEvent(new Event("input"));
            }
        }"""
    )
    assert link(visit.settle()).partition("&pin=")[0] == "your-data?view=sure&data=mtcars"
    assert "secret" not in link(visit)
    assert visit.set("data", "mine").readout("estimate") == 3


def test_a_link_to_an_example_keeps_its_columns_and_learners(visit, new_visit):
    visit.open("your-data?view=model&data=mtcars").set("target", "qsec")
    for name, ticked in (("cyl", False), ("mpg", False), ("Tree", False)):
        visit.page.get_by_role("checkbox", name=name, exact=True).set_checked(ticked)
        visit.settle()
    assert link(visit).endswith(
        "&predictors=disp,hp,drat,wt,vs,am,gear,carb&learners=linear,ridge,lasso,knn,forest"
    )
    recipient = with_ward(new_visit()).open(link(visit))
    assert recipient.readouts() == visit.readouts()
    assert recipient.set("data", "mine").set("view", "sure").readout("estimate") == 3
    assert "“colour”, that the example does not have" in visit.open("your-data?data=co2&target=colour").text()


def test_a_link_from_before_the_marker_still_opens_the_cars(visit):
    cars = final_view("your-data", view="sure", data="mtcars").readouts
    expected = {readout.name: readout.value for readout in cars}
    assert visit.open("your-data?view=sure").readouts() == pytest.approx(expected)
