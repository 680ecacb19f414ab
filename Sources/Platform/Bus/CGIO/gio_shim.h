// Linking GIO costs launch nothing, since Pango brings it anyway.
#include <gio/gio.h>
#include <gio/gunixfdlist.h>
