#pragma once
#include <atk-bridge.h>
#include <atk/atk.h>
#include <dlfcn.h>

// ATK and its bridge are loaded when the desktop asks for them, and not linked. Each function in use
// is listed here, without `atk_`. GObject is linked already, for Pango.
#define NIBLINE_ATK_FUNCTIONS(F) \
  F(bridge_adaptor_init) F(util_get_type) F(object_get_type) F(window_get_type) \
  F(component_get_type) F(action_get_type) F(value_get_type) F(text_get_type) \
  F(editable_text_get_type) F(object_set_name) F(object_set_description) \
  F(object_notify_state_change) F(state_type_for_name) F(state_set_new) F(state_set_add_state) \
  F(range_new)

typedef struct {
#define FIELD(name) __typeof__(atk_##name) *name;
  NIBLINE_ATK_FUNCTIONS(FIELD)
#undef FIELD
} nibline_atk;

// Fills in `functions`, and returns whether it could.
static inline _Bool nibline_load_atk(nibline_atk *functions) {
  void *library = dlopen("libatk-bridge-2.0.so.0", RTLD_NOW);
  if (!library) return 0;
#define LOAD(name) if (!(functions->name = dlsym(library, "atk_" #name))) return 0;
  NIBLINE_ATK_FUNCTIONS(LOAD)
#undef LOAD
  return 1;
}

// Swift cannot call a variadic function.
static inline AtkObject *nibline_new_object(GType type) { return g_object_new(type, (char *)0); }
static inline void nibline_emit(void *object, const char *signal) {
  g_signal_emit_by_name(object, signal);
}
static inline void nibline_emit_offset(void *object, const char *signal, int offset) {
  g_signal_emit_by_name(object, signal, offset);
}
static inline void nibline_emit_child(void *object, const char *signal, unsigned index, void *child) {
  g_signal_emit_by_name(object, signal, index, child);
}
static inline void nibline_emit_text(void *object, const char *signal, int offset, int count,
                                     const char *text) {
  g_signal_emit_by_name(object, signal, offset, count, text);
}
