#pragma once

// GLib's own headers need pkg-config, whose flags make SwiftPM warn in every dependent package.
// So the few functions in use are declared here, and `make lint` checks them against the real ones.
typedef struct _GError GError;
typedef struct _GKeyFile GKeyFile;
typedef struct _GMainContext GMainContext;
typedef struct _GPollFD GPollFD;
typedef struct _GThread GThread;

void(g_free)(void *memory);
void g_strfreev(char **texts);

const char *g_get_host_name(void);
char **g_uri_list_extract_uris(const char *list);
char *g_filename_from_uri(const char *uri, char **host, GError **error);
char *g_find_program_in_path(const char *program);
int g_shell_parse_argv(const char *command, int *count, char ***words, GError **error);
int g_mkdir_with_parents(const char *path, int mode);
const char *g_get_user_config_dir(void);
const char *g_get_user_data_dir(void);
const char *g_get_user_state_dir(void);

unsigned g_get_num_processors(void);
GThread *g_thread_try_new(const char *name, void *(*run)(void *), void *argument, GError **error);
void *g_thread_join(GThread *thread);
void g_thread_unref(GThread *thread);

GMainContext *g_main_context_default(void);
int g_main_context_acquire(GMainContext *context);
int g_main_context_prepare(GMainContext *context, int *priority);
int g_main_context_query(GMainContext *context, int priority, int *milliseconds, GPollFD *polled,
                         int room);
int g_main_context_check(GMainContext *context, int priority, GPollFD *polled, int count);
void g_main_context_dispatch(GMainContext *context);

char *g_base64_encode(const unsigned char *data, unsigned long length);
enum { nibline_checksum_sha256 = 2 };
char *g_compute_checksum_for_data(unsigned kind, const unsigned char *data, unsigned long length);
char *g_convert(const char *text, long length, const char *to, const char *from,
                unsigned long *read, unsigned long *written, GError **error);
enum { nibline_normalize_compatibly = 2 };
char *g_utf8_normalize(const char *text, long length, unsigned mode);
char *g_utf8_casefold(const char *text, long length);
char *g_str_to_ascii(const char *text, const char *locale);
char *g_markup_escape_text(const char *text, long length);
char *g_uri_escape_string(const char *text, const char *allowed, int allows_utf8);
char *g_uri_unescape_string(const char *text, const char *illegal);

GKeyFile *g_key_file_new(void);
void g_key_file_free(GKeyFile *file);
int g_key_file_load_from_data(GKeyFile *file, const char *data, unsigned long length,
                              unsigned flags, GError **error);
char **g_key_file_get_keys(GKeyFile *file, const char *group, unsigned long *count, GError **error);
char *g_key_file_get_string(GKeyFile *file, const char *group, const char *key, GError **error);
void g_key_file_set_string(GKeyFile *file, const char *group, const char *key, const char *text);
char *g_key_file_to_data(GKeyFile *file, unsigned long *length, GError **error);
