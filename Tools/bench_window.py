"""The measurements of `bench.py` that launch a program on a private X server and draw in it."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Iterator, Set
from contextlib import closing, contextmanager
from pathlib import Path

import ink_probe
from bench_files import output_of
from ink_probe import Effort, Program, Rect, Run, Screen
from virtual_tablet import Tablet
from virtual_xwayland import Xwayland
from Xlib import X
from Xlib.display import Display

# What is measured on the way, in the launch for a pen on a blank page.
BY_THE_WAY = {"start", "idle", "cpu", "memory"}
DOCUMENT_PAGES = 10
ON_THE_PAGE = Rect(460, 200, 680, 800)


def launch_for(figure: str) -> str:
    """The launch that gives a figure: a page or "open", then any variant, such as "mouse"."""
    first, space, variant = figure.removesuffix(" p99").partition(" ")
    return ("blank" if first in BY_THE_WAY else first) + space + variant


def synthetic_document(folder: Path) -> Path:
    """A PDF of A4 pages full of text, which is pale so that ink shows on every pixel."""
    page, document = folder / "text.svg", folder / "text.pdf"
    if not document.exists():
        words = "The hirer may use the studio on the agreed days, and will leave it as it was. "
        lines = "".join(f'<text x="50" y="{y}">{y} {words}</text>' for y in range(60, 790, 14))
        page.write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="595pt" height="842pt" '
            f'viewBox="0 0 595 842" font-family="Inter" font-size="12" fill="#ddd">{lines}</svg>'
        )
        output_of("rsvg-convert", "--format", "pdf", "-o", document, *[page] * DOCUMENT_PAGES)
    return document


def start_picom(server: Tablet | Xwayland) -> None:
    """With no vertical sync, as the server has none, and no shadows or fading."""
    picom = server.spawn(["picom", "--config", os.devnull, "--backend", "xrender", "--no-vsync"])
    deadline = time.monotonic() + 30
    with closing(Display(server.display)) as display:
        while display.get_selection_owner(display.get_atom("_NET_WM_CM_S0")) == X.NONE:
            if picom.poll() is not None or time.monotonic() > deadline:
                raise server.failure("picom did not start")
            time.sleep(0.01)
    time.sleep(0.3)  # It takes the selection before it takes over the screen.


@contextmanager
def prepared(program: Program, variant: str, effort: Effort) -> Iterator[Run]:
    server: Tablet | Xwayland = Xwayland() if variant == "xwayland" else Tablet()
    with ink_probe.cores_awake(), server:
        if variant == "picom":
            start_picom(server)
        pen = server.mouse if isinstance(server, Tablet) and variant == "mouse" else server.stylus
        with closing(Screen(server.display)) as screen:
            yield Run(server, pen, screen, program, effort)


def measure_window(
    program: Program, launch: str, wanted: Set[str], effort: Effort, folder: Path
) -> dict[str, float]:
    """One launch. `wanted` holds what to measure in it, such as "start" or "long mouse"."""
    page, _, variant = launch.partition(" ")
    if page in ("open", "pdf"):
        program = program._replace(command=[*program.command, str(synthetic_document(folder))])
    if page == "pdf":
        program = program._replace(rect=ON_THE_PAGE)
    with prepared(program, variant, effort) as run:
        found = {"open": run.open()} if page in ("open", "pdf") else {"start": run.launch()[1]}
        run.settle()
        if page in ("long", "page"):
            run.fill(page)
        on_the_way = {name.partition(" ")[0] for name in wanted}
        if "idle" in on_the_way:
            found["idle"] = run.idle()["idle wakeups/s"]
        if page != "open" and on_the_way - BY_THE_WAY:
            _, slow, fast, _ = run.approach_lanes()
            latency = run.line(slow, 200) if variant == "slow" else run.line(fast, 1000)
            run.lift()
            for name, rank in (launch, "p50"), (f"{launch} p99", "p99"):
                found[name] = math.inf if latency[rank] is None else latency[rank]
        if wanted & {"cpu", "memory"}:
            found |= {"cpu": run.cpu()["CPU s/10k samples"], "memory": run.memory()["RSS MiB"]}
        run.check()
    found |= {f"{name} {variant}": found[name] for name in BY_THE_WAY & found.keys()}
    return {f"{program.name}:{name}": found[name] for name in wanted}
