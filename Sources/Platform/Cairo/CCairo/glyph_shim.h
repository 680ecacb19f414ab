#pragma once
#include "caret_shim.h"

// What real text in a PDF needs of Pango. `make lint` checks these too.
typedef struct _PangoCairoFont PangoCairoFont;
typedef struct _PangoGlyphItem PangoGlyphItem;

// The leading members of PangoGlyphInfo, PangoGlyphString, PangoItem and PangoGlyphItem.
typedef struct { unsigned glyph; int width, x_offset, y_offset; unsigned attributes; } nibline_glyph;
typedef struct { int count; nibline_glyph *glyphs; int *clusters; } nibline_glyphs;
typedef struct { int offset, length, characters; void *engines[2]; PangoCairoFont *font; unsigned char level; } nibline_item;
typedef struct { nibline_item *item; nibline_glyphs *glyphs; } nibline_run;

// From here up, a glyph's number stands for an empty or a missing one.
enum { nibline_pango_glyph_empty = 0x0FFFFFFF };

cairo_scaled_font_t *pango_cairo_font_get_scaled_font(PangoCairoFont *font);
const char *pango_layout_get_text(PangoLayout *layout);
int pango_layout_get_unknown_glyphs_count(PangoLayout *layout);
int pango_layout_iter_get_baseline(PangoLayoutIter *iterator);
void pango_layout_iter_get_run_extents(PangoLayoutIter *iterator, PangoRectangle *ink, PangoRectangle *logical);
PangoGlyphItem *pango_layout_iter_get_run_readonly(PangoLayoutIter *iterator);
int pango_layout_iter_next_run(PangoLayoutIter *iterator);
