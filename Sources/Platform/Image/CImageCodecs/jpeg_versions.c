#include "jpeg_versions.h"

#include <pthread.h>
#include <string.h>

// Whichever libjpeg the system has is loaded for the first JPEG, so one program suits them all.
static const jpeg_version *version;

static void load(void) {
  version = codec_load_jpeg_62();
  if (!version) version = codec_load_jpeg_8();
}

static bool is_loaded(codec_result *result) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  if (!version) strcpy(result->message, "JPEG files need libjpeg-turbo (libjpeg.so.62 or .8)");
  return version;
}

bool codec_read_jpeg(codec_bytes file, uint8_t *samples, codec_result *result) {
  return is_loaded(result) && version->read(file, samples, result);
}

bool codec_write_jpeg(codec_layout layout, const uint8_t *samples, codec_bytes profile,
                      codec_bytes model, codec_result *result) {
  return is_loaded(result) && version->write(layout, samples, profile, model, result);
}

bool codec_merge_jpeg(codec_bytes original, codec_bytes edited, const bool *changed,
                      codec_result *result) {
  return is_loaded(result) && version->merge(original, edited, changed, result);
}
