#pragma once
#include <dlfcn.h>
#include <sys/syscall.h>
#include <unistd.h>

// Asks the desktop portal to print the PDF in `bytes`, which shows the desktop's own dialog.
// Returns whether a portal took it on. GIO is loaded here, and not linked, so launch never waits.
static inline int nibline_print_through_portal(const unsigned char *bytes, unsigned long count,
                                               const char *parent, const char *title) {
  void *gio = dlopen("libgio-2.0.so.0", RTLD_NOW);
  if (!gio) return 0;
  void *(*get_bus)(int, void *, void *) = dlsym(gio, "g_bus_get_sync");
  void (*set_exit_on_close)(void *, int) = dlsym(gio, "g_dbus_connection_set_exit_on_close");
  void *(*new_files)(const int *, int) = dlsym(gio, "g_unix_fd_list_new_from_array");
  void *(*new_variant)(const char *, ...) = dlsym(gio, "g_variant_new");
  void *(*call)(void *, const char *, const char *, const char *, const char *, void *, void *, int,
                int, void *, void *, void *, void *) =
      dlsym(gio, "g_dbus_connection_call_with_unix_fd_list_sync");
  void (*release_variant)(void *) = dlsym(gio, "g_variant_unref");
  void (*release)(void *) = dlsym(gio, "g_object_unref");

  // The connection is never released: the dialog would close with it.
  const int session_bus = 2;
  void *bus = get_bus(session_bus, NULL, NULL);
  if (!bus) return 0;
  set_exit_on_close(bus, 0);

  // In memory, so that no decrypted copy reaches the disk.
  const unsigned close_on_exec = 1;
  int file = (int)syscall(SYS_memfd_create, "print", close_on_exec);
  if (file < 0) return 0;
  void *files = new_files(&file, 1);
  void *reply = NULL;
  if (pwrite(file, bytes, count, 0) == (long)count) {
    const int usual_timeout = -1;
    reply = call(bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                 "org.freedesktop.portal.Print", "Print",
                 new_variant("(ssha{sv})", parent, title, 0, NULL), NULL, 0, usual_timeout, files,
                 NULL, NULL, NULL);
  }
  release(files);
  if (reply) release_variant(reply);
  return reply != NULL;
}
