#pragma once
#include <archive.h>
#include <archive_entry.h>
#include <dlfcn.h>

// libarchive is loaded for the first zip file, and not linked: it brings a dozen libraries, which
// would slow every launch. Each function in use is listed here, without `archive_`.
#define NIBLINE_ARCHIVE_FUNCTIONS(F) \
  F(entry_pathname) F(filter_bytes) F(read_data_block) F(read_free) F(read_new) \
  F(read_next_header) F(read_open_memory) F(read_support_format_zip)

typedef struct {
#define FIELD(name) __typeof__(archive_##name) *name;
  NIBLINE_ARCHIVE_FUNCTIONS(FIELD)
#undef FIELD
} nibline_archive;

// Fills in `functions`, and returns whether it could.
static inline _Bool nibline_load_archive(nibline_archive *functions) {
  void *library = dlopen("libarchive.so.13", RTLD_NOW);
  if (!library) return 0;
#define LOAD(name) if (!(functions->name = dlsym(library, "archive_" #name))) return 0;
  NIBLINE_ARCHIVE_FUNCTIONS(LOAD)
#undef LOAD
  return 1;
}
