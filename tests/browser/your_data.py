"""What the tests of your-data share."""


def give(visit, name, content):
    visit.page.set_input_files(
        "input[type=file]", {"name": name, "mimeType": "text/plain", "buffer": content}
    )
    return visit.settle()


def stored(visit):
    """The names of the files in the lab's database."""
    return visit.page.evaluate(
        """() => new Promise((done) => {
            indexedDB.open("resampling-lab-tables-1").onsuccess = ({ target }) => {
                const all = target.result.transaction("tables").objectStore("tables").getAll();
                all.onsuccess = () => done(all.result.flatMap(({ name }) => name ?? []).sort());
            };
        })"""
    )


def pick(visit, title):
    """Press the card with this title."""
    visit.page.get_by_role("button").filter(has=visit.page.get_by_text(title, exact=True)).first.click()
    return visit.settle()
