import pytest

from bot.common.text_files import UnreadableFile, read_text
from tests.engine.history.records import DEALT, phh

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("name", "encodings"),
    [
        *((name, [*UNICODE, "cp1252"]) for name in ("Ada", "Zoë", "“Jo” – €5", "Ñandú Æß", "¯\\_(°°)_/¯")),
        *((name, UNICODE) for name in ("eевЖc", "שβplAn", "☆o🔥gr♠ah")),  # Their UTF-8 is also Windows-1252.
        *((name, UNICODE) for name in ("山田太郎", "Александра", "محمد", "🂡🔥", "𝓕𝓪𝓷𝓬𝔂")),
    ],
)
@pytest.mark.parametrize("hands", [1, 300])
def test_a_name_reads_the_same_however_its_file_was_saved(tmp_path, name, encodings, hands):
    text = phh(DEALT) * (hands - 1) + phh(DEALT, players=[name, "Ben", "Cy"])
    for encoding in encodings:
        (tmp_path / "hand.phh").write_bytes(text.encode(encoding))
        assert read_text(tmp_path / "hand.phh", limit=1 << 20) == text, encoding


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("comment", ["©®°±µ¼½×÷¡¿" * 5, "“€”…™•–—" * 8, "éèüñçøåßÉ" * 7])
def test_a_file_is_not_refused_for_looking_odd(tmp_path, comment, encoding):
    (tmp_path / ".env").write_bytes(f"# {comment}\nA=1\n".encode(encoding))
    assert read_text(tmp_path / ".env", limit=1 << 20) == f"# {comment}\nA=1\n"


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "Zoë".encode("utf-16")[:-1], phh(DEALT).encode() + b"\0"]
)
def test_what_is_not_text_is_refused(tmp_path, data):
    (tmp_path / "hand.phh").write_bytes(data)
    with pytest.raises(UnreadableFile, match="not a text file"):
        read_text(tmp_path / "hand.phh", limit=1 << 20)
