#pragma once
#include <stddef.h>

// Asks for the first few kilobytes all at once, instead of waiting for each cache line in turn.
static inline void prefetch_start(const void *start, size_t size) {
  for (size_t offset = 0; offset < size && offset < 4096; offset += 64)
    __builtin_prefetch((const char *)start + offset);
}
