// libjpeg-turbo as Ubuntu and Arch build it.
#define WANTED_VERSION 80
#include "jpeg_codec.h"

const jpeg_version *codec_load_jpeg_8(void) { return load("libjpeg.so.8"); }
