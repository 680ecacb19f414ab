// Compiles only if the shim's declarations agree with Pango's own.
#include <pango/pangocairo.h>

#include "../Sources/CCairo/cairo_shim.h"

_Static_assert(nibline_pango_scale == PANGO_SCALE, "the scale differs");
_Static_assert((int)nibline_pango_ellipsize_end == PANGO_ELLIPSIZE_END, "the mode differs");
