// The rasteriser's two inner loops, eight pixels wide. Swift cannot compile one function for a newer
// processor than the rest of the program, and C can. Capsule.swift explains the arithmetic.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Nothing else here may be called unless this is true.
bool avx2_is_available(void);

// The memory of a BlockGrid: sixteen floats and a place (column | row << 16) for each block, and a
// slot for each place, whose top bit is a mark of the grid's own.
typedef struct {
  float *blocks;
  uint32_t *places;
  uint32_t *slots;
  int32_t columns, rows;
} avx2_grid;

// A batch is `avx2_field_count` rows of `avx2_batch_size` floats, with a column for each capsule.
enum { avx2_batch_size = 64 };
enum { avx2_x, avx2_y, avx2_radius, avx2_step_x, avx2_step_y, avx2_swell, avx2_field_count };

typedef struct {
  // The blocks that the grid now holds, and how many times one was worked on.
  ptrdiff_t blocks, visits;
} avx2_counts;

avx2_counts avx2_add_capsules(avx2_grid grid, ptrdiff_t blocks, const float *batch, int count);

typedef struct {
  uint32_t *pixels;
  ptrdiff_t stride;
  // Where the grid's corner lies, and the pixels that may change.
  ptrdiff_t x, y, left, top, right, bottom;
  // The colour made opaque, and full coverage in 256ths.
  uint32_t color;
  float strength;
} avx2_brush;

void avx2_paint(avx2_grid grid, ptrdiff_t blocks, avx2_brush brush);
