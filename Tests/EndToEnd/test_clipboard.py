"""Copy and paste, with xclip as the other program."""

import random

import numpy as np
from command_line import succeed
from rig import wait_until
from rig.hands import BLUE, click, decode, drag, is_inked, line, look, samples_in, save_as


def test_a_copied_dot_is_cropped_with_clear_corners_and_no_dark_fringe(desktop):
    desktop.launch("--view", "draw")
    click(desktop, BLUE)
    click(desktop, (300.3, 300.6))
    desktop.keys("ctrl+c")
    picture = decode(desktop.clipboard("image/png"))
    edges = picture[(picture[..., 3] > 20) & (picture[..., 3] < 255)]
    assert max(picture.shape) < 40 and picture[0, 0, 3] == picture[-1, -1, 3] == 0
    assert len(edges) and np.abs(edges[:, :3] - np.array([0x1D, 0x4E, 0xD8])).max() < 14
    assert b"<svg" in desktop.clipboard("image/svg+xml")


def test_only_the_selection_is_copied(desktop):
    desktop.launch("--view", "draw")
    for y in 200, 600:
        drag(desktop.tablet.mouse, line((100, y), (300, y)))
    desktop.keys("r")
    drag(desktop.tablet.mouse, [(50, 150), (350, 250)])
    desktop.keys("ctrl+c")
    assert decode(desktop.clipboard("image/png")).shape[0] < 40


def test_a_large_copy_arrives_whole_twice(desktop):
    chance, path = random.Random(1), desktop.home / "dense.csv"
    rows = [
        f"{i // 2},{i},{chance.uniform(0, 3000)},{chance.uniform(0, 3000)}" for i in range(2400)
    ]
    path.write_text("\n".join(["stroke,t,x,y", *rows]))
    expected = succeed("convert", path, "-o", "-", "--format", "png")
    assert len(expected) > 2 << 20
    program = desktop.launch(path)
    desktop.keys("ctrl+c")
    for _ in range(2):
        assert desktop.clipboard("image/png") == expected
    drag(desktop.tablet.mouse, line((20, 400), (120, 400)))
    assert look(desktop, program)[398:402, 70].min() < 200


def test_ink_pasted_into_another_window_stays_strokes(desktop):
    first = desktop.launch("--view", "draw")
    drag(desktop.tablet.stylus, line((100, 200), (300, 200)), 0.8)
    desktop.keys("ctrl+c")
    first.sync()
    second = desktop.launch("--view", "draw")
    desktop.tablet.mouse.move(700, 500)
    desktop.keys("ctrl+v")
    wait_until(lambda: is_inked(look(desktop, second), 700, 500), "the pasted ink")
    (stroke,) = samples_in(save_as(desktop, second, "pasted"))
    assert len(stroke) == 20 and np.allclose(stroke[:, 2], 0.8, atol=0.01)


def test_a_clipboard_manager_gets_the_copy_at_exit(desktop):
    manager = desktop.start_clipboard_manager()
    program = desktop.launch("--view", "draw")
    drag(desktop.tablet.mouse, line((100, 200), (300, 200)))
    desktop.keys("ctrl+c", "ctrl+z")
    program.close()
    assert decode(manager.save()["image/png"]).shape[1] > 200
    assert program.wait() == 0
