#include "leptonica_functions.h"

#include <dlfcn.h>

bool leptonica_load(leptonica_functions *functions) {
  // Its names in Debian 13 and 12.
  void *handle = dlopen("libleptonica.so.6", RTLD_NOW);
  if (!handle) handle = dlopen("liblept.so.5", RTLD_NOW);
#define LOAD(name) if (!handle || !(functions->name = dlsym(handle, #name))) return false;
  LEPTONICA_FUNCTIONS(LOAD)
#undef LOAD
  functions->setMsgSeverity(L_SEVERITY_NONE);
  return true;
}

void leptonica_pack_row(uint32_t *words, const uint8_t *samples, int width, int colors,
                        bool has_alpha, int bytes_per_sample) {
  for (int x = 0; x < width; x++, samples += (colors + has_alpha) * bytes_per_sample) {
    uint32_t alpha = has_alpha ? samples[colors * bytes_per_sample] : 255;
    uint32_t pixel = 0;
    for (int channel = 0; channel < colors && channel < 3; channel++) {
      uint32_t value = samples[channel * bytes_per_sample];
      if (colors == 4) value = value * samples[3 * bytes_per_sample] / 255;
      if (alpha < 255) value = 255 - (255 - value) * alpha / 255;
      pixel = pixel << 8 | value;
    }
    if (colors == 1) {
      words[x / 4] |= pixel << (24 - 8 * (x % 4));
    } else {
      words[x] = pixel << 8;
    }
  }
}

void leptonica_unpack_gray_row(uint8_t *samples, const uint32_t *words, int width) {
  for (int x = 0; x < width; x++) samples[x] = words[x / 4] >> (24 - 8 * (x % 4));
}
