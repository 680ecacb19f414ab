#include "codec_bytes.h"

#include <string.h>

codec_bytes codec_copy(const uint8_t *start, size_t count) {
  uint8_t *copy = malloc(count);
  return copy ? (codec_bytes){memcpy(copy, start, count), count} : (codec_bytes){0};
}

size_t codec_row_size(codec_layout layout) {
  return (size_t)layout.width * (layout.color_count + layout.has_alpha) * layout.bytes_per_sample;
}

void codec_release(codec_result *result) {
  free((void *)result->profile.start);
  free((void *)result->exif.start);
  free((void *)result->file.start);
}
