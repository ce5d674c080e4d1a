"""Each language that we ship has all of today's words."""

import pytest

from ginrummy_site.club.translating import renewed
from ginrummy_site.languages.catalogue import FOLDER, Catalogue
from ginrummy_site.languages.messages import code_messages
from support.languages import standard_originals
from support.paths import ROOT


@pytest.mark.parametrize("code", sorted(path.name for path in (ROOT / FOLDER).iterdir()))
def test_it_is_complete_and_up_to_date(code):
    catalogue, originals = Catalogue(code), [*code_messages(), *standard_originals()]
    advice = f"Run `ginrummy translate {code}`, and fill in what is left."
    assert catalogue.missing(originals) == set(), advice
    assert catalogue.entries.keys() == {each.key for each in originals}, advice
    for name, file in renewed(catalogue, originals, (), {}).items():
        is_same = file.content.splitlines() == (catalogue.folder / name).read_bytes().splitlines()
        assert is_same, advice
