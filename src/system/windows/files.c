// Through the wide calls, since the narrow ones take paths in the code page of the user's country.
#include "system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

/// Sets `errno` from the last error of Windows.
static bool fail(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
    case ERROR_DIRECTORY: errno = ENOENT; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: errno = EACCES; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: errno = ENOSPC; break;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER: errno = ENAMETOOLONG; break;
    default: errno = EIO;
    }
    return false;
}

enum { LONGEST_PATH = 4096, ROOM_FOR_AFFIXES = 32 };

typedef wchar_t wide_path[LONGEST_PATH + ROOM_FOR_AFFIXES];

/// A full path in the form `\\?\C:\...`, which lifts the limit of 260 characters.
static bool widen(const char *path, wide_path out) {
    wide_path given, full;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, given, LONGEST_PATH)) return fail();
    const DWORD size = GetFullPathNameW(given, LONGEST_PATH, full, NULL);
    if (size >= LONGEST_PATH) SetLastError(ERROR_FILENAME_EXCED_RANGE);
    if (size == 0 || size >= LONGEST_PATH) return fail();
    const bool has_drive = full[0] != L'\\';
    const bool is_share = !has_drive && !(wcschr(L".?", full[2]) && full[3] == L'\\');
    wcscpy(out, has_drive ? L"\\\\?\\" : is_share ? L"\\\\?\\UNC" : L"");
    wcscat(out, full + is_share);
    return true;
}

static HANDLE open_existing(const wchar_t *path, DWORD access) {
    return CreateFileW(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool tg_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

static tg_file_kind inspect(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    wide_path wide;
    if (!widen(path, wide)) return TG_FILE_ABSENT;
    if (wcsncmp(wide, L"\\\\.\\", 4) == 0) return TG_FILE_SPECIAL; // Such as NUL.
    HANDLE file = open_existing(wide, 0);
    if (file == INVALID_HANDLE_VALUE) {
        fail();
        return GetFileAttributesW(wide) == INVALID_FILE_ATTRIBUTES ? TG_FILE_ABSENT
                                                                   : TG_FILE_SPECIAL;
    }
    const bool on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    if (!on_disk) return TG_FILE_SPECIAL;
    return facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? TG_FILE_FOLDER : TG_FILE_PLAIN;
}

tg_file_kind tg_file_kind_of(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    return inspect(path, &facts);
}

/// Not every reparse point is a link: a file in a cloud folder has one too.
static bool is_link(const wchar_t *path) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(path, &entry);
    if (search == INVALID_HANDLE_VALUE) return false;
    FindClose(search);
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

bool tg_is_link(const char *path) {
    wide_path wide;
    return widen(path, wide) && is_link(wide);
}

bool tg_is_same_file(const char *path, const char *other) {
    BY_HANDLE_FILE_INFORMATION a, b;
    return inspect(path, &a) == TG_FILE_PLAIN && inspect(other, &b) == TG_FILE_PLAIN &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
           a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
}

FILE *tg_open_to_read(const char *path) {
    wide_path wide;
    FILE *file = widen(path, wide) ? _wfopen(wide, L"rb") : NULL;
    const int error = errno;
    if (!file) errno = tg_file_kind_of(path) == TG_FILE_FOLDER ? EISDIR : error;
    if (!file && errno == EINVAL) errno = ENOENT; // A name that no file can have.
    return file;
}

static bool write_and_close(HANDLE file, const char *bytes, size_t size, bool sync) {
    if (file == INVALID_HANDLE_VALUE) return fail();
    enum { PIECE = 1 << 24 };
    bool whole = true;
    for (DWORD written = 0; whole && size > 0; bytes += written, size -= written)
        whole = WriteFile(file, bytes, size < PIECE ? (DWORD)size : PIECE, &written, NULL);
    whole = (whole && (!sync || FlushFileBuffers(file))) || fail();
    CloseHandle(file);
    return whole;
}

/// A virus scanner or an indexer holds a file for a moment after it was written.
static bool move_over(const wchar_t *from, const wchar_t *to) {
    for (DWORD pause = 10;; pause *= 2) {
        if (MoveFileExW(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return true;
        fail();
        if (errno != EACCES || pause > 320) return false;
        Sleep(pause);
    }
}

/// So that a link keeps pointing where it did.
static void follow_link(wide_path path) {
    if (!is_link(path)) return;
    wide_path target;
    HANDLE file = open_existing(path, 0);
    if (file == INVALID_HANDLE_VALUE) return;
    const DWORD size = GetFinalPathNameByHandleW(file, target, LONGEST_PATH, 0);
    if (size > 0 && size < LONGEST_PATH) wcscpy(path, target);
    CloseHandle(file);
}

static const char *replace(wide_path target, const void *bytes, size_t size) {
    wide_path draft;
    follow_link(target);
    HANDLE file = NULL;
    DWORD number = GetCurrentProcessId();
    do { // A killed run may have left its draft under this process's number.
        (void)swprintf(draft, ARRAYSIZE(draft), L"%ls.%lu.tmp", target, number++);
        file = CreateFileW(draft, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    } while (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS);
    const bool written = write_and_close(file, bytes, size, true);
    if (written && move_over(draft, target)) return NULL;
    if (file != INVALID_HANDLE_VALUE) DeleteFileW(draft);
    return written && errno == EACCES ? "another program has it open, or it is read-only"
                                      : strerror(errno);
}

const char *tg_replace_file(const char *path, const void *bytes, size_t size) {
    wide_path target;
    if (!widen(path, target)) return strerror(errno);
    const tg_file_kind kind = tg_file_kind_of(path);
    if (kind == TG_FILE_FOLDER) return strerror(EISDIR);
    if (kind != TG_FILE_SPECIAL) return replace(target, bytes, size);
    const bool written = write_and_close(open_existing(target, GENERIC_WRITE), bytes, size, false);
    return written ? NULL : strerror(errno);
}

bool tg_make_folder(const char *path) {
    wide_path wide;
    return widen(path, wide) && (CreateDirectoryW(wide, NULL) || fail());
}

bool tg_visit_folder(const char *path, void (*visit)(void *user, const char *name), void *user) {
    wide_path pattern;
    if (!widen(path, pattern)) return false;
    wcscat(pattern, pattern[wcslen(pattern) - 1] == L'\\' ? L"*" : L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) return fail();
    do {
        char name[3 * MAX_PATH + 2];
        if (!WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, 3 * MAX_PATH, NULL, NULL))
            continue;
        if (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) memcpy(name + strlen(name), "/", 2);
        visit(user, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool tg_errors_go_to_terminal(void) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

void tg_become_program(char *const *words) {
    (void)words;
    errno = ENOSYS;
}
