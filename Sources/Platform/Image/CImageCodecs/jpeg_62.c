// libjpeg-turbo as Debian and Fedora build it.
#define WANTED_VERSION 62
#include "jpeg_codec.h"

const jpeg_version *codec_load_jpeg_62(void) { return load("libjpeg.so.62"); }
