// Compiles only if the shim's declarations agree with GLib's own.
#include <glib.h>
#include <poll.h>

#include "../Sources/Platform/GLib/CGLib/glib_shim.h"

_Static_assert((int)nibline_checksum_sha256 == G_CHECKSUM_SHA256, "the checksum differs");
_Static_assert((int)nibline_normalize_compatibly == G_NORMALIZE_NFKD, "the normal form differs");
_Static_assert(sizeof(GPollFD) == sizeof(struct pollfd) &&
                   offsetof(GPollFD, revents) == offsetof(struct pollfd, revents),
               "GPollFD is not pollfd");
