#pragma once
#include "image_codecs.h"

// A copy for `codec_release` to free. It is empty if memory has run out.
codec_bytes codec_copy(const uint8_t *start, size_t count);

size_t codec_row_size(codec_layout layout);
