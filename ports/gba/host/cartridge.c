#include "host/cartridge.h"

#include "tallgrass/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TITLE = 0xA0, TITLE_SIZE = 12, CODES = 0xAC, CHECKSUM = 0xBD, HEADER_SIZE = 0xC0 };

static void finish_header(uint8_t *rom, const char *title) {
    for (size_t size = 0; *title != '\0' && size < TITLE_SIZE; title++)
        if (*title >= ' ' && *title <= '~') rom[TITLE + size++] = (uint8_t)toupper(*title);
    // A game code that no published game has, lest an emulator apply that game's settings; the
    // maker; and a byte that the BIOS insists on.
    static const uint8_t codes[] = {'0', 'T', 'G', '0', '0', '0', 0x96};
    memcpy(rom + CODES, codes, sizeof codes);
    uint32_t sum = 0x19;
    for (size_t i = TITLE; i < CHECKSUM; i++) sum += rom[i];
    rom[CHECKSUM] = (uint8_t)-sum;
}

const char *write_cartridge(const char *path, const char *program_path, const char *title,
                            const byte_list *payload) {
    char *program = NULL;
    size_t size = 0;
    if (tg_read_file(program_path, &program, &size) || size < HEADER_SIZE) {
        free(program);
        return "its program has not been built";
    }
    byte_list rom = {0};
    append(&rom, program, size);
    append(&rom, payload->data, payload->size);
    finish_header(rom.data, title);
    const char *why = rom.size > CARTRIDGE_LIMIT ? "it is larger than a cartridge's 32 MB"
                                                 : tg_write_file(path, rom.data, rom.size);
    free(rom.data);
    free(program);
    return why;
}
