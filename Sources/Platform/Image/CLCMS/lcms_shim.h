#pragma once
#include <dlfcn.h>
#include <lcms2.h>
#include <stdbool.h>
#include <stdint.h>

// Converts `count` pixels between 8-bit sRGB and the samples of an ICC profile, which are laid out
// as in `codec_layout`. Alpha is copied. Returns false if the profile does not suit the samples.
//
// Little CMS is loaded for the first picture that has a profile, and not linked.
static inline bool nibline_convert_colors(const void *profile, uint32_t profile_size, int color_count,
                                          int bytes_per_sample, bool has_alpha, bool to_srgb,
                                          const void *input, void *output, uint32_t count) {
  void *library = dlopen("liblcms2.so.2", RTLD_NOW);
  if (!library) return false;
#define CALL(name) ((__typeof__(name) *)dlsym(library, #name))
  int space = color_count == 1 ? PT_GRAY : color_count == 3 ? PT_RGB : PT_CMYK;
  uint32_t plain = TYPE_RGB_8 | EXTRA_SH(has_alpha);
  uint32_t own = COLORSPACE_SH(space) | CHANNELS_SH(color_count) | EXTRA_SH(has_alpha) |
                 BYTES_SH(bytes_per_sample) | ENDIAN16_SH(bytes_per_sample == 2) |
                 FLAVOR_SH(space == PT_CMYK);
  cmsHPROFILE stated = CALL(cmsOpenProfileFromMem)(profile, profile_size);
  if (!stated) return false;
  cmsHPROFILE srgb = CALL(cmsCreate_sRGBProfile)();
  cmsHTRANSFORM transform = CALL(cmsCreateTransform)(
      to_srgb ? stated : srgb, to_srgb ? own : plain, to_srgb ? srgb : stated, to_srgb ? plain : own,
      INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_COPY_ALPHA | cmsFLAGS_BLACKPOINTCOMPENSATION);
  if (transform) {
    CALL(cmsDoTransform)(transform, input, output, count);
    CALL(cmsDeleteTransform)(transform);
  }
  CALL(cmsCloseProfile)(stated);
  CALL(cmsCloseProfile)(srgb);
#undef CALL
  return transform != NULL;
}
