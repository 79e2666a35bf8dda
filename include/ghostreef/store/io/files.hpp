#pragma once

#include "ghostreef/base/errors.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace ghostreef {

using Path = std::filesystem::path;

/// On Windows, a path that is made straight from a `std::string` loses its accents.
Path path_from_utf8(std::string_view text);

/// The path as text that is safe to show.
std::string shown(Path const& path);

/// Reads no more than one byte past `limit`, so that a caller can refuse a huge file at once.
std::string read_file(Path const& path, std::size_t limit);

/// As `read_file`, but a file past the limit is an error.
std::string read_whole_file(Path const& path, std::size_t limit);

/// Replaces the file in one step, so that a crash or a full disk leaves the old one whole.
void write_atomically(Path const& path, std::string_view bytes);

/// Keeps other processes away from a file while it is read, changed and written back.
/// The system lets go of it if the process dies.
class FileLock {
public:
    explicit FileLock(Path const& guarded);
    ~FileLock();
    FileLock(FileLock const&) = delete;
    FileLock& operator=(FileLock const&) = delete;

private:
    int descriptor_;
};

} // namespace ghostreef
