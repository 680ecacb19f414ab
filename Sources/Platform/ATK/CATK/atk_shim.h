#pragma once
#include <dlfcn.h>

#include "atk_tables.h"

// ATK's own headers need pkg-config, so what is in use is declared here, and `make lint` checks it.
#define NIBLINE_ATK_CONSTANTS(C) \
  C(ROLE_APPLICATION, 73) C(ROLE_FRAME, 22) C(ROLE_DIALOG, 16) C(ROLE_PANEL, 38) \
  C(ROLE_TOOL_BAR, 62) C(ROLE_LABEL, 28) C(ROLE_DRAWING_AREA, 18) C(ROLE_PROGRESS_BAR, 41) \
  C(ROLE_NOTIFICATION, 99) C(ROLE_PUSH_BUTTON, 42) C(ROLE_TOGGLE_BUTTON, 61) \
  C(ROLE_CHECK_BOX, 7) C(ROLE_RADIO_BUTTON, 43) C(ROLE_COMBO_BOX, 11) C(ROLE_SLIDER, 50) \
  C(ROLE_ENTRY, 77) C(ROLE_PASSWORD_TEXT, 39) C(ROLE_LIST_BOX, 96) C(ROLE_LIST_ITEM, 31) \
  C(ROLE_PAGE_TAB, 36) C(XY_SCREEN, 0) C(XY_PARENT, 2) C(KEY_EVENT_PRESS, 0) \
  C(KEY_EVENT_RELEASE, 1) C(TEXT_GRANULARITY_WORD, 1) \
  C(TEXT_BOUNDARY_WORD_END, 2)

typedef enum {
#define CONSTANT(name, value) NIBLINE_ATK_##name = value,
  NIBLINE_ATK_CONSTANTS(CONSTANT)
#undef CONSTANT
} nibline_atk_constant;

// ATK and its bridge are loaded when the desktop asks for them, and not linked.
#define NIBLINE_ATK_FUNCTIONS(F) \
  F(int, bridge_adaptor_init, int *, char ***) \
  F(unsigned long, util_get_type, void) \
  F(unsigned long, object_get_type, void) \
  F(unsigned long, window_get_type, void) \
  F(unsigned long, component_get_type, void) \
  F(unsigned long, action_get_type, void) \
  F(unsigned long, value_get_type, void) \
  F(unsigned long, text_get_type, void) \
  F(unsigned long, editable_text_get_type, void) \
  F(void, object_set_name, void *, const char *) \
  F(void, object_set_description, void *, const char *) \
  F(void, object_notify_state_change, void *, unsigned long, int) \
  F(unsigned, state_type_for_name, const char *) \
  F(void *, state_set_new, void) \
  F(int, state_set_add_state, void *, unsigned) \
  F(void *, range_new, double, double, const char *)

typedef struct {
#define FIELD(result, name, ...) result (*name)(__VA_ARGS__);
  NIBLINE_ATK_FUNCTIONS(FIELD)
#undef FIELD
} nibline_atk;

// Fills in `functions`, and returns whether it could.
static inline _Bool nibline_load_atk(nibline_atk *functions) {
  void *library = dlopen("libatk-bridge-2.0.so.0", RTLD_NOW);
  if (!library) return 0;
#define LOAD(result, name, ...) if (!(functions->name = dlsym(library, "atk_" #name))) return 0;
  NIBLINE_ATK_FUNCTIONS(LOAD)
#undef LOAD
  return 1;
}

// GObject is linked already, for Pango.
#ifndef __GLIB_GOBJECT_H__
typedef struct _GObject GObject;
typedef struct _GSList GSList;
typedef void (*GClassInitFunc)(void *, void *);
typedef struct {
  GClassInitFunc interface_init, interface_finalize;
  void *interface_data;
} GInterfaceInfo;
typedef struct {
  unsigned long type;
  const char *type_name;
  unsigned class_size, instance_size;
} GTypeQuery;
typedef void *GInstanceInitFunc;
typedef unsigned GTypeFlags;
#endif

void *g_malloc(unsigned long size);
char *(g_strdup)(const char *text);
GSList *g_slist_prepend(GSList *list, void *element);
void *g_type_class_ref(unsigned long type);
void g_type_query(unsigned long type, GTypeQuery *query);
unsigned long g_type_register_static_simple(unsigned long parent, const char *name, unsigned,
                                            GClassInitFunc, unsigned, GInstanceInitFunc, GTypeFlags);
void g_type_add_interface_static(unsigned long type, unsigned long interface, const GInterfaceInfo *);
void *g_object_new(unsigned long type, const char *first_property, ...);
void *(g_object_ref)(void *object);
void g_object_unref(void *object);
void g_object_notify(GObject *object, const char *property);
void g_signal_emit_by_name(void *object, const char *signal, ...);

// Swift cannot call a variadic function.
static inline void *nibline_new_object(unsigned long type) { return g_object_new(type, (char *)0); }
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
