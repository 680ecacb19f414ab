#pragma once
#include "cairo_shim.h"

// What a text editor needs of Pango. `make lint` checks these against the real declarations.
typedef struct _PangoLayoutIter PangoLayoutIter;
typedef struct _PangoLayoutLine PangoLayoutLine;
typedef struct _PangoLogAttr PangoLogAttr;
typedef struct _PangoRectangle PangoRectangle;

enum { nibline_pango_wrap_word_char = 2 };

void pango_layout_set_wrap(PangoLayout *layout, unsigned mode);
void pango_layout_get_cursor_pos(PangoLayout *layout, int index, PangoRectangle *strong, PangoRectangle *weak);
void pango_layout_move_cursor_visually(PangoLayout *layout, int strong, int old_index, int old_trailing, int direction, int *new_index, int *new_trailing);
int pango_layout_xy_to_index(PangoLayout *layout, int x, int y, int *index, int *trailing);
void pango_layout_index_to_line_x(PangoLayout *layout, int index, int trailing, int *line, int *x);
const PangoLogAttr *pango_layout_get_log_attrs_readonly(PangoLayout *layout, int *count);
PangoLayoutLine *pango_layout_get_line_readonly(PangoLayout *layout, int line);
int pango_layout_line_get_start_index(PangoLayoutLine *line);
int pango_layout_line_get_length(PangoLayoutLine *line);
unsigned pango_layout_line_get_resolved_direction(PangoLayoutLine *line);
void pango_layout_line_get_x_ranges(PangoLayoutLine *line, int start, int end, int **ranges, int *count);
PangoLayoutIter *pango_layout_get_iter(PangoLayout *layout);
int pango_layout_iter_next_line(PangoLayoutIter *iterator);
PangoLayoutLine *pango_layout_iter_get_line_readonly(PangoLayoutIter *iterator);
void pango_layout_iter_get_line_yrange(PangoLayoutIter *iterator, int *top, int *bottom);
void pango_layout_iter_free(PangoLayoutIter *iterator);
