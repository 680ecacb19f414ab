"""Holds a name on the session bus, and does nothing else."""

import sys

from gi.repository import Gio, GLib

Gio.bus_own_name(Gio.BusType.SESSION, sys.argv[1], Gio.BusNameOwnerFlags.NONE)
GLib.MainLoop().run()
