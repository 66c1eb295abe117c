import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.mark.long
@pytest.mark.parametrize("subject", ["practice", "seasons"])
def test_deleting_a_subject_and_its_line_of_wiring_leaves_a_working_bot(subject, tmp_path):
    copy = shutil.copytree(ROOT / "bot", tmp_path / "bot")
    shutil.rmtree(copy / subject)
    wiring = copy / "app" / "wiring.py"
    lines = wiring.read_text(encoding="utf-8").splitlines()
    lines.remove(f'    "bot.{subject}",')
    wiring.write_text("\n".join(lines), encoding="utf-8")

    # Python looks in the working folder first, so it finds the copy.
    command = [sys.executable, "-m", "tests.bot.app.without", subject]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    played = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300
    )
    assert played.returncode == 0, played.stderr
