// Compiles only if the shim's declarations agree with ATK's own.
#include <atk-bridge.h>
#include <atk/atk.h>

#include "../Sources/Platform/ATK/CATK/atk_shim.h"

#define SAME_VALUE(name, value) _Static_assert(ATK_##name == value, #name " differs");
NIBLINE_ATK_CONSTANTS(SAME_VALUE)
#define EXISTS(result, name, ...) _Static_assert(sizeof &atk_##name, #name " is missing");
NIBLINE_ATK_FUNCTIONS(EXISTS)

_Static_assert(sizeof(nibline_atk_attribute) == sizeof(AtkAttribute), "an attribute differs");
_Static_assert(sizeof(nibline_atk_key) == sizeof(AtkKeyEventStruct), "a key differs");

#define SAME_PLACE(ours, theirs, method) \
  _Static_assert(offsetof(nibline_atk_##ours##_methods, method) == offsetof(theirs, method), #method);
SAME_PLACE(util, AtkUtilClass, add_key_event_listener)
SAME_PLACE(util, AtkUtilClass, remove_key_event_listener)
SAME_PLACE(util, AtkUtilClass, get_root)
SAME_PLACE(util, AtkUtilClass, get_toolkit_name)
SAME_PLACE(util, AtkUtilClass, get_toolkit_version)
SAME_PLACE(object, AtkObjectClass, get_parent)
SAME_PLACE(object, AtkObjectClass, get_n_children)
SAME_PLACE(object, AtkObjectClass, ref_child)
SAME_PLACE(object, AtkObjectClass, get_index_in_parent)
SAME_PLACE(object, AtkObjectClass, get_role)
SAME_PLACE(object, AtkObjectClass, ref_state_set)
SAME_PLACE(object, AtkObjectClass, get_attributes)
SAME_PLACE(component, AtkComponentIface, ref_accessible_at_point)
SAME_PLACE(component, AtkComponentIface, get_extents)
SAME_PLACE(component, AtkComponentIface, grab_focus)
SAME_PLACE(action, AtkActionIface, do_action)
SAME_PLACE(action, AtkActionIface, get_n_actions)
SAME_PLACE(action, AtkActionIface, get_name)
SAME_PLACE(value, AtkValueIface, get_value_and_text)
SAME_PLACE(value, AtkValueIface, get_range)
SAME_PLACE(value, AtkValueIface, get_increment)
SAME_PLACE(value, AtkValueIface, set_value)
SAME_PLACE(text, AtkTextIface, get_text)
SAME_PLACE(text, AtkTextIface, get_text_at_offset)
SAME_PLACE(text, AtkTextIface, get_character_at_offset)
SAME_PLACE(text, AtkTextIface, get_caret_offset)
SAME_PLACE(text, AtkTextIface, get_run_attributes)
SAME_PLACE(text, AtkTextIface, get_character_extents)
SAME_PLACE(text, AtkTextIface, get_character_count)
SAME_PLACE(text, AtkTextIface, get_n_selections)
SAME_PLACE(text, AtkTextIface, get_selection)
SAME_PLACE(text, AtkTextIface, add_selection)
SAME_PLACE(text, AtkTextIface, remove_selection)
SAME_PLACE(text, AtkTextIface, set_selection)
SAME_PLACE(text, AtkTextIface, set_caret_offset)
SAME_PLACE(text, AtkTextIface, get_string_at_offset)
SAME_PLACE(editable_text, AtkEditableTextIface, set_text_contents)
SAME_PLACE(editable_text, AtkEditableTextIface, insert_text)
SAME_PLACE(editable_text, AtkEditableTextIface, copy_text)
SAME_PLACE(editable_text, AtkEditableTextIface, cut_text)
SAME_PLACE(editable_text, AtkEditableTextIface, delete_text)
SAME_PLACE(editable_text, AtkEditableTextIface, paste_text)
