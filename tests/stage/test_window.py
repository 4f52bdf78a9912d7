"""A real window, in a process of its own so that it has its own sound and graphics drivers."""

import io
import json
import subprocess
import sys
import wave

import numpy as np
import pytest

from systems.view.sound.score import CHORDS, recordings
from tests.harness.player import ROOT, Screen, needs_screen

LIVE = """
import json, threading, time
import numpy as np
from panda3d import core as p3d
from components.genesis import Genesis
from game.display import Display
from game.simulation import Simulation
from game.studio import stage_registry
from systems.view.stage.camera import Pose
from systems.view.view import Layout, Look

p3d.load_prc_file_data("", "gl-check-errors true\\ngl-debug true\\ngl-forward-compatible true")
simulation = Simulation(Genesis(model_level=2))
display = Display(stage_registry(), None, simulation.frame(), (320, 240), look=Look(quality=0.1, volume=1.0))
stage, window, sizes = display.view.stage, display.view.stage.base.win, []
for thread in threading.enumerate():
    if thread.name.startswith("sound"):
        thread.join()

def ask(**properties):
    window.request_properties(p3d.WindowProperties(**properties))
    for _ in range(4):
        time.sleep(0.02)
        display.draw(frame, (), 0, 0.3)

for counter in (0, 0, 1, 12, 23, 24, 31, 32, 34, 35, 36, 39, 40, 43):
    stage.waits = counter > 0  # the first frames rehearse the hidden layers, and the rest wait for their light
    met = len(simulation.events)
    simulation.run_to(counter)
    frame = simulation.frame()
    display.view.look.layout = Layout.FIELD if counter % 5 == 4 else Layout.TORUS
    stage.camera.pose = Pose(zoom=200 if counter == 40 else 1)
    display.draw(frame, simulation.events[met:], 0.1, 0.3)
for size in ((200, 700), (1, 1), (640, 200)):
    ask(minimized=True)
    ask(minimized=False, size=size)
    x, _, visible = stage.project(np.array([0.25, 0.75, 0.5]), np.zeros(3))
    picture = display.picture()
    sizes.append([picture.size, bool(((0 <= x) & (x <= size[0])).all()), float(np.asarray(picture).mean())])
print(json.dumps({"sizes": sizes, "version": window.get_gsg().get_driver_version()}))
display.close()
"""


@pytest.fixture(scope="module")
def screen():
    with Screen() as screen:
        yield screen


def live(screen, **variables):
    environment = screen.environment | {"MESA_GL_VERSION_OVERRIDE": "3.2FC"} | variables
    done = subprocess.run([sys.executable, "-c", LIVE], env=environment, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), [line for line in done.stderr.splitlines() if not line.startswith("Xlib:")]


@needs_screen
def test_a_life_in_a_core_profile_window_with_no_sound_device_has_nothing_to_complain_of(screen):
    report, complaints = live(screen, ALSOFT_DRIVERS="none")
    assert complaints == []
    assert report["version"].startswith("3.2 (Core Profile)")
    tall, _, wide = report["sizes"]
    assert (tall[:2], wide[:2]) == ([[200, 700], True], [[640, 200], True])
    assert min(tall[2], wide[2]) > 5


@needs_screen
def test_a_life_is_heard(screen, tmp_path):
    (tmp_path / "alsoft.conf").write_text(f"drivers=wave\nsample-type=int16\n[wave]\nfile={tmp_path / 'heard.wav'}\n")
    live(screen, ALSOFT_CONF=str(tmp_path / "alsoft.conf"))
    assert np.abs(np.frombuffer((tmp_path / "heard.wav").read_bytes()[1000:], np.int16).astype(int)).max() > 300


def test_beds_loop_and_effects_end_without_a_click():
    for name, data in recordings().items():
        with wave.open(io.BytesIO(data)) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), np.int16).reshape(-1, 2).astype(int)
        assert samples.std() > 1000
        if name in [epoch.name for epoch in CHORDS]:
            assert np.abs(samples[0] - samples[-1]).max() <= np.abs(np.diff(samples, axis=0)).max()
        else:
            assert np.abs(samples[[0, -1]]).max() < 300
