// Compiles only if the shim's declarations agree with GIO's own.
#include <gio/gio.h>

#include "../Sources/Platform/Bus/CGIO/gio_shim.h"

_Static_assert((int)nibline_bus_client == (G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                           G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION),
               "the connection's flags differ");
_Static_assert((int)nibline_call_without_starting == G_DBUS_CALL_FLAGS_NO_AUTO_START,
               "the call's flag differs");
