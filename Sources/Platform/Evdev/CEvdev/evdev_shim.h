#pragma once
#include <dlfcn.h>
#include <libevdev-1.0/libevdev/libevdev.h>

#include "touchpad_node.h"

// libevdev is loaded when a touchpad is first opened. Each function in use is listed here, without
// `libevdev_`.
#define NIBLINE_EVDEV_FUNCTIONS(F) \
  F(free) F(get_abs_info) F(get_event_value) F(get_num_slots) F(get_slot_value) F(grab) \
  F(has_property) F(new_from_fd) F(next_event) F(set_clock_id)

typedef struct {
#define FIELD(name) __typeof__(libevdev_##name) *name;
  NIBLINE_EVDEV_FUNCTIONS(FIELD)
#undef FIELD
} nibline_evdev;

// Fills in `functions`, and returns whether it could.
static inline _Bool nibline_load_evdev(nibline_evdev *functions) {
  void *library = dlopen("libevdev.so.2", RTLD_NOW);
  if (!library) return 0;
#define LOAD(name) if (!(functions->name = dlsym(library, "libevdev_" #name))) return 0;
  NIBLINE_EVDEV_FUNCTIONS(LOAD)
#undef LOAD
  return 1;
}
