#pragma once
#include <cairo/cairo-pdf.h>
#include <cairo/cairo.h>

// Pango's own headers need pkg-config, whose flags make SwiftPM warn in every dependent package.
// So the few functions in use are declared here, and `make lint` checks them against the real ones.
typedef struct _PangoAttrList PangoAttrList;
typedef struct _PangoColor PangoColor;
typedef struct _PangoContext PangoContext;
typedef struct _PangoFontDescription PangoFontDescription;
typedef struct _PangoFontMap PangoFontMap;
typedef struct _PangoLayout PangoLayout;

typedef struct {
  unsigned short red, green, blue;
} nibline_pango_color;

enum { nibline_pango_scale = 1024, nibline_pango_ellipsize_end = 3 };

void(g_free)(void *memory);
int pango_color_parse_with_alpha(PangoColor *color, unsigned short *alpha, const char *text);
void g_object_unref(void *object);
PangoFontMap *pango_cairo_font_map_get_default(void);
PangoContext *pango_font_map_create_context(PangoFontMap *map);
void pango_context_set_round_glyph_positions(PangoContext *context, int round);
void pango_cairo_context_set_font_options(PangoContext *context, const cairo_font_options_t *options);
PangoFontDescription *pango_font_description_new(void);
void pango_font_description_free(PangoFontDescription *font);
void pango_font_description_set_family(PangoFontDescription *font, const char *family);
void pango_font_description_set_weight(PangoFontDescription *font, unsigned weight);
void pango_font_description_set_absolute_size(PangoFontDescription *font, double size);
PangoLayout *pango_layout_new(PangoContext *context);
void pango_layout_set_font_description(PangoLayout *layout, const PangoFontDescription *font);
PangoAttrList *pango_attr_list_from_string(const char *text);
void pango_attr_list_unref(PangoAttrList *list);
void pango_layout_set_attributes(PangoLayout *layout, PangoAttrList *list);
void pango_layout_set_text(PangoLayout *layout, const char *text, int length);
void pango_layout_set_width(PangoLayout *layout, int width);
void pango_layout_set_height(PangoLayout *layout, int height);
void pango_layout_set_ellipsize(PangoLayout *layout, unsigned mode);
void pango_layout_get_size(PangoLayout *layout, int *width, int *height);
int pango_layout_get_baseline(PangoLayout *layout);
void pango_cairo_layout_path(cairo_t *context, PangoLayout *layout);
