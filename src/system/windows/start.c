// Where the tool starts on Windows. Its `main` then finds what it would elsewhere: arguments in
// UTF-8, streams that keep their bytes, and a console that shows UTF-8.
#include "system/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int main(int argc, char **argv);

// A console takes whole UTF-16 characters, while the C library writes to it byte by byte. So the
// streams that lead to it are sent through a pipe to a thread, which puts the characters together.
static struct { HANDLE console, pipe, thread; } relay;

/// How many of the bytes make whole characters.
static int whole_part(const unsigned char *bytes, int size) {
    for (int back = 1; back <= 3 && back <= size; back++) {
        const unsigned lead = bytes[size - back];
        const int needs = 1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
        if (needs > back) return size - back;
    }
    return size;
}

static DWORD WINAPI pass_to_console(void *unused) {
    (void)unused;
    unsigned char bytes[4096];
    wchar_t wide[sizeof bytes];
    DWORD got = 0, written = 0;
    for (int held = 0;
         ReadFile(relay.pipe, bytes + held, sizeof bytes - (DWORD)held, &got, NULL);) {
        const int size = held + (int)got, whole = whole_part(bytes, size);
        const int units = MultiByteToWideChar(CP_UTF8, 0, (char *)bytes, whole, wide, whole);
        WriteConsoleW(relay.console, wide, (DWORD)units, &written, NULL);
        held = size - whole;
        memmove(bytes, bytes + whole, (size_t)held);
    }
    return 0;
}

static void end_relay(void) {
    (void)fclose(stdout);
    (void)fclose(stderr);
    WaitForSingleObject(relay.thread, INFINITE);
}

static bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode);
}

static void begin_relay(void) {
    const bool output = is_console(STD_OUTPUT_HANDLE), errors = is_console(STD_ERROR_HANDLE);
    int ends[2];
    if ((!output && !errors) || _pipe(ends, 1 << 16, _O_BINARY) != 0) return;
    relay.pipe = (HANDLE)_get_osfhandle(ends[0]); // NOLINT(performance-no-int-to-ptr)
    relay.console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    relay.thread = CreateThread(NULL, 0, pass_to_console, NULL, 0, NULL);
    if (relay.thread && atexit(end_relay) == 0) {
        if (output) (void)_dup2(ends[1], _fileno(stdout));
        if (errors) (void)_dup2(ends[1], _fileno(stderr));
        // A pipe would hold lines back, and no longer count as a terminal.
        if (output) (void)setvbuf(stdout, NULL, _IONBF, 0);
        if (errors) SetStdHandle(STD_ERROR_HANDLE, relay.console);
    }
    (void)_close(ends[1]);
}

static char *to_utf8(const wchar_t *word) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, word, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    if (text) WideCharToMultiByte(CP_UTF8, 0, word, -1, text, size, NULL, NULL);
    return text;
}

/// PowerShell completes a folder as ".\my world\", whose last two characters arrive as a quote.
static void mend_completed_folder(char *word) {
    char *quote = strchr(word, '"');
    if (!quote || quote == word || quote[1] != '\0') return;
    *quote = '\\';
    if (tg_file_kind_of(word) != TG_FILE_FOLDER) *quote = '"';
}

int wmain(int argc, wchar_t **words) {
    static char **argv; // For as long as the process lives.
    argv = calloc((size_t)argc + 1, sizeof *argv);
    if (!argv || argc == 0) return EXIT_FAILURE;
    for (int i = 0; i < argc; i++)
        if (!(argv[i] = to_utf8(words[i]))) return EXIT_FAILURE;
    mend_completed_folder(argv[argc - 1]);

    (void)_setmode(_fileno(stdout), _O_BINARY);
    (void)_setmode(_fileno(stderr), _O_BINARY);
    (void)setvbuf(stderr, NULL, _IONBF, 0); // Windows would buffer it, for a file or a pipe.
    begin_relay();
    return main(argc, argv);
}
