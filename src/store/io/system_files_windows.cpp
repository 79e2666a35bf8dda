#include "ghostreef/store/io/change_stamp.hpp"
#include "io/system_files.hpp"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>

namespace ghostreef {
namespace {

int open_descriptor(Path const& path, int access, int sharing) {
    return _wsopen(path.c_str(), access | _O_BINARY | _O_NOINHERIT, sharing, _S_IREAD | _S_IWRITE);
}

std::FILE* stream_of(int descriptor, char const* mode) {
    return descriptor < 0 ? nullptr : _fdopen(descriptor, mode);
}

} // namespace

std::FILE* open_to_read(Path const& path) {
    std::FILE* const file = stream_of(open_descriptor(path, _O_RDONLY, _SH_DENYNO), "rb");
    if (file == nullptr && errno == EACCES) {
        std::error_code unknown;
        errno = std::filesystem::is_directory(path, unknown) ? EISDIR : EACCES;
    }
    return file;
}

// The `fopen` of msvcrt.dll has no mode "x".
std::FILE* create_new_file(Path const& path) {
    return stream_of(open_descriptor(path, _O_CREAT | _O_EXCL | _O_WRONLY, _SH_DENYNO), "wb");
}

bool flush_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

// No open file can be replaced, and virus scanners and other windows open them for a moment.
std::error_code rename_over(Path const& from, Path const& to) {
    ULONGLONG const deadline = GetTickCount64() + 1000;
    while (MoveFileExW(from.c_str(), to.c_str(),
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0) {
        DWORD const cause = GetLastError();
        bool const may_pass = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
        if (!may_pass || GetTickCount64() > deadline)
            return {static_cast<int>(cause), std::system_category()};
        Sleep(10);
    }
    return {};
}

// The `last_write_time` of libstdc++ has only whole seconds here.
std::int64_t change_stamp(Path const& path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file);
    return (std::int64_t{file.ftLastWriteTime.dwHighDateTime} << 32) |
           file.ftLastWriteTime.dwLowDateTime;
}

void survive_file_size_limit() {}

int try_lock(Path const& path) {
    int const descriptor = open_descriptor(path, _O_CREAT | _O_RDWR, _SH_DENYRW);
    if (descriptor < 0 && _doserrno == ERROR_SHARING_VIOLATION) errno = EWOULDBLOCK;
    return descriptor;
}

void unlock_file(int descriptor) {
    _close(descriptor);
}

} // namespace ghostreef
