"""Typing Chinese through the real ibus and fcitx5, on a private bus."""

import signal

import pytest
from PIL import Image
from rig import wait_until
from rig.hands import answer, click, ink_box, look, save_as
from rig.input_methods import Fcitx, IBus


@pytest.fixture(params=[IBus, Fcitx])
def method(request, desktop):
    method = request.param(desktop)
    method.start()
    return method


@pytest.fixture
def program(desktop, method):
    program = desktop.launch("--view", "draw")
    desktop.keys("t")
    return program


def compose(desktop, method, pinyin):
    """Types until the candidates show, and returns where."""
    desktop.type(pinyin)
    return wait_until(method.candidates, "the candidates")


def choose_first(desktop, method):
    desktop.keys("space")
    wait_until(lambda: not method.candidates(), "the end of the composition")


def saved(desktop, program, method):
    """The bytes of the drawing, which hold its texts. The file's name is typed without pinyin."""
    desktop.keys("Escape")
    click(desktop, (900, 700))
    program.sync()
    method.kill()
    return save_as(desktop, program, "text").read_bytes()


def holds(drawing, text):
    """Whether one whole text is this. Each is stored after its length."""
    return bytes([len(text.encode())]) + text.encode() in drawing


def test_candidates_follow_the_caret_and_chinese_is_typed(desktop, method, program):
    def wait_for_candidates_below(x, y):
        def is_there():
            box = method.candidates()
            return box and abs(box[0] - x) < 20 and y < box[1] < y + 35

        wait_until(is_there, f"candidates below {x}, {y}")

    if isinstance(method, IBus) and desktop.run("ibus", "version").split()[-1] == b"1.5.32":
        pytest.xfail("with Debian 13's ibus, the first candidates are in the screen's corner")
    program.place(150, 90, 1000, 680)
    click(desktop, (500, 300))
    compose(desktop, method, "nihao")
    wait_for_candidates_below(500, 300)
    choose_first(desktop, method)
    compose(desktop, method, "zhongguo")
    wait_for_candidates_below(500 + 2 * 17, 300)
    choose_first(desktop, method)
    assert holds(saved(desktop, program, method), "你好中国")


def test_a_composition_does_not_follow_a_click(desktop, method, program):
    click(desktop, (300, 200))
    compose(desktop, method, "zhong")
    click(desktop, (300, 500))
    wait_until(lambda: not method.candidates(), "the end of the composition")
    compose(desktop, method, "nihao")
    choose_first(desktop, method)
    assert holds(saved(desktop, program, method), "你好")


def test_the_first_key_after_a_very_quick_enter_is_composed(desktop, method, program):
    click(desktop, (300, 200))
    compose(desktop, method, "zhongguo")
    choose_first(desktop, method)
    program.sync()
    # Enter is down and up before the method has answered, and the next text has begun too.
    program.process.send_signal(signal.SIGSTOP)
    desktop.keys("Return")
    click(desktop, (300, 500))
    desktop.type("nihao")
    program.process.send_signal(signal.SIGCONT)
    wait_until(method.candidates, "the candidates")
    choose_first(desktop, method)
    drawing = saved(desktop, program, method)
    assert holds(drawing, "中国") and holds(drawing, "你好")


def test_typing_goes_on_when_the_method_dies_and_uses_it_when_it_is_back(desktop, method, program):
    click(desktop, (300, 200))
    compose(desktop, method, "zhong")
    method.kill()
    desktop.type("abc")
    program.sync()
    method.start()
    compose(desktop, method, "nihao")
    choose_first(desktop, method)
    assert holds(saved(desktop, program, method), "abc你好")


def test_a_click_that_comes_just_before_the_methods_death_does_not_wait_for_it(
    desktop, method, program
):
    click(desktop, (300, 200))
    compose(desktop, method, "zhong")
    program.sync()
    program.process.send_signal(signal.SIGSTOP)
    click(desktop, (300, 500))
    method.kill()
    program.process.send_signal(signal.SIGCONT)
    desktop.type("HHH")
    desktop.keys("Escape")
    assert ink_box(look(desktop, program))[:2] == pytest.approx((300, 494), abs=6)


def test_keys_are_shortcuts_again_once_the_text_ends(desktop, method, program):
    click(desktop, (300, 200))
    compose(desktop, method, "nihao")
    choose_first(desktop, method)
    desktop.keys("Escape", "p")
    click(desktop, (600, 600))
    wait_until(lambda: ink_box(look(desktop, program))[2:] == pytest.approx((600, 600), abs=3))
    assert not method.candidates()


def test_a_password_does_not_go_through_the_method(desktop, method):
    def is_page_shown():
        red, green, blue = look(desktop, program)[400, 500]
        return green > 180 and max(red, blue) < 40

    form = desktop.home / "form.pdf"
    Image.new("RGB", (600, 800), (0, 200, 0)).save(form)
    # As pinyin, the space would choose a candidate.
    desktop.run("qpdf", "--encrypt", "ni hao", "owner", "256", "--", "--replace-input", form)
    program = desktop.launch(form)
    wait_until(lambda: look(desktop, program)[3, 3].max() < 200, "the question")
    answer(desktop, "ni hao")
    wait_until(is_page_shown, "the page")
