#pragma once
#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/Xcursor/Xcursor.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/XShm.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/shape.h>
#include <X11/extensions/sync.h>
#include <X11/keysym.h>
#include <dlfcn.h>
#include <sys/shm.h>

// Only the ink over the screen needs RandR, so it is loaded and not linked. XFree takes the list.
static inline XRRMonitorInfo *nibline_get_monitors(Display *display, Window root, int *count) {
  void *library = dlopen("libXrandr.so.2", RTLD_NOW);
  __typeof__(XRRGetMonitors) *get = library ? dlsym(library, "XRRGetMonitors") : NULL;
  return get ? get(display, root, True, count) : NULL;
}

// Swift imports neither function-like macros nor variadic functions.

static inline void nibline_destroy_image(XImage *image) { XDestroyImage(image); }

static inline unsigned long nibline_get_pixel(XImage *image, int x, int y) {
  return XGetPixel(image, x, y);
}

static inline void nibline_put_pixel(XImage *image, int x, int y, unsigned long pixel) {
  XPutPixel(image, x, y, pixel);
}

static inline void nibline_watch_input_method(XIM method, XIMCallback *on_destroy) {
  XSetIMValues(method, XNDestroyCallback, on_destroy, NULL);
}

static inline XIC nibline_create_input_context(XIM method, Window window, XIMStyle style) {
  return XCreateIC(method, XNInputStyle, style, XNClientWindow, window, XNFocusWindow, window,
                   NULL);
}

static inline void nibline_set_input_spot(XIC context, XPoint spot) {
  XVaNestedList attributes = XVaCreateNestedList(0, XNSpotLocation, &spot, NULL);
  XSetICValues(context, XNPreeditAttributes, attributes, NULL);
  XFree(attributes);
}
