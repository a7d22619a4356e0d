// Joins a program and its payload into the bytes of a cartridge.
#ifndef TG_GBA_CARTRIDGE_H
#define TG_GBA_CARTRIDGE_H

#include "host/bytes.h"

enum { CARTRIDGE_LIMIT = 32 << 20 };

/// Writes the ROM with a finished header, but for the logo. Returns NULL, or why it could not.
/// `title` is cut to the header's 12 capitals.
const char *write_cartridge(const char *path, const char *program_path, const char *title,
                            const byte_list *payload);

#endif
