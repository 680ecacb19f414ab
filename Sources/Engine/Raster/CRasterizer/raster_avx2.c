#include "raster_avx2.h"

#if defined(__x86_64__)
#include <immintrin.h>

#define WIDE __attribute__((target("avx2,fma")))
#define INLINE WIDE static inline __attribute__((always_inline))

bool avx2_is_available(void) {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

enum { most_visits = 512, number_mask = 0x7FFFFFFF };

// Capsules set up as in Capsule.swift, with the rectangle of blocks that each may touch.
typedef struct {
  float x[avx2_batch_size], y[avx2_batch_size], radius[avx2_batch_size];
  float axis_x[avx2_batch_size], axis_y[avx2_batch_size], length[avx2_batch_size];
  float growth[avx2_batch_size], slope[avx2_batch_size];
  float column[avx2_batch_size], row[avx2_batch_size];
  float width[avx2_batch_size], inverse_width[avx2_batch_size];
  int32_t area[avx2_batch_size];
} capsules;

// One block of one capsule each. A flat list has no short loops whose ends cannot be predicted.
typedef struct {
  float along[most_visits + 16], across[most_visits + 16];
  uint32_t place[most_visits + 16], slot[most_visits + 16], owner[most_visits + 16];
} visits;

INLINE __m256 all(float value) { return _mm256_set1_ps(value); }
INLINE __m256 magnitude(__m256 value) { return _mm256_andnot_ps(all(-0.0f), value); }

// The first of `count` blocks in a line with the middle of a pixel at or beyond `position` - 3.5.
INLINE __m256 block_at(__m256 position, int32_t count) {
  __m256 index = _mm256_floor_ps(position * all(0.25f));
  return _mm256_min_ps(_mm256_max_ps(index, all(0)), all((float)count));
}

INLINE void set_up(capsules *out, const float *batch, int first, avx2_grid grid) {
#define FIELD(name) _mm256_loadu_ps(batch + (name) * avx2_batch_size + first)
  __m256 x = FIELD(avx2_x), y = FIELD(avx2_y), radius = FIELD(avx2_radius);
  __m256 step_x = FIELD(avx2_step_x), step_y = FIELD(avx2_step_y), swell = FIELD(avx2_swell);
  __m256 length = _mm256_sqrt_ps(step_x * step_x + step_y * step_y);
  __m256 inverse = all(1) / length;
  // Where one disc holds the other, the capsule is that disc.
  __m256 is_long = _mm256_cmp_ps(magnitude(swell), length * all(0.99999f), _CMP_LT_OQ);
  __m256 is_second = _mm256_andnot_ps(is_long, _mm256_cmp_ps(swell, all(0), _CMP_GE_OQ));
  __m256 growth = _mm256_and_ps(is_long, swell * inverse);
  _mm256_storeu_ps(out->x + first, x + _mm256_and_ps(is_second, step_x));
  _mm256_storeu_ps(out->y + first, y + _mm256_and_ps(is_second, step_y));
  _mm256_storeu_ps(out->radius + first, radius + _mm256_and_ps(is_second, swell));
  _mm256_storeu_ps(out->axis_x + first, _mm256_blendv_ps(all(1), step_x * inverse, is_long));
  _mm256_storeu_ps(out->axis_y + first, _mm256_and_ps(is_long, step_y * inverse));
  _mm256_storeu_ps(out->length + first, _mm256_and_ps(is_long, length));
  _mm256_storeu_ps(out->growth + first, growth);
  _mm256_storeu_ps(out->slope + first, growth / _mm256_sqrt_ps(all(1) - growth * growth));

  __m256 reach = radius + _mm256_max_ps(swell, all(0)) + all(0.5f);
  __m256 before = all(0.5f) - reach, after = all(3.5f) + reach;
  __m256 left = block_at(_mm256_min_ps(x, x + step_x) + before, grid.columns);
  __m256 top = block_at(_mm256_min_ps(y, y + step_y) + before, grid.rows);
  __m256 right = block_at(_mm256_max_ps(x, x + step_x) + after, grid.columns);
  __m256 bottom = block_at(_mm256_max_ps(y, y + step_y) + after, grid.rows);
  __m256 width = _mm256_max_ps(right - left, all(0));
  __m256 height = _mm256_max_ps(bottom - top, all(0));
  _mm256_storeu_ps(out->column + first, left);
  _mm256_storeu_ps(out->row + first, top);
  _mm256_storeu_ps(out->width + first, width);
  _mm256_storeu_ps(out->inverse_width + first, all(1) / width);
  _mm256_storeu_si256((__m256i *)(out->area + first),
                      _mm256_mullo_epi32(_mm256_cvttps_epi32(width), _mm256_cvttps_epi32(height)));
}

// Lists eight blocks of a capsule's rectangle in reading order, even if it has fewer.
INLINE void list(visits *out, int at, const capsules *set, int owner, int first, int32_t columns) {
  __m256 index = all((float)first) + _mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7);
  __m256 down = _mm256_floor_ps((index + all(0.5f)) * all(set->inverse_width[owner]));
  __m256 column = all(set->column[owner]) + index - down * all(set->width[owner]);
  __m256 row = all(set->row[owner]) + down;
  __m256 x = column * all(4) + all(0.5f) - all(set->x[owner]);
  __m256 y = row * all(4) + all(0.5f) - all(set->y[owner]);
  __m256 axis_x = all(set->axis_x[owner]), axis_y = all(set->axis_y[owner]);
  __m256i place = _mm256_or_si256(_mm256_cvttps_epi32(column),
                                  _mm256_slli_epi32(_mm256_cvttps_epi32(row), 16));
  _mm256_storeu_ps(out->along + at, x * axis_x + y * axis_y);
  _mm256_storeu_ps(out->across + at, y * axis_x - x * axis_y);
  _mm256_storeu_si256((__m256i *)(out->place + at), place);
  _mm256_storeu_si256((__m256i *)(out->slot + at),
                      _mm256_madd_epi16(place, _mm256_set1_epi32(columns << 16 | 1)));
  _mm256_storeu_si256((__m256i *)(out->owner + at), _mm256_set1_epi32(owner));
}

