"""A stand-in for the portal. It writes what it is given into the folder named, and no more."""

import os
import sys
from pathlib import Path

from gi.repository import Gio, GLib

INTERFACE = """<node><interface name="org.freedesktop.portal.Print"><method name="PreparePrint">
<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="a{sv}"/><arg type="a{sv}"/>
<arg type="o" direction="out"/></method><method name="Print">
<arg type="s"/><arg type="s"/><arg type="h"/><arg type="a{sv}"/><arg type="o" direction="out"/>
</method></interface><interface name="org.freedesktop.portal.FileChooser"><method name="SaveFile">
<arg type="s"/><arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/>
</method></interface><interface name="org.freedesktop.portal.Screenshot"><method name="Screenshot">
<arg type="s"/><arg type="a{sv}"/><arg type="o" direction="out"/></method></interface></node>"""
FOLDER = Path(sys.argv[1])


def on_save(bus, sender, path, interface, method, arguments, invocation):
    invocation.return_value(GLib.Variant("(o)", ["/request"]))
    bus.flush_sync()
    (FOLDER / "part").write_text(arguments.print_(False).replace("uint32 ", ""))
    (FOLDER / "part").rename(FOLDER / method)


def respond(invocation, status, results):
    sender = invocation.get_sender()
    token = invocation.get_parameters().unpack()[-1]["handle_token"]
    path = f"/org/freedesktop/portal/desktop/request/{sender[1:].replace('.', '_')}/{token}"
    invocation.return_value(GLib.Variant("(o)", [path]))
    response = GLib.Variant("(ua{sv})", [status, results])
    bus.emit_signal(sender, path, "org.freedesktop.portal.Request", "Response", response)


def on_print(bus, sender, path, interface, method, arguments, invocation):
    if method == "PreparePrint":
        return respond(invocation, 0, {"token": GLib.Variant("u", 7)})
    parent, title, index, options = arguments.unpack()
    if options.get("token") != 7 or (FOLDER / "jammed").exists():
        return respond(invocation, 2, {})
    with os.fdopen(invocation.get_message().get_unix_fd_list().get(index), "rb") as file:
        (FOLDER / "part").write_bytes(file.read())
    (FOLDER / "parent").write_text(parent)
    (FOLDER / "part").rename(FOLDER / f"printed-{title}.pdf")
    return respond(invocation, 0, {})


def on_screenshot(bus, sender, path, interface, method, arguments, invocation):
    respond(invocation, 0, {"uri": GLib.Variant("s", (FOLDER / "Screenshot.png").as_uri())})


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
printing, choosing, shooting = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces
bus.register_object("/org/freedesktop/portal/desktop", printing, on_print)
bus.register_object("/org/freedesktop/portal/desktop", choosing, on_save)
bus.register_object("/org/freedesktop/portal/desktop", shooting, on_screenshot)
Gio.bus_own_name_on_connection(
    bus, "org.freedesktop.portal.Desktop", 0, lambda *_: (FOLDER / "ready").write_text("yes")
)
GLib.MainLoop().run()
