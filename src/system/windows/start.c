// Where the tool starts on Windows. Its `main` then finds what it would elsewhere: arguments in
// UTF-8, streams that keep their bytes, and a console that shows UTF-8.
#include "system/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int main(int argc, char **argv);

static UINT console_page;

/// The code page outlives the program, so it is put back, on Ctrl+C too.
static BOOL WINAPI restore_console(DWORD event) {
    (void)event;
    SetConsoleOutputCP(console_page);
    return FALSE;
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
    // A console has no buffer by default, and MinGW's printf would write to it byte by byte.
    (void)setvbuf(stdout, NULL, _IOFBF, 1 << 14);
    console_page = GetConsoleOutputCP();
    SetConsoleCtrlHandler(restore_console, TRUE);
    SetConsoleOutputCP(CP_UTF8);

    const int status = main(argc, argv);
    restore_console(0);
    return status;
}