// Adds the coverage of two rows of four pixels.
INLINE void cover(float *pixels, __m256 along, __m256 across, const capsules *set, size_t owner) {
  __m256 nearest = along + magnitude(across) * all(set->slope[owner]);
  nearest = _mm256_max_ps(_mm256_min_ps(nearest, all(set->length[owner])), all(0));
  __m256 beyond = along - nearest;
  __m256 reach = all(set->radius[owner]) + nearest * all(set->growth[owner]);
  __m256 depth = reach + all(0.5f) - _mm256_sqrt_ps(beyond * beyond + across * across);
  __m256 coverage = _mm256_min_ps(depth, reach + reach);
  _mm256_storeu_ps(pixels, _mm256_max_ps(coverage, _mm256_loadu_ps(pixels)));
}

INLINE ptrdiff_t visit(avx2_grid grid, ptrdiff_t blocks, const capsules *set, visits *work,
                       int count) {
  // Whether a block is new cannot be predicted, so this is written to need no branch.
  for (int index = 0; index < count; index++) {
    uint32_t *slot = grid.slots + work->slot[index];
    uint32_t old = *slot, is_new = old == 0;
    grid.places[blocks + 1] = work->place[index];
    blocks += is_new;
    *slot = old | ((uint32_t)blocks & -is_new);
    work->slot[index] = *slot & number_mask;
  }
  const __m256 right = _mm256_setr_ps(0, 1, 2, 3, 0, 1, 2, 3);
  const __m256 down = _mm256_setr_ps(0, 0, 0, 0, 1, 1, 1, 1);
  for (int index = 0; index < count; index++) {
    size_t owner = work->owner[index];
    float *block = grid.blocks + 16 * (size_t)work->slot[index];
    __m256 axis_x = all(set->axis_x[owner]), axis_y = all(set->axis_y[owner]);
    __m256 along = all(work->along[index]) + right * axis_x + down * axis_y;
    __m256 across = all(work->across[index]) - right * axis_y + down * axis_x;
    cover(block, along, across, set, owner);
    cover(block + 8, along + all(2) * axis_y, across + all(2) * axis_x, set, owner);
  }
  return blocks;
}

