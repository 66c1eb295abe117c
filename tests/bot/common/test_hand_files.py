import io
import struct
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

from bot.common.hand_files import Trouble, Unopened, unpack
from engine.history.reading import HandFile


def zipped(files, method=ZIP_DEFLATED):
    data = io.BytesIO()
    with ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def test_a_zip_gives_its_text_files_by_name_without_the_system_s_own():
    files = {
        "b.txt": "Zoë\r\n".encode("utf-16"),
        "a/": "",
        "a/c.png": b"\0\1\2\0\0",
        "__MACOSX/._b.txt": b"\0",
    }
    assert unpack("z", zipped(files), 100) == [
        Unopened("z/a/c.png", Trouble.NOT_TEXT),
        HandFile("z/b.txt", "Zoë\n"),
    ]


def test_the_limit_is_on_all_of_a_zip_s_files_together():
    data = zipped({"a": "x" * 600, "b": "x" * 600})
    assert len(unpack("z", data, 1200)) == 2
    assert unpack("z", data, 1199) == [Unopened("z", Trouble.TOO_LARGE)]


def test_a_zip_that_understates_its_size_is_not_unzipped_past_it():
    data = zipped({"a": "x" * 1_000_000}).replace(struct.pack("<I", 1_000_000), struct.pack("<I", 10))
    assert unpack("z", data, 100) == [Unopened("z/a", Trouble.BROKEN_ZIP)]


def test_a_zip_that_is_damaged_anywhere_gives_a_result():
    data = zipped({"a": "some text " * 9})
    for place in range(4, len(data)):
        for damaged in data[:place], data[:place] + b"\xff" + data[place + 1 :]:
            assert unpack("z", damaged, 1000)
    assert unpack("z", zipped({"a": "x"}, ZIP_BZIP2), 100) == [Unopened("z/a", Trouble.BROKEN_ZIP)]
