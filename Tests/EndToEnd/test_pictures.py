"""Pictures, pages and paper in the real window."""

import io
import re
import subprocess

import numpy as np
import pytest
from command_line import PROGRAM
from PIL import Image
from rig import wait_until
from rig.hands import DRAW_TOP, answer, click, decode, drag, line, look, written

GROUND = (200, 225, 250)
# In the screenshot's pixels: left, top, right and bottom. It fills whole JPEG blocks.
WORD = (208, 96, 304, 128)
DARK_PAPER = (0x1C, 0x1E, 0x22)
# In the export panel, on a 1280 by 800 screen.
A4_PAGES = (640, 364)


def screenshot(seed=1):
    """A pale picture with a red word in it, of which every pixel depends on the seed."""
    pixels = np.full((320, 480, 3), GROUND, np.uint8)
    word = np.random.default_rng(seed).integers((200, 0, 0), (255, 90, 90), (32, 96, 3))
    pixels[WORD[1] : WORD[3], WORD[0] : WORD[2]] = word
    return Image.fromarray(pixels)


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def find(desktop, program):
    """Waits for the screenshot to show, and gives the way from its pixels to the screen's."""

    def spots():
        return np.argwhere((np.abs(look(desktop, program) - np.array(GROUND)) < 3).all(axis=2))

    wait_until(lambda: len(spots()) > 50_000, "the picture")
    found = spots()
    rows, columns = (np.flatnonzero(np.bincount(side) > 100) for side in found.T)
    scale = (columns[-1] + 1 - columns[0]) / 480
    return lambda x, y: (columns[0] + x * scale, rows[0] + y * scale)


def over_word(place):
    return line(place(WORD[0] - 17.5, WORD[1] - 17.5), place(WORD[2] + 17.5, WORD[3] + 17.5))


def export(desktop, program, name):
    desktop.keys("ctrl+e", "Return")
    program.sync()
    answer(desktop, name)
    return written(desktop.home / name)


def test_paste_point_hide_crop_and_copy_take_at_most_12_actions(desktop):
    program = desktop.launch()
    desktop.set_clipboard("image/png", encoded(screenshot()))
    actions = []

    def do(action, *arguments):
        actions.append(action)
        action(*arguments)
        program.sync()

    mouse = desktop.tablet.mouse
    do(desktop.keys, "ctrl+v")
    place = find(desktop, program)
    do(desktop.keys, "a")
    do(drag, mouse, line(place(120, 250), place(250, 250)))
    do(desktop.keys, "shift+h")
    do(drag, mouse, over_word(place))
    do(desktop.keys, "shift+c")
    do(drag, mouse, line(place(100, 50), place(400, 300)))
    do(desktop.keys, "ctrl+c")
    assert len(actions) <= 12

    copy = decode(desktop.clipboard("image/png"))
    assert copy.shape == (250, 300, 4) and (copy[..., 3] == 255).all()
    assert tuple(copy[0, 0, :3]) == tuple(copy[-1, -1, :3]) == GROUND
    assert not copy[46:78, 108:204, :3].any()
    assert copy[200, 80, :3].max() < 60


def outputs(desktop, program, saved):
    """All that the window can give out, by name, less the time of day that a PDF carries."""
    desktop.keys("ctrl+c")
    program.sync()
    kinds = [kind for kind in desktop.clipboard_types() if "/" in kind]
    assert {"image/png", "image/svg+xml"} <= set(kinds)
    files = {kind: desktop.clipboard(kind) for kind in kinds}
    paths = [export(desktop, program, f"out.{kind}") for kind in ("png", "svg", "pdf", "nibline")]
    for name in saved:
        desktop.keys("ctrl+shift+s")
        program.sync()
        answer(desktop, name)
        program.wait_for_title(name)
        paths.append(desktop.home / name)
    for path in paths:
        files[path.name] = path.read_bytes()
        path.unlink()
    return {name: re.sub(rb"/CreationDate \([^)]*\)", b"", data) for name, data in files.items()}


def with_thumbnail(image):
    """A JPEG file whose EXIF data holds a second one of the same picture."""
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\0" + encoded(image.resize((240, 160)), "JPEG")
    return encoded(image, "JPEG", exif=exif, quality=100, subsampling=0)


