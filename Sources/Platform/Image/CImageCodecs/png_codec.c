#include <png.h>
#include <stdio.h>
#include <string.h>

#include "codec_bytes.h"

static const double inches_per_metre = 1 / 0.0254;

static void fail(png_structp png, const char *message) {
  codec_result *result = png_get_error_ptr(png);
  snprintf(result->message, sizeof result->message, "%s", message);
  png_longjmp(png, 1);
}

// Warnings concern only optional chunks.
static void ignore(png_structp png, const char *message) { (void)png, (void)message; }

static void take_bytes(png_structp png, uint8_t *destination, size_t count) {
  codec_bytes *rest = png_get_io_ptr(png);
  if (count > rest->count) png_error(png, "it ends too soon");
  memcpy(destination, rest->start, count);
  *rest = (codec_bytes){rest->start + count, rest->count - count};
}

static void describe(png_structp png, png_infop info, codec_result *result) {
  int type = png_get_color_type(png, info);
  result->layout = (codec_layout){
      .width = png_get_image_width(png, info),
      .height = png_get_image_height(png, info),
      .color_count = type & PNG_COLOR_MASK_COLOR ? 3 : 1,
      .has_alpha = type & PNG_COLOR_MASK_ALPHA || png_get_valid(png, info, PNG_INFO_tRNS),
      .bytes_per_sample = png_get_bit_depth(png, info) == 16 ? 2 : 1,
      .x_pixels_per_inch = png_get_x_pixels_per_meter(png, info) / inches_per_metre,
      .y_pixels_per_inch = png_get_y_pixels_per_meter(png, info) / inches_per_metre,
  };
  char *name;
  int compression;
  uint8_t *data;
  png_uint_32 count;
  if (png_get_iCCP(png, info, &name, &compression, &data, &count))
    result->profile = codec_copy(data, count);
  if (png_get_eXIf_1(png, info, &count, &data)) result->exif = codec_copy(data, count);
}

static void read_samples(png_structp png, png_infop info, codec_layout layout, uint8_t *samples) {
  png_set_expand(png);
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  size_t row_size = codec_row_size(layout);
  if (png_get_rowbytes(png, info) != row_size) png_error(png, "its rows have an unexpected size");
  for (int pass = 0; pass < passes; pass++)
    for (size_t row = 0; row < layout.height; row++)
      png_read_row(png, samples + row * row_size, NULL);
}

bool codec_read_png(codec_bytes file, uint8_t *samples, codec_result *result) {
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, result, fail, ignore);
  png_infop info = png_create_info_struct(png);
  volatile bool is_done = false;
  if (info) {
    if (setjmp(png_jmpbuf(png)) == 0) {
      png_set_read_fn(png, &file, take_bytes);
      png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_read_info(png, info);
      describe(png, info, result);
      if (samples) read_samples(png, info, result->layout, samples);
      is_done = true;
    }
  }
  png_destroy_read_struct(&png, &info, NULL);
  return is_done;
}

static void write_image(png_structp png, png_infop info, codec_layout layout,
                        const uint8_t *samples, codec_bytes profile) {
  int type = (layout.color_count == 3 ? PNG_COLOR_MASK_COLOR : 0) |
             (layout.has_alpha ? PNG_COLOR_MASK_ALPHA : 0);
  png_set_benign_errors(png, true);
  png_set_IHDR(png, info, layout.width, layout.height, 8 * layout.bytes_per_sample, type,
               PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  // Otherwise libpng drops some sRGB profiles that are in wide use.
  png_set_option(png, PNG_SKIP_sRGB_CHECK_PROFILE, PNG_OPTION_ON);
  if (profile.count > 0)
    png_set_iCCP(png, info, "ICC profile", PNG_COMPRESSION_TYPE_BASE, profile.start, profile.count);
  if (layout.x_pixels_per_inch > 0)
    png_set_pHYs(png, info, layout.x_pixels_per_inch * inches_per_metre + 0.5,
                 layout.y_pixels_per_inch * inches_per_metre + 0.5, PNG_RESOLUTION_METER);
  png_write_info(png, info);
  for (size_t row = 0; row < layout.height; row++)
    png_write_row(png, samples + row * codec_row_size(layout));
  png_write_end(png, NULL);
}

bool codec_write_png(codec_layout layout, const uint8_t *samples, codec_bytes profile,
                     codec_result *result) {
  FILE *stream = open_memstream((char **)&result->file.start, &result->file.count);
  if (!stream) return false;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, result, fail, ignore);
  png_infop info = png_create_info_struct(png);
  volatile bool is_done = false;
  if (info) {
    if (setjmp(png_jmpbuf(png)) == 0) {
      png_init_io(png, stream);
      write_image(png, info, layout, samples, profile);
      is_done = true;
    }
  }
  png_destroy_write_struct(&png, &info);
  return fclose(stream) == 0 && is_done;
}
