// Compiles only if the shim's declarations agree with Pango's own.
#include <pango/pangocairo.h>

#include "../Sources/CCairo/cairo_shim.h"
#include "../Sources/CCairo/caret_shim.h"

_Static_assert(nibline_pango_scale == PANGO_SCALE, "the scale differs");
_Static_assert((int)nibline_pango_ellipsize_end == PANGO_ELLIPSIZE_END, "the mode differs");
_Static_assert((int)nibline_pango_wrap_word_char == PANGO_WRAP_WORD_CHAR, "the mode differs");
_Static_assert(sizeof(PangoRectangle) == 4 * sizeof(int), "a rectangle is not four ints");
_Static_assert(sizeof(PangoLogAttr) == sizeof(unsigned), "the flags are not one word");
