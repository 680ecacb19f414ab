// The parts of glibc that Swift's Glibc module leaves out.
#include <execinfo.h>
#include <libintl.h>
#include <stddef.h>

#include "start_child.h"

// glibc declares these only under _GNU_SOURCE.
void *memmem(const void *bytes, size_t count, const void *wanted, size_t length);
int memfd_create(const char *name, unsigned int flags);
static const unsigned int memfd_close_on_exec = 1;