@pytest.mark.parametrize("how", ["pasted", "opened"])
def test_two_pictures_that_differ_only_where_hidden_give_the_same_outputs(desktop, how):
    def mark(seed, hides):
        if how == "opened":
            (desktop.home / "shot.jpg").write_bytes(with_thumbnail(screenshot(seed)))
            program = desktop.launch("shot.jpg")
        else:
            program = desktop.launch("--view", "draw")
            desktop.set_clipboard("image/png", encoded(screenshot(seed)))
            desktop.tablet.mouse.move(600, 400)
            desktop.keys("ctrl+v")
        place = find(desktop, program)
        desktop.keys("shift+h")
        drag(desktop.tablet.mouse, over_word(place) if hides else line(place(9, 9), place(50, 50)))
        saved = ["copy.jpg"] if how == "opened" else ["saved.nibline"]
        files = outputs(desktop, program, saved)
        if how == "opened":
            # A draft knows its image by a fingerprint, and holds none of its pixels.
            del files["out.nibline"]
        program.process.kill()
        program.wait()
        return files

    one, other = mark(1, hides=True), mark(2, hides=True)
    assert [name for name in one if one[name] != other[name]] == []
    one, other = mark(1, hides=False), mark(2, hides=False)
    assert [name for name in one if one[name] == other[name]] == []


def test_a_draft_of_an_opened_image_holds_none_of_its_pixels_and_still_hides(desktop):
    (desktop.home / "shot.png").write_bytes(encoded(screenshot()))
    program = desktop.launch("shot.png")
    place = find(desktop, program)
    desktop.keys("shift+h")
    drag(desktop.tablet.mouse, over_word(place))
    desktop.keys("ctrl+shift+s")
    program.sync()
    answer(desktop, "draft.nibline")
    assert written(desktop.home / "draft.nibline").stat().st_size < 500
    find(desktop, desktop.launch("draft.nibline"))
    desktop.keys("ctrl+c")
    copy = decode(desktop.clipboard("image/png"))
    assert copy.shape == (320, 480, 4) and not copy[96:128, 208:304, :3].any()


def test_a_hidden_word_stays_hidden_in_recovered_work(desktop):
    program = desktop.launch("--view", "draw")
    desktop.set_clipboard("image/png", encoded(screenshot()))
    desktop.keys("ctrl+v")
    place = find(desktop, program)
    desktop.keys("shift+h")
    drag(desktop.tablet.mouse, over_word(place))
    program.sync()
    program.process.terminate()
    program.wait()
    (log,) = (desktop.home / ".local/state").rglob("*.log")
    # A log has its pixels unpacked, as they lie in memory.
    pixels = np.array(screenshot().convert("RGBA"))[..., [2, 1, 0, 3]]
    assert pixels[0].tobytes() in log.read_bytes()
    assert pixels[WORD[1] + 16, WORD[0] + 40 : WORD[0] + 44].tobytes() not in log.read_bytes()
    recovered = decode(desktop.run(PROGRAM, "recover", "-o", "-", "--format=png"))
    assert recovered.shape == (320, 480, 4) and not recovered[96:128, 208:304, :3].any()


def test_an_opened_image_is_copied_with_its_marks(desktop):
    (desktop.home / "shot.png").write_bytes(encoded(screenshot()))
    program = desktop.launch("shot.png")
    place = find(desktop, program)
    desktop.keys(*["bracketright"] * 6)
    drag(desktop.tablet.mouse, line(place(50, 200), place(150, 200)))
    desktop.keys("ctrl+c")
    copy = decode(desktop.clipboard("image/png"))[..., :3]
    assert np.array_equal(copy[:190], np.array(screenshot())[:190]) and copy[200, 100].max() < 60


