// Compiles only if the shim's declarations agree with Pango's own.
#include <pango/pangocairo.h>

#include "../Sources/Platform/Cairo/CCairo/cairo_shim.h"
#include "../Sources/Platform/Cairo/CCairo/caret_shim.h"
#include "../Sources/Platform/Cairo/CCairo/glyph_shim.h"

_Static_assert(sizeof(nibline_pango_color) == sizeof(PangoColor), "the colour differs");
_Static_assert(nibline_pango_scale == PANGO_SCALE, "the scale differs");
_Static_assert((int)nibline_pango_ellipsize_end == PANGO_ELLIPSIZE_END, "the mode differs");
_Static_assert((int)nibline_pango_wrap_word_char == PANGO_WRAP_WORD_CHAR, "the mode differs");
_Static_assert(sizeof(PangoRectangle) == 4 * sizeof(int), "a rectangle is not four ints");
_Static_assert(sizeof(PangoLogAttr) == sizeof(unsigned), "the flags are not one word");

#define SAME_PLACE(ours, own, theirs, member) \
  _Static_assert(offsetof(ours, own) == offsetof(theirs, member), #member " has moved")
_Static_assert(nibline_pango_glyph_empty == PANGO_GLYPH_EMPTY, "the empty glyph differs");
_Static_assert(sizeof(nibline_glyph) == sizeof(PangoGlyphInfo), "a glyph's size differs");
SAME_PLACE(nibline_glyph, y_offset, PangoGlyphInfo, geometry.y_offset);
SAME_PLACE(nibline_glyphs, clusters, PangoGlyphString, log_clusters);
SAME_PLACE(nibline_item, font, PangoItem, analysis.font);
SAME_PLACE(nibline_item, level, PangoItem, analysis.level);
SAME_PLACE(nibline_run, glyphs, PangoGlyphItem, glyphs);
