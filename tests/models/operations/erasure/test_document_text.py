from io import BytesIO
from zipfile import ZipFile

from models.operations.privacy.document_text import searchable_text


def test_a_damaged_attachment_counts_as_not_searched_in_full():
    with ZipFile(file := BytesIO(), "w") as archive:
        archive.writestr("wörd/document.xml", "<p>Anna</p>")
    whole = file.getvalue()
    assert "Anna" in searchable_text(whole)[0] and searchable_text(whole[:5] + whole[6:]) == ("", False)
    for place in range(len(whole)):
        for byte in (b"", b"\x0c", b"\x0e", b"\xff"):
            text, is_all = searchable_text(whole[:place] + byte + whole[place + 1 :])
            assert not (is_all and text) or "Anna" in text