@pytest.mark.parametrize("how", ["dropped", "copied as a file", "copied as JPEG"])
def test_a_picture_is_added_to_a_drawing(desktop, how):
    path = desktop.home / "a shot.png"
    path.write_bytes(encoded(screenshot()))
    program = desktop.launch("--view", "draw")
    drag(desktop.tablet.mouse, line((500, 450), (600, 450)))
    if how == "dropped":
        assert program.drop([path])
    else:
        file = ("text/uri-list", path.as_uri().encode())
        desktop.set_clipboard(
            *file if "file" in how else ("image/jpeg", with_thumbnail(screenshot()))
        )
        desktop.keys("ctrl+v")
    place = find(desktop, program)
    assert np.subtract(place(480, 320), place(0, 0)) == pytest.approx((480, 320))
    assert look(desktop, program)[450, 550].max() < 128


@pytest.mark.parametrize("flaw", ["cut short", "too large"])
def test_a_bad_picture_is_refused_and_the_drawing_stays(desktop, flaw):
    program = desktop.launch("--view", "draw")
    if flaw == "cut short":
        desktop.set_clipboard("image/jpeg", encoded(screenshot(), "JPEG")[:-1500])
    else:
        desktop.set_clipboard("image/png", encoded(Image.new("1", (9000, 9000))))
    desktop.keys("ctrl+v")
    wait_until(lambda: look(desktop, program)[770, 640].min() < 250, "the refusal")
    assert (look(desktop, program)[DRAW_TOP + 10 : 680] == 255).all()
    assert program.title.startswith("Untitled")


def test_notes_are_exported_as_a4_pages_broken_between_lines(desktop):
    rows = [
        f"{row},{row * 5000 + step * 8},{40 + step * 6},{row * 50 + 14 * np.sin(step):.2f}"
        for row in range(30)
        for step in range(100)
    ]
    (desktop.home / "notes.csv").write_text("\n".join(["stroke,t,x,y", *rows]))
    program = desktop.launch("notes.csv")
    desktop.keys("ctrl+e")
    click(desktop, A4_PAGES)
    desktop.keys("Return")
    program.sync()
    answer(desktop, "notes")
    pdf = written(desktop.home / "notes.pdf")
    info = subprocess.check_output(["pdfinfo", pdf], text=True)
    assert re.search(r"Pages: +2\n", info) and "(A4)" in info
    heights = []
    for page in "12":
        png = subprocess.check_output(["pdftoppm", "-png", "-r", "96", "-f", page, "-l", page, pdf])
        is_inked = (decode(png)[..., 0] < 128).any(axis=1)
        heights += list(np.diff(np.flatnonzero(np.diff(is_inked)))[::2])
    assert len(heights) == 30 and max(heights) - min(heights) <= 2


def test_a_white_picture_has_an_edge_in_the_window_alone(desktop):
    program = desktop.launch("--view", "draw")
    desktop.set_clipboard("image/png", encoded(Image.new("RGB", (300, 200), "white")))
    desktop.keys("ctrl+v")
    program.wait_for_title("*")
    desktop.keys("p")

    def edges():
        shaded = look(desktop, program)[DRAW_TOP + 8 :, :, 0] == 214
        return [np.flatnonzero(shaded.sum(axis=axis) >= 200) for axis in (0, 1)]

    assert [np.diff(lines).tolist() for lines in edges()] == [[301], [201]]
    assert decode(export(desktop, program, "white.png").read_bytes())[..., :3].min() == 255
    desktop.keys("ctrl+z")
    assert [len(lines) for lines in edges()] == [0, 0]


def test_dark_paper_shows_light_ink_but_spares_pictures_and_exports(desktop):
    program = desktop.launch("--view", "draw")
    desktop.set_clipboard("image/png", encoded(screenshot()))
    desktop.keys("ctrl+v")
    place = find(desktop, program)
    desktop.keys("p", *["bracketright"] * 4)
    drag(desktop.tablet.mouse, line(place(-200, 200), place(200, 200)))
    on_white = export(desktop, program, "white.png").read_bytes()
    desktop.keys("alt+d")
    screen = look(desktop, program)

    def at(x, y):
        return screen[tuple(int(side) for side in reversed(place(x, y)))]

    assert tuple(at(-2, 20)) == DARK_PAPER and tuple(at(0, 20)) == GROUND
    assert at(-100, 200).min() > 200 and at(100, 200).max() < 60
    assert export(desktop, program, "dark.png").read_bytes() == on_white
