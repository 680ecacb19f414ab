#pragma once

// Declared here for the same reason as in glib_shim.h, and checked by `make lint` too.
// Linking GIO costs launch nothing, since Pango brings it anyway.
typedef struct _GAsyncResult GAsyncResult;
typedef struct _GCancellable GCancellable;
typedef struct _GDBusAuthObserver GDBusAuthObserver;
typedef struct _GDBusConnection GDBusConnection;
typedef struct _GError GError;
typedef struct _GObject GObject;
typedef struct _GUnixFDList GUnixFDList;
typedef struct _GVariant GVariant;
typedef struct _GVariantType GVariantType;

void(g_free)(void *memory);
void g_object_unref(void *object);
char *g_filename_from_uri(const char *uri, char **host, GError **error);

GVariant *g_variant_ref_sink(GVariant *value);
void g_variant_unref(GVariant *value);
GVariant *g_variant_new_boolean(int value);
GVariant *g_variant_new_uint32(unsigned value);
GVariant *g_variant_new_handle(int value);
GVariant *g_variant_new_string(const char *text);
GVariant *g_variant_new_bytestring(const char *bytes);
GVariant *g_variant_new_variant(GVariant *value);
GVariant *g_variant_new_dict_entry(GVariant *key, GVariant *value);
GVariant *g_variant_new_tuple(GVariant *const *children, unsigned long count);
GVariant *g_variant_new_array(const GVariantType *type, GVariant *const *children,
                              unsigned long count);
const char *g_variant_get_type_string(GVariant *value);
int g_variant_is_container(GVariant *value);
unsigned long g_variant_n_children(GVariant *value);
GVariant *g_variant_get_child_value(GVariant *value, unsigned long index);
int g_variant_get_boolean(GVariant *value);
unsigned g_variant_get_uint32(GVariant *value);
const char *g_variant_get_string(GVariant *value, unsigned long *length);

GUnixFDList *g_unix_fd_list_new(void);
int g_unix_fd_list_append(GUnixFDList *list, int descriptor, GError **error);

enum { nibline_bus_client = 1 | 8, nibline_call_without_starting = 1 };
char *g_dbus_address_escape_value(const char *text);
GDBusConnection *g_dbus_connection_new_for_address_sync(const char *address, unsigned flags,
                                                        GDBusAuthObserver *observer,
                                                        GCancellable *cancellable, GError **error);
const char *g_dbus_connection_get_unique_name(GDBusConnection *connection);
void g_dbus_connection_call_with_unix_fd_list(
    GDBusConnection *connection, const char *service, const char *path, const char *interface,
    const char *method, GVariant *arguments, const GVariantType *reply_type, unsigned flags,
    int milliseconds, GUnixFDList *files, GCancellable *cancellable,
    void (*finish)(GObject *, GAsyncResult *, void *), void *data);
GVariant *g_dbus_connection_call_with_unix_fd_list_finish(GDBusConnection *connection,
                                                          GUnixFDList **files, GAsyncResult *result,
                                                          GError **error);
unsigned g_dbus_connection_signal_subscribe(
    GDBusConnection *connection, const char *sender, const char *interface, const char *member,
    const char *path, const char *first_argument, unsigned flags,
    void (*receive)(GDBusConnection *, const char *, const char *, const char *, const char *,
                    GVariant *, void *),
    void *data, void (*release)(void *));
void g_dbus_connection_signal_unsubscribe(GDBusConnection *connection, unsigned subscription);
