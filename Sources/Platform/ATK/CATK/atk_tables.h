#pragma once

// The tables of methods that ATK calls, as far as the last one in use. Each object is a `void *`.
// `make lint` checks every method's place against ATK's own headers.
typedef struct { unsigned long type, instance_type; } nibline_interface;
typedef struct { char *name, *value; } nibline_atk_attribute;

typedef struct {
  int type;
  unsigned state, keyval;
  int length;
  const char *string;
  unsigned short keycode;
  unsigned timestamp;
} nibline_atk_key;
typedef int (*nibline_atk_key_listener)(nibline_atk_key *, void *data);

typedef struct {
  void *object_class[17], *unused[2];
  unsigned (*add_key_event_listener)(nibline_atk_key_listener, void *data);
  void (*remove_key_event_listener)(unsigned);
  void *(*get_root)(void);
  const char *(*get_toolkit_name)(void);
  const char *(*get_toolkit_version)(void);
} nibline_atk_util_methods;

typedef struct {
  void *object_class[17], *unused[2];
  void *(*get_parent)(void *);
  int (*get_n_children)(void *);
  void *(*ref_child)(void *, int);
  int (*get_index_in_parent)(void *);
  void *unused_2;
  unsigned (*get_role)(void *);
  void *unused_3[2];
  void *(*ref_state_set)(void *);
  void *unused_4[13];
  void *(*get_attributes)(void *);
} nibline_atk_object_methods;

typedef struct {
  nibline_interface interface;
  void *unused[2];
  void *(*ref_accessible_at_point)(void *, int x, int y, unsigned origin);
  void (*get_extents)(void *, int *x, int *y, int *width, int *height, unsigned origin);
  void *unused_2[2];
  int (*grab_focus)(void *);
} nibline_atk_component_methods;

typedef struct {
  nibline_interface interface;
  int (*do_action)(void *, int);
  int (*get_n_actions)(void *);
  void *unused;
  const char *(*get_name)(void *, int);
} nibline_atk_action_methods;

typedef struct {
  nibline_interface interface;
  void *unused[5];
  void (*get_value_and_text)(void *, double *, char **);
  void *(*get_range)(void *);
  double (*get_increment)(void *);
  void *unused_2;
  void (*set_value)(void *, double);
} nibline_atk_value_methods;

typedef struct {
  nibline_interface interface;
  char *(*get_text)(void *, int start, int end);
  void *unused;
  char *(*get_text_at_offset)(void *, int, unsigned boundary, int *start, int *end);
  unsigned (*get_character_at_offset)(void *, int);
  void *unused_2;
  int (*get_caret_offset)(void *);
  void *(*get_run_attributes)(void *, int, int *start, int *end);
  void *unused_3;
  void (*get_character_extents)(void *, int, int *x, int *y, int *width, int *height, unsigned origin);
  int (*get_character_count)(void *);
  void *unused_4;
  int (*get_n_selections)(void *);
  char *(*get_selection)(void *, int, int *start, int *end);
  int (*add_selection)(void *, int start, int end);
  int (*remove_selection)(void *, int);
  int (*set_selection)(void *, int, int start, int end);
  int (*set_caret_offset)(void *, int);
  void *unused_5[6];
  char *(*get_string_at_offset)(void *, int, unsigned granularity, int *start, int *end);
} nibline_atk_text_methods;

typedef struct {
  nibline_interface interface;
  void *unused;
  void (*set_text_contents)(void *, const char *);
  void (*insert_text)(void *, const char *, int length, int *position);
  void (*copy_text)(void *, int start, int end);
  void (*cut_text)(void *, int start, int end);
  void (*delete_text)(void *, int start, int end);
  void (*paste_text)(void *, int position);
} nibline_atk_editable_text_methods;
