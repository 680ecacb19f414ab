#include <dlfcn.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "codec_bytes.h"

#define PIXBUF_FUNCTIONS(F) \
  F(gdk_pixbuf_loader_new_with_type) F(gdk_pixbuf_loader_write) F(gdk_pixbuf_loader_close) \
  F(gdk_pixbuf_loader_set_size) F(gdk_pixbuf_loader_get_pixbuf) F(gdk_pixbuf_get_width) \
  F(gdk_pixbuf_get_height) F(gdk_pixbuf_get_rowstride) F(gdk_pixbuf_get_has_alpha) \
  F(gdk_pixbuf_read_pixels) F(gdk_pixbuf_get_option) F(g_base64_decode) F(g_signal_connect_data) \
  F(g_log_set_default_handler) F(g_object_unref) F(g_error_free)

// Loaded for the first such picture, and not linked, so that no launch waits for it.
static struct {
#define FIELD(name) __typeof__(name) *name;
  PIXBUF_FUNCTIONS(FIELD)
#undef FIELD
} library;

// Some loaders keep their errors in globals, and so does the log.
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

typedef struct {
  codec_pixbuf_request request;
  codec_pixbuf_outcome outcome;
  codec_result *result;
} job;

static bool load_library(void) {
  void *handle = dlopen("libgdk_pixbuf-2.0.so.0", RTLD_NOW);
#define LOAD(name) if (!handle || !(library.name = dlsym(handle, #name))) return false;
  PIXBUF_FUNCTIONS(LOAD)
#undef LOAD
  return true;
}

// The HEIF loader gives its reasons only to the log, which would print them.
static void keep_message(const char *domain, GLogLevelFlags level, const char *message, void *data) {
  (void)domain, (void)level;
  codec_result *result = data;
  if (!result->message[0]) snprintf(result->message, sizeof result->message, "%s", message);
}

static void choose_size(GdkPixbufLoader *loader, int width, int height, job *work) {
  codec_pixbuf_request request = work->request;
  int longer = width > height ? width : height;
  if (request.long_side > 0 && longer > 0) {
    double scale = (double)request.long_side / longer;
    library.gdk_pixbuf_loader_set_size(loader, width * scale + 0.99, height * scale + 0.99);
  } else if (longer > request.largest_side || (int64_t)width * height > request.most_pixels) {
    work->outcome = codec_pixbuf_too_large;
    work->result->layout = (codec_layout){.width = width, .height = height};
    // A size of nothing is how a loader is told to stop, but the one for SVG draws all the same.
    int side = strcmp(request.loader, "svg") == 0;
    library.gdk_pixbuf_loader_set_size(loader, side, side);
  }
}

static bool copy_pixels(GdkPixbuf *pixbuf, codec_result *result) {
  codec_layout layout = {
      .width = library.gdk_pixbuf_get_width(pixbuf),
      .height = library.gdk_pixbuf_get_height(pixbuf),
      .color_count = 3,
      .has_alpha = library.gdk_pixbuf_get_has_alpha(pixbuf),
      .bytes_per_sample = 1,
  };
  size_t row_size = codec_row_size(layout);
  size_t stride = library.gdk_pixbuf_get_rowstride(pixbuf);
  const uint8_t *pixels = library.gdk_pixbuf_read_pixels(pixbuf);
  uint8_t *samples = malloc(row_size * layout.height);
  if (!samples) return false;
  for (size_t row = 0; row < layout.height; row++)
    memcpy(samples + row * row_size, pixels + row * stride, row_size);
  result->layout = layout;
  result->file = (codec_bytes){samples, row_size * layout.height};
  return true;
}

static void decode(codec_bytes file, job *work, int *orientation) {
  GError *error = NULL;
  GdkPixbufLoader *loader = library.gdk_pixbuf_loader_new_with_type(work->request.loader, &error);
  if (!loader) return library.g_error_free(error);
  work->outcome = codec_pixbuf_damaged;
  library.g_signal_connect_data(loader, "size-prepared", (void (*)(void))choose_size, work, NULL, 0);
  // A failed write closes the loader.
  bool is_read = library.gdk_pixbuf_loader_write(loader, file.start, file.count, &error) &&
                 library.gdk_pixbuf_loader_close(loader, &error);
  GdkPixbuf *pixbuf = is_read ? library.gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
  if (pixbuf && work->outcome != codec_pixbuf_too_large && copy_pixels(pixbuf, work->result)) {
    const char *turn = library.gdk_pixbuf_get_option(pixbuf, "orientation");
    *orientation = turn ? atoi(turn) : 1;
    const char *profile = library.gdk_pixbuf_get_option(pixbuf, "icc-profile");
    codec_bytes *own = &work->result->profile;
    if (profile) own->start = library.g_base64_decode(profile, &own->count);
    work->outcome = codec_pixbuf_done;
  }
  if (error) {
    keep_message(NULL, 0, error->message, work->result);
    library.g_error_free(error);
  }
  library.g_object_unref(loader);
}

codec_pixbuf_outcome codec_read_pixbuf(codec_bytes file, codec_pixbuf_request request,
                                       int *orientation, codec_result *result) {
  job work = {request, codec_pixbuf_not_installed, result};
  pthread_mutex_lock(&lock);
  if (load_library()) {
    GLogFunc usual = library.g_log_set_default_handler(keep_message, result);
    decode(file, &work, orientation);
    library.g_log_set_default_handler(usual, NULL);
  }
  pthread_mutex_unlock(&lock);
  return work.outcome;
}
