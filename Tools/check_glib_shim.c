// Compiles only if the shim's declarations agree with GLib's own.
#include <glib.h>

#include "../Sources/CGLib/glib_shim.h"