WIDE avx2_counts avx2_add_capsules(avx2_grid grid, ptrdiff_t blocks, const float *batch, int count) {
  capsules set;
  visits work;
  int listed = 0;
  ptrdiff_t total = 0;
  for (int first = 0; first < count; first += 8) set_up(&set, batch, first, grid);
  for (int owner = 0; owner < count; owner++) {
    total += set.area[owner];
    for (int first = 0; first < set.area[owner]; first += 16) {
      list(&work, listed, &set, owner, first, grid.columns);
      list(&work, listed + 8, &set, owner, first + 8, grid.columns);
      listed += set.area[owner] - first < 16 ? set.area[owner] - first : 16;
      if (listed < most_visits) continue;
      blocks = visit(grid, blocks, &set, &work, listed);
      listed = 0;
    }
  }
  return (avx2_counts){visit(grid, blocks, &set, &work, listed), total};
}

// The blend of Brush.swift, for two rows of four pixels.
INLINE __m256i blend(const float *coverage, __m256i old, avx2_brush brush) {
  const __m256i low_bytes = _mm256_set1_epi16(0xFF), half = _mm256_set1_epi16(128);
  __m256i color = _mm256_set1_epi32((int)brush.color);
  __m256i share = _mm256_cvtps_epi32(_mm256_min_ps(_mm256_loadu_ps(coverage), all(1)) *
                                     all(brush.strength));
  share = _mm256_or_si256(share, _mm256_slli_epi32(share, 16));
  __m256i rest = _mm256_sub_epi16(_mm256_set1_epi16(256), share);
  __m256i low = _mm256_add_epi16(_mm256_mullo_epi16(color & low_bytes, share),
                                 _mm256_mullo_epi16(old & low_bytes, rest));
  __m256i high = _mm256_add_epi16(_mm256_mullo_epi16(_mm256_srli_epi16(color, 8), share),
                                  _mm256_mullo_epi16(_mm256_srli_epi16(old, 8), rest));
  return _mm256_srli_epi16(_mm256_add_epi16(low, half), 8) |
         _mm256_andnot_si256(low_bytes, _mm256_add_epi16(high, half));
}

INLINE void paint_clipped(const float *block, ptrdiff_t x, ptrdiff_t y, avx2_brush brush) {
  for (int index = 0; index < 16; index++) {
    ptrdiff_t column = x + index % 4, row = y + index / 4;
    if (column < brush.left || column >= brush.right || row < brush.top || row >= brush.bottom)
      continue;
    uint32_t *pixel = brush.pixels + row * brush.stride + column, blended[8];
    _mm256_storeu_si256((__m256i *)blended,
                        blend(block + index / 8 * 8, _mm256_set1_epi32((int)*pixel), brush));
    *pixel = blended[index % 8];
  }
}

WIDE void avx2_paint(avx2_grid grid, ptrdiff_t blocks, avx2_brush brush) {
  for (ptrdiff_t number = 1; number <= blocks; number++) {
    const float *block = grid.blocks + 16 * number;
    ptrdiff_t x = brush.x + 4 * (grid.places[number] & 0xFFFF);
    ptrdiff_t y = brush.y + 4 * (grid.places[number] >> 16);
    if (x < brush.left || x + 4 > brush.right || y < brush.top || y + 4 > brush.bottom) {
      paint_clipped(block, x, y, brush);
      continue;
    }
    for (int row = 0; row < 4; row += 2) {
      __m128i_u *upper = (__m128i_u *)(brush.pixels + (y + row) * brush.stride + x);
      __m128i_u *lower = (__m128i_u *)(brush.pixels + (y + row + 1) * brush.stride + x);
      __m256i old = _mm256_loadu2_m128i(lower, upper);
      _mm256_storeu2_m128i(lower, upper, blend(block + 4 * row, old, brush));
    }
  }
}

#else

bool avx2_is_available(void) { return false; }

avx2_counts avx2_add_capsules(avx2_grid grid, ptrdiff_t blocks, const float *batch, int count) {
  __builtin_trap();
}

void avx2_paint(avx2_grid grid, ptrdiff_t blocks, avx2_brush brush) { __builtin_trap(); }

#endif
