// The parts of glibc that Swift's Glibc module leaves out.
#include <execinfo.h>
#include <libintl.h>

#include "start_child.h"

// glibc declares this only under _GNU_SOURCE.
int memfd_create(const char *name, unsigned int flags);
static const unsigned int memfd_close_on_exec = 1;
