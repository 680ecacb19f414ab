"""What leaves the real window: drafts, the pad's ink, settings, and pages for a real portal."""

import signal
import stat

from command_line import fail, run, succeed
from documents import pdf, poppler, stream, view
from forms import form, text_of, values_of, widget
from rig import wait_until
from rig.hands import answer, click, drag, line
from test_outputs import FONT
from test_portal import dialog_of


def test_a_draft_is_private_and_converts_to_its_marked_document(desktop):
    home = desktop.home
    (home / "form.pdf").write_bytes(form(widget("name")))
    program = desktop.launch("form.pdf")
    desktop.keys("Tab")
    desktop.type("Ada")
    desktop.keys("Escape", "p")
    drag(desktop.tablet.stylus, line((560, 400), (640, 420)))
    desktop.keys("ctrl+s")
    answer(desktop, "draft.nibline")
    program.wait_for_title("draft.nibline")
    assert stat.S_IMODE((home / "draft.nibline").stat().st_mode) == 0o600

    (home / "moved").mkdir()
    draft = (home / "draft.nibline").rename(home / "moved/draft.nibline")
    assert (home / "form.pdf").rename(home / "form.gone")
    assert "--ink-only" in fail(1, "convert", draft, "-o", home / "a.pdf")
    succeed("convert", draft, "-o", home / "ink.pdf", "--ink-only")
    assert values_of(home / "ink.pdf") == {}
    (home / "form.gone").rename(home / "moved/renamed.pdf")
    succeed("convert", draft, "-o", home / "a.pdf", "--color", "red")
    assert values_of(home / "a.pdf") == {"name": "Ada"}
    assert (abs(view(poppler, home / "a.pdf") - (255, 0, 0)) < 100).all(axis=2).sum() > 20


def test_a_capture_that_is_ended_keeps_no_ink(desktop):
    program = desktop.launch("capture", "-o", "out.png")
    drag(desktop.tablet.stylus, line((300, 300), (600, 350)))
    program.sync()
    program.process.send_signal(signal.SIGTERM)
    assert program.wait() == 1
    assert b"no unsaved drawings" in run("recover", env=desktop.environment).stderr


def test_two_windows_keep_each_others_settings(desktop):
    settings = desktop.home / ".config/nibline/settings"
    programs = []
    for name in "a.pdf", "b.pdf":
        (desktop.home / name).write_bytes(pdf())
        programs.append(desktop.launch("--view", "draw"))
    for program, name in zip(reversed(programs), ["b.pdf", "a.pdf"], strict=True):
        assert program.drop([desktop.home / name])
        program.wait_for_title(name)
        program.close()
        assert program.wait() == 0
    assert "a.pdf" in settings.read_text() and "b.pdf" in settings.read_text()


def start_printing(desktop, name):
    """Opens five numbered pages under the real portal, which reaches no printer, and prints."""
    words = [stream(b"BT /F 20 Tf 30 200 Td (Page%d) Tj ET" % n) for n in range(1, 6)]
    pages = [f"/Contents {4 + index} 0 R {FONT}" for index in range(5)]
    (desktop.home / "five.pdf").write_bytes(pdf(*pages, extra=words))
    desktop.environment |= {
        "XDG_CURRENT_DESKTOP": name,
        "GSETTINGS_BACKEND": "memory",
        "GTK_PRINT_BACKENDS": "file",
        "CUPS_SERVER": str(desktop.home / "no-spooler"),
        "NO_AT_BRIDGE": "1",
    }
    desktop.start_bus(portal=True)
    program = desktop.launch("five.pdf")
    desktop.keys("ctrl+p")
    return dialog_of(desktop, program)


def printed(path):
    return wait_until(lambda: text_of(path), f"the pages in {path.name}")


def test_gtks_dialog_prints_the_chosen_page(desktop):
    dialog = start_printing(desktop, "GNOME")
    corner = desktop.display.screen().root.translate_coords(dialog, 0, 0)
    x, y = corner.x + 100, corner.y + 88
    wait_until(lambda: desktop.screenshot()[y - 6 : y + 6, x - 50 : x].min() < 64, "Print to File")
    click(desktop, (x, y))
    wait_until(lambda: desktop.screenshot()[y, x + 300, 0] < 128, "it to be chosen")
    desktop.keys("alt+e")
    desktop.type("2")
    desktop.keys("alt+p")
    assert printed(desktop.home / "output.pdf") == "Page2"


def test_kdes_dialog_is_shown_and_prints_the_chosen_pages(desktop):
    dialog = start_printing(desktop, "KDE")
    height = dialog.get_geometry().height
    desktop.keys("alt+o")
    wait_until(lambda: dialog.get_geometry().height > height, "its options")
    corner = desktop.display.screen().root.translate_coords(dialog, 0, 0)
    x, y = corner.x + 70, corner.y + 252
    wait_until(lambda: desktop.screenshot()[y - 5 : y + 5, x : x + 40].min() < 64, "Pages from")
    click(desktop, (x, y))
    desktop.keys("Tab", "2", "Tab", "3", "Return")
    assert printed(desktop.home / "print.pdf") == "Page2 Page3"
