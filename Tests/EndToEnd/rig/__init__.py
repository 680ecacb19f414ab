"""Runs the real program on a private X server, and plays its user and its neighbours."""

from virtual_tablet import Server, Tablet, Xvfb
from virtual_xwayland import Xwayland

from .desktop import Desktop
from .program import Program
from .waiting import wait_until

__all__ = ["Desktop", "Program", "Server", "Tablet", "Xvfb", "Xwayland", "wait_until"]
