"""Export, import, and saves that were set aside."""

import json

import pytest

from ginrummy_widgets.history.keeper import CHANGED_KEY
from ginrummy_widgets.history.statistics import Results, Statistics
from ginrummy_widgets.study.backup.file import Contents, write_file
from support.history import after_a_slip, page, summarised
from support.paths import fixture
from support.shell import Storage, Tab
from support.table_scenes import saved


def exported(storage):
    name, text = page("backup", storage).send("export").reply["download"]
    assert name == "gin-rummy-2031-02-28.json"
    return text


def imported(storage, text):
    return page("backup", storage).send("import saves.json", text=text)


def contents(storage):
    kept = {key: text for key, text in storage.items() if key != CHANGED_KEY}
    return kept, dict(storage.archive)


def aside(storage):
    return {key: text for key, text in storage.items() if key.startswith("aside/")}


def statistics(*games, won=0, seconds=0):
    results = {"easy/game": Results(len(games), won, seconds)}
    return json.dumps({"format": 1, **Statistics(results, list(games)).to_dict()})


def test_everything_moves_to_another_browser_and_a_second_import_changes_nothing():
    old, new = after_a_slip(), Storage()
    old |= {"lessons": fixture("lessons-1.json"), "next-years": '{"format":4}'}
    page("practice", old).send("show")
    assert "Imported 1 deal and " in imported(new, exported(old)).text
    assert contents(new) == contents(old)
    assert "already has everything" in imported(new, exported(old)).text
    assert contents(new) == contents(old)


def test_an_import_adds_and_never_overwrites():
    old, new = after_a_slip(), summarised([5, 6])
    new |= saved("discard")
    old.archive |= summarised([9]).archive
    mine, archive = contents(new)
    for _ in range(2):
        imported(new, exported(old))
        assert mine.items() <= new.items()
        assert archive.items() < new.archive.items()
        assert list(aside(new).values()) == [old["table"]]


def test_results_from_two_browsers_add_up_once():
    old = Storage(statistics=statistics("a", "b", won=2, seconds=90))
    new = Storage(statistics=statistics("c"))
    for source, target in ((old, new), (old, new), (new, old)):
        imported(target, exported(source))
        merged = Statistics.from_dict(json.loads(target["statistics"]))
        assert merged.of("easy", "game") == Results(3, 2, 90)


def test_the_progress_page_shows_an_import_at_once():
    new = Storage()
    progress = page("progress", new)
    imported(new, exported(summarised([5] * 10)))
    assert "about 5 points a deal" in progress.sync().text


GOOD = write_file(Contents({"options": '{"format":1,"pace":"slow"}'}, {}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("knock_limit = 7", "not a file from"),
        ('{"format": 1}', "not a file from"),
        ("[" * 100_000, "not a file from"),
        (GOOD[:-20], "damaged or cut short"),
        (GOOD.replace("slow", "fast"), "changed or damaged"),
        (write_file(Contents({"options": 3}, {})), "changed or damaged"),
        (GOOD.replace('"format": 1', '"format": 2'), "newer version"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_file_is_refused_by_cause(text, cause):
    storage = after_a_slip()
    before = contents(storage)
    tab = imported(storage, text)
    assert cause in tab.text
    assert "Nothing was imported" in tab.text
    assert contents(storage) == before


def test_a_file_that_an_editor_saved_again_is_taken():
    text = "\ufeff" + json.dumps(json.loads(GOOD), indent=4).replace("\n", "\r\n")
    assert "slow" in imported(Storage(), text).saved["options"]


def test_a_save_in_the_file_that_cannot_be_read_is_set_aside():
    new = imported(Storage(), write_file(Contents({"statistics": '{"format":9}'}, {}))).saved
    assert "statistics" not in new
    assert list(aside(new).values()) == ['{"format":9}']


def test_a_save_that_was_set_aside_can_be_tried_again():
    wanted, present = saved("discard")["table"], saved("showdown")["table"]
    tab = page("backup", Storage({"aside/table/1a": wanted, "table": present}))
    assert "Saved game" in tab.text
    assert "is back" in tab.send("restore aside/table/1a").text
    assert tab.saved["table"] == wanted
    assert list(aside(tab.saved).values()) == [present]


def test_one_that_still_cannot_be_read_stays_until_the_reader_deletes_it():
    storage = Storage(table='{"format":1,"match":')
    Tab(storage)
    (key,), before = aside(storage), dict(storage)
    tab = page("backup", storage).send(f"restore {key}")
    assert "still cannot be opened. The record is damaged" in tab.text
    assert tab.send(f"download {key}").reply["download"][1] == before[key]
    assert tab.send(f"delete {key}").saved == before
    assert not aside(tab.send(f"delete-for-good {key}").saved)


def test_the_deals_can_be_deleted_to_make_room():
    storage = after_a_slip()
    page("practice", storage).send("show")
    saves, archive = contents(storage)
    tab = page("backup", storage).send("clear", "keep")
    assert contents(storage) == (saves, archive)
    assert "Deleted 1 deal." in tab.send("clear", "clear-for-good").text
    assert contents(storage) == (saves, {})


def test_the_first_format_of_the_file_and_of_all_its_records_opens():
    storage = imported(Storage(), fixture("export-1.json")).saved
    assert not aside(storage)
    text = page("progress", storage).wait().text
    assert "Easy · 28 Feb 2031" in text
    assert "could not be read" not in text
    assert "you gave up about" in page("review", storage).wait().text
    assert "The next comes back in 3 days" in text
