// gdk-pixbuf's own headers need pkg-config, so the few functions in use are declared here, and
// `make lint` checks them against the real ones.
#pragma once
#include <stdint.h>

#ifndef GDK_PIXBUF_H
typedef struct _GdkPixbuf GdkPixbuf;
typedef struct _GdkPixbufLoader GdkPixbufLoader;
typedef struct {
  uint32_t domain;
  int code;
  char *message;
} GError;
typedef struct _GClosure GClosure;
typedef unsigned GConnectFlags;
typedef int GLogLevelFlags;
#endif

typedef void (*log_handler)(const char *domain, GLogLevelFlags level, const char *message, void *);

GdkPixbufLoader *gdk_pixbuf_loader_new_with_type(const char *type, GError **error);
int gdk_pixbuf_loader_write(GdkPixbufLoader *, const uint8_t *, unsigned long count, GError **error);
int gdk_pixbuf_loader_close(GdkPixbufLoader *, GError **error);
void gdk_pixbuf_loader_set_size(GdkPixbufLoader *, int width, int height);
GdkPixbuf *gdk_pixbuf_loader_get_pixbuf(GdkPixbufLoader *);
int gdk_pixbuf_get_width(const GdkPixbuf *);
int gdk_pixbuf_get_height(const GdkPixbuf *);
int gdk_pixbuf_get_rowstride(const GdkPixbuf *);
int gdk_pixbuf_get_has_alpha(const GdkPixbuf *);
const uint8_t *gdk_pixbuf_read_pixels(const GdkPixbuf *);
const char *gdk_pixbuf_get_option(GdkPixbuf *, const char *key);
unsigned char *g_base64_decode(const char *text, size_t *count);
unsigned long g_signal_connect_data(void *instance, const char *signal, void (*handler)(void),
                                    void *data, void (*destroy)(void *, GClosure *), GConnectFlags);
log_handler g_log_set_default_handler(log_handler, void *data);
void g_object_unref(void *object);
void g_error_free(GError *error);

#define PIXBUF_FUNCTIONS(F) \
  F(gdk_pixbuf_loader_new_with_type) F(gdk_pixbuf_loader_write) F(gdk_pixbuf_loader_close) \
  F(gdk_pixbuf_loader_set_size) F(gdk_pixbuf_loader_get_pixbuf) F(gdk_pixbuf_get_width) \
  F(gdk_pixbuf_get_height) F(gdk_pixbuf_get_rowstride) F(gdk_pixbuf_get_has_alpha) \
  F(gdk_pixbuf_read_pixels) F(gdk_pixbuf_get_option) F(g_base64_decode) \
  F(g_signal_connect_data) \
  F(g_log_set_default_handler) F(g_object_unref) F(g_error_free)
