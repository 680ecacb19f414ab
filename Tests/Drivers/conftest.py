"""These tests make devices and accounts, so they run only in the guest of `make drivers`."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest
from kernel_devices import RealXorg, Touchpad
from rig import Desktop, Program, wait_until
from virtual_tablet import stop

if not os.environ.get("REAL_DRIVERS_GUEST"):
    pytest.exit("Run these with `make drivers`.", 2)


class RealDesktop(Desktop):
    """The server is slow to start, so it outlasts a test. The programs do not."""

    def __init__(self, server: RealXorg, home: Path, cleanup: ExitStack) -> None:
        super().__init__(server, home)
        self.cleanup = cleanup
        cleanup.callback(self.disconnect)

    def launch(self, *arguments, **options) -> Program:
        program = super().launch(*arguments, **options)
        self.cleanup.callback(stop, program.process)
        return program

    def plug(self, device):
        """Keeps a new device until the end of the test, and waits until X has it."""
        self.cleanup.enter_context(device)
        self.wait_for_device(device.name)
        return device

    def wait_for_device(self, name: str, is_there: bool = True) -> None:
        wait_until(lambda: (name in self.run("xinput").decode()) == is_there, name)

    @property
    def pointer(self) -> tuple[int, int]:
        place = self.display.screen().root.query_pointer()
        return place.root_x, place.root_y


@pytest.fixture(scope="module")
def server(request: pytest.FixtureRequest) -> Iterator[RealXorg]:
    with RealXorg(getattr(request, "param", "libinput")) as server:
        yield server


@pytest.fixture
def desktop(server: RealXorg, tmp_path: Path) -> Iterator[RealDesktop]:
    with ExitStack() as cleanup:
        yield RealDesktop(server, tmp_path, cleanup)


@pytest.fixture
def touchpad(desktop: RealDesktop) -> Touchpad:
    return desktop.plug(Touchpad())
