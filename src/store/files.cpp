#include "ghostreef/store/files.hpp"

#include "ghostreef/maze/text.hpp"
#include "system_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

namespace ghostreef {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

[[noreturn]] void fail(std::string_view action, Path const& path, std::error_code cause) {
    throw UserError{fmt::format("cannot {} {}: {}", action, shown(path), cause.message())};
}

std::error_code write_new_file(Path const& path, std::string_view bytes) {
    File const file{open_file(path, "wbx")};
    bool const written = file &&
                         std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && flush_to_disk(file.get());
    return written ? std::error_code{} : last_error();
}

constexpr std::string_view temporary_prefix = ".ghostreef-";

/// Removes what killed processes have left. A young file may be another window's save in progress.
void remove_stale_temporaries(Path const& folder) {
    auto const stale = fs::file_time_type::clock::now() - std::chrono::hours{1};
    std::error_code error;
    for (fs::directory_iterator entry{folder.empty() ? Path{"."} : folder, error};
         !error && entry != fs::directory_iterator{}; entry.increment(error)) {
        Path const& file = entry->path();
        std::error_code gone;
        if (file.extension() == ".tmp" && shown(file.filename()).starts_with(temporary_prefix) &&
            entry->last_write_time(gone) < stale && !gone) {
            fs::remove(file, gone);
        }
    }
}

} // namespace

Path path_from_utf8(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

std::string shown(Path const& path) {
    std::u8string const text = path.u8string();
    return printable(std::string{text.begin(), text.end()});
}

std::string read_file(Path const& path, std::size_t limit) {
    File const file{open_file(path, "rb")};
    if (!file) fail("read", path, last_error());
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (bytes.size() <= limit && std::feof(file.get()) == 0) {
        std::size_t const wanted = std::min(chunk.size(), limit + 1 - bytes.size());
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, wanted, file.get()));
        if (std::ferror(file.get()) != 0) fail("read", path, last_error());
    }
    return bytes;
}

std::string read_whole_file(Path const& path, std::size_t limit) {
    std::string bytes = read_file(path, limit);
    if (bytes.size() > limit) {
        throw UserError{
            fmt::format("{} is larger than the limit of {} MiB", shown(path), limit >> 20U)};
    }
    return bytes;
}

void write_atomically(Path const& path, std::string_view bytes) {
    std::error_code error;
    // A link stays a link: the file that it points to is replaced.
    Path const target = fs::is_symlink(path, error) ? fs::weakly_canonical(path, error) : path;
    fs::file_status const old = fs::status(target, error);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        throw UserError{fmt::format("cannot write {}: it is not an ordinary file", shown(path))};
    }
    remove_stale_temporaries(target.parent_path());
    Path const temporary = target.parent_path() /
                           fmt::format("{}{:08x}.tmp", temporary_prefix, std::random_device{}());

    error = write_new_file(temporary, bytes);
    if (!error && fs::exists(old)) {
        std::error_code unsupported;
        fs::permissions(temporary, old.permissions(), unsupported);
    }
    if (!error) fs::rename(temporary, target, error);
    if (!error) return;
    std::error_code never_made;
    fs::remove(temporary, never_made);
    fail("write", path, error);
}

FileLock::FileLock(Path const& guarded) : descriptor_(lock_file(Path{guarded} += ".lock")) {
    if (descriptor_ < 0) fail("write", guarded, last_error());
}

FileLock::~FileLock() {
    unlock_file(descriptor_);
}

} // namespace ghostreef
