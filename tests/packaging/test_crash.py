"""What the player is told of a failure, and what the log keeps."""

import signal
import subprocess
import sys

import pytest

from game import crash
from models.errors import InputError
from tools.cli import main as cli


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(crash, "_show_box", shown.append)
    return shown


def failing(monkeypatch, error):
    def dispatch(*_):
        raise error

    monkeypatch.setattr(cli, "_dispatch", dispatch)


def test_a_crash_is_one_message_and_the_log_has_the_traceback(monkeypatch, capsys, boxes):
    failing(monkeypatch, KeyError("宇宙"))
    assert cli.main(["run"]) == cli.CRASHED
    told = capsys.readouterr().err
    assert "crashed with KeyError: '宇宙' (test_crash.py, line" in told
    assert told.endswith(f"The log is {crash.log_path()}\n")
    assert "Traceback" not in told
    assert "in dispatch" in crash.log_path().read_text("utf-8")
    assert not boxes


def test_a_double_click_gets_a_box(monkeypatch, boxes):
    failing(monkeypatch, crash.DriverError("the driver is too old"))
    assert cli.main([]) == cli.BAD_INPUT
    assert boxes == [f"The driver is too old\nThe log is {crash.log_path()}"]


def test_with_no_streams_even_a_mistake_gets_a_box_but_no_log(monkeypatch, boxes):
    failing(monkeypatch, InputError("there is no such run"))
    monkeypatch.setattr(sys, "__stderr__", None)
    assert cli.main(["edit", "gone.pulse"]) == cli.BAD_INPUT
    assert boxes == ["There is no such run"]
    assert not crash.log_path().exists()


def test_a_log_that_cannot_be_written_loses_nothing(capsys):
    crash.log_path().mkdir(parents=True)
    crash.report("it broke", "the details", box=False)
    told = capsys.readouterr().err
    assert "cannot be written" in told
    assert "the details" in told


def test_a_long_log_is_set_aside():
    with crash.open_log() as log:
        log.write("x" * (crash.MAX_LOG_BYTES + 1))
    crash.report("it broke", "", box=False)
    assert "xx" not in crash.log_path().read_text("utf-8")
    assert crash.log_path().with_name("pulsecore.old.log").stat().st_size == crash.MAX_LOG_BYTES + 1


@pytest.mark.skipif(sys.platform == "win32", reason="has no such signals")
@pytest.mark.parametrize(("name", "reported"), [("SIGSEGV", True), ("SIGTERM", False)])
def test_a_crash_in_compiled_code_is_reported_and_a_kill_is_not(name, reported, tmp_path):
    code = f"import signal, game.crash\nwith game.crash.watched(False): signal.raise_signal(signal.{name})"
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == -signal.Signals[name]
    assert ("crashed in compiled code" in done.stderr) == reported
    assert ("Segmentation fault" in crash.log_path().read_text("utf-8")) == reported


def test_a_reader_that_has_gone_ends_it_silently(tmp_path):
    (tmp_path / "dot.cells").write_text("O")
    command = [sys.executable, "-m", "tools.cli", "pattern", tmp_path / "dot.cells"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == cli.READER_GONE
