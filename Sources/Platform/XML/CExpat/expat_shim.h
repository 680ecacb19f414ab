#pragma once
#include <expat.h>

// Debian 13's Expat deprecates this for a function that Debian 12's lacks.
static inline XML_Index nibline_xml_offset(XML_Parser parser) {
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  return XML_GetCurrentByteIndex(parser);
#pragma GCC diagnostic pop
}
