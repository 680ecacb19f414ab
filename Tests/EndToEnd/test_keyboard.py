"""Shortcuts on other keyboard layouts. Keys are given by code, as a real keyboard sends them."""

import pytest
from rig import wait_until
from rig.hands import drag, ink_box, is_inked, line, look, thickness

CONTROL, SHIFT, ALT_GRAPH = "37", "50", "108"


def press(desktop, *codes):
    """Holds the keys down in order, and lets go of them."""
    downs = [word for code in codes for word in ("keydown", code)]
    ups = [word for code in reversed(codes) for word in ("keyup", code)]
    desktop.run("xdotool", *downs, *ups)


@pytest.fixture
def program(desktop):
    program = desktop.launch("--view", "draw")
    drag(desktop.tablet.mouse, line((300, 300), (500, 300)))
    return program


# 52 is the key that is Z on a US keyboard, 29 the one that is Y, and 25 the one that is W.
@pytest.mark.parametrize(
    ("layout", "code"), [("ru", "52"), ("gr", "52"), ("de", "29"), ("fr", "25")]
)
def test_undo_goes_by_the_latin_letter(desktop, program, layout, code):
    desktop.set_layout(layout)
    press(desktop, CONTROL, code)
    assert not is_inked(look(desktop, program), 400, 300)


@pytest.mark.parametrize(
    ("layout", "code"), [("es", "34"), ("it", "34"), ("ch", "34"), ("de", "17")]
)
def test_a_bracket_on_alt_graph_thins_the_pen(desktop, program, layout, code):
    desktop.set_layout(layout)
    press(desktop, ALT_GRAPH, code)
    drag(desktop.tablet.mouse, line((300, 400), (500, 400)))
    picture = look(desktop, program)
    assert thickness(picture, 400, 400) / thickness(picture, 400, 300) == pytest.approx(
        0.8, abs=0.1
    )


@pytest.mark.parametrize("keys", [(CONTROL, SHIFT, "19"), (CONTROL, "19")])
def test_french_control_zero_gives_actual_size(desktop, program, keys):
    def width():
        left, _, right, _ = ink_box(look(desktop, program))
        return right - left

    desktop.set_layout("fr")
    press(desktop, CONTROL, "15")  # The key of 6, which types a minus.
    wait_until(lambda: width() == pytest.approx(160, abs=4), "a smaller line")
    press(desktop, *keys)
    wait_until(lambda: width() == pytest.approx(200, abs=4), "the line at its own size")


@pytest.mark.parametrize(
    ("layout", "keys", "us_keys"),
    [("fr", (SHIFT, "11"), ("11",)), ("de", (SHIFT, "20"), (SHIFT, "61"))],
    ids=["French 2", "German ?"],
)
def test_a_character_on_shift_does_what_it_does_on_a_us_keyboard(desktop, layout, keys, us_keys):
    def screens(*codes):
        program = desktop.launch("--view", "draw")
        before = look(desktop, program)
        press(desktop, *codes)
        after = look(desktop, program)
        program.process.kill()
        program.wait()
        return before, after

    before, expected = screens(*us_keys)
    desktop.set_layout(layout)
    _, after = screens(*keys)
    assert (after == expected).all() and (after != before).any()


def test_a_letters_key_is_no_shortcut_when_it_types_something_else(desktop, program):
    desktop.set_layout("de")
    press(desktop, ALT_GRAPH, "26")  # The euro sign, on the eraser's E.
    drag(desktop.tablet.mouse, line((400, 200), (400, 400)))
    picture = look(desktop, program)
    assert is_inked(picture, 350, 300) and is_inked(picture, 400, 250)
