#pragma once
#include "codec_bytes.h"

// The JPEG functions of image_codecs.h, for one version of libjpeg's binary interface.
typedef struct {
  __typeof__(codec_read_jpeg) *read;
  __typeof__(codec_write_jpeg) *write;
  __typeof__(codec_merge_jpeg) *merge;
} jpeg_version;

// Each loads its library, and returns NULL if that is missing.
const jpeg_version *codec_load_jpeg_62(void);
const jpeg_version *codec_load_jpeg_8(void);
