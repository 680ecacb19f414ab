// libpng and libjpeg report errors by longjmp, which must never cross a Swift frame.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
  const uint8_t *start;
  size_t count;
} codec_bytes;

// Samples lie in rows from the top with no padding. Wide ones are big-endian.
typedef struct {
  uint32_t width, height;
  // 1 for grey, 3 for RGB, and 4 for CMYK, in which zero is full ink.
  int color_count;
  bool has_alpha;
  int bytes_per_sample;
  // Zero if unknown.
  double x_pixels_per_inch, y_pixels_per_inch;
} codec_layout;

enum { codec_message_size = 256 };

// What a call gives back. Start it zeroed, and pass it to `codec_release` afterwards.
typedef struct {
  // Why the call failed, or else the damage that it worked round.
  char message[codec_message_size];
  codec_layout layout;
  codec_bytes profile, exif, file;
} codec_result;

void codec_release(codec_result *result);

// With no `samples` these stop after the header, so that the caller can judge the size.
bool codec_read_png(codec_bytes file, uint8_t *samples, codec_result *result);
bool codec_read_jpeg(codec_bytes file, uint8_t *samples, codec_result *result);

bool codec_write_png(codec_layout layout, const uint8_t *samples, codec_bytes profile,
                     codec_result *result);

// Uses the tables and sampling of `model`, unless that is empty.
bool codec_write_jpeg(codec_layout layout, const uint8_t *samples, codec_bytes profile,
                      codec_bytes model, codec_result *result);

// Writes `original` with its markers, taking blocks from `edited` only where `changed` is set.
// That has a flag for each 8 by 8 pixels, in rows. `edited` has `original` as its model.
bool codec_merge_jpeg(codec_bytes original, codec_bytes edited, const bool *changed,
                      codec_result *result);

typedef struct {
  // gdk-pixbuf's name for the format.
  const char *loader;
  int largest_side;
  int64_t most_pixels;
  // Unless it is zero, the picture is drawn with its longer side this long.
  int long_side;
} codec_pixbuf_request;

typedef enum {
  codec_pixbuf_done,
  codec_pixbuf_not_installed,
  codec_pixbuf_too_large,
  codec_pixbuf_damaged,
} codec_pixbuf_outcome;

// Leaves the samples in `result->file`. The layout of a picture that is too large has its size.
codec_pixbuf_outcome codec_read_pixbuf(codec_bytes file, codec_pixbuf_request request,
                                       int *orientation, codec_result *result);
