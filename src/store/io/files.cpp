#include "ghostreef/store/io/files.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/change_stamp.hpp"
#include "io/disk.hpp"
#include "io/system_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <random>
#include <set>
#include <system_error>
#include <thread>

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

[[noreturn]] void fail_to_read(Path const& path, std::error_code cause) {
    throw UserError{tr("cannot read {}: {}", shown(path), in_words(cause))};
}

[[noreturn]] void fail_to_write(Path const& path, std::error_code cause) {
    throw UserError{tr("cannot write {}: {}", shown(path), in_words(cause))};
}

std::error_code write_new_file(Path const& path, std::string_view bytes) {
    survive_file_size_limit();
    File const file{create_new_file(path)};
    bool const written = file &&
                         std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                         std::fflush(file.get()) == 0 && flush_to_disk(file.get());
    return written ? std::error_code{} : last_error();
}

constexpr std::string_view temporary_prefix = ".ghostreef-";

/// Removes what killed processes have left. A young file may be another window's save in progress.
void remove_stale_temporaries(Path const& folder) {
    auto const stale = fs::file_time_type::clock::now() - std::chrono::hours{1};
    for (Path const& file : entries_in(folder.empty() ? Path{"."} : folder)) {
        std::error_code gone;
        if (file.extension() == ".tmp" && shown(file.filename()).starts_with(temporary_prefix) &&
            fs::last_write_time(file, gone) < stale && !gone) {
            fs::remove_all(file, gone);
        }
    }
}

/// A new file or folder beside the one that it is to replace. Unless it is renamed, it is removed
/// again.
class Replacement {
public:
    /// A link stays a link: the file that it points to is the one to replace.
    explicit Replacement(Path const& path)
        : target(link_target(path)),
          temporary(target.parent_path() /
                    fmt::format("{}{:08x}.tmp", temporary_prefix, std::random_device{}())) {
        std::error_code error;
        old = fs::status(path, error);
        if (old.type() == fs::file_type::none) fail_to_write(path, error);
        if (fs::exists(old) && !fs::is_regular_file(old))
            throw UserError{tr("cannot write {}: it is not an ordinary file", shown(path))};
        if (!target.has_filename())
            throw UserError{tr("cannot write '{}': it is no file's name", shown(path))};
        if (target.has_parent_path() &&
            fs::status(target.parent_path(), error).type() == fs::file_type::not_found)
            throw UserError{tr("cannot write {}: there is no such folder", shown(path))};
    }
    ~Replacement() {
        std::error_code not_there;
        // Windows removes no write-protected file.
        fs::permissions(temporary, fs::perms::owner_write, fs::perm_options::add, not_there);
        fs::remove_all(temporary, not_there);
    }
    Replacement(Replacement const&) = delete;
    Replacement& operator=(Replacement const&) = delete;

    Path target;
    Path temporary;
    fs::file_status old;
};

} // namespace

Path path_from_utf8(std::string_view text) {
    return std::u8string{text.begin(), text.end()};
}

std::string path_to_utf8(Path const& path) {
    std::u8string const text = path.u8string();
    return {text.begin(), text.end()};
}

std::string shown(Path const& path) {
    return printable(path_to_utf8(path));
}

std::string read_file(Path const& path, std::size_t limit) {
    File const file{open_to_read(path)};
    if (!file) fail_to_read(path, last_error());
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (bytes.size() <= limit && std::feof(file.get()) == 0) {
        std::size_t const wanted = std::min(chunk.size(), limit + 1 - bytes.size());
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, wanted, file.get()));
        if (std::ferror(file.get()) != 0) fail_to_read(path, last_error());
    }
    return bytes;
}

std::string read_whole_file(Path const& path, std::size_t limit) {
    std::string bytes = read_file(path, limit);
    if (bytes.size() > limit) {
        throw UserError{tr("{} is larger than the limit of {} MiB", shown(path), limit >> 20U)};
    }
    return bytes;
}

bool path_exists(Path const& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool is_file(Path const& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool is_folder(Path const& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool is_same_file(Path const& one, Path const& other) {
    std::error_code ignored;
    return fs::equivalent(one, other, ignored);
}

bool holds_bytes(Path const& file, std::string const& bytes) {
    std::error_code no_file;
    return fs::file_size(file, no_file) == bytes.size() && read_file(file, bytes.size()) == bytes;
}

void try_remove(Path const& file) {
    std::error_code ignored;
    fs::remove(file, ignored);
}

Path link_target(Path const& path) {
    constexpr int most_links = 40; // They may go round in a circle.
    Path target = path;
    for (int followed = 0; followed < most_links; ++followed) {
        std::error_code no_link;
        Path const next = fs::read_symlink(target, no_link);
        if (no_link) break;
        target = target.parent_path() / next;
    }
    return target;
}

std::vector<Path> entries_in(Path const& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error))
        entries.push_back(entry->path());
    return entries;
}

std::vector<Path> newest_first(Path const& folder, Path const& extension) {
    std::set<std::pair<std::int64_t, Path>, std::greater<>> found;
    for (Path const& file : entries_in(folder)) {
        if (file.extension() == extension && is_file(file)) found.emplace(change_stamp(file), file);
    }
    return second_of_each(found);
}

void make_folder_of(Path const& file) {
    std::error_code error;
    if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
    if (error) fail_to_write(file, error);
}

void check_replaceable(Path const& path) {
    Replacement const trial{path};
    if (!File{create_new_file(trial.temporary)}) fail_to_write(path, last_error());
}

void replace_file(Path const& path, std::string_view bytes,
                  std::function<void(Path const&)> const& approve) {
    Replacement const next{path};
    remove_stale_temporaries(next.target.parent_path());
    std::error_code error = write_new_file(next.temporary, bytes);
    if (error) fail_to_write(path, error);
    approve(next.temporary);
    std::error_code unsupported;
    if (fs::exists(next.old)) fs::permissions(next.temporary, next.old.permissions(), unsupported);
    error = rename_over(next.temporary, next.target);
    if (error) fail_to_write(path, error);
}

void write_new_folder(Path const& folder, NamedBytes const& files) {
    make_folder_of(folder);
    Replacement const next{folder};
    remove_stale_temporaries(folder.parent_path());
    std::error_code error;
    for (auto const& [name, bytes] : files) {
        Path const file = next.temporary / path_from_utf8(name);
        fs::create_directories(file.parent_path(), error);
        if (!error) error = write_new_file(file, bytes);
        if (error) fail_to_write(folder / path_from_utf8(name), error);
    }
    fs::rename(next.temporary, folder, error);
    if (error) fail_to_write(folder, error);
}

void write_atomically(Path const& path, std::string_view bytes) {
    replace_file(path, bytes, [](Path const& /*temporary*/) {});
}

FileLock::FileLock(Path const& guarded) : descriptor_(try_lock(Path{guarded} += ".lock")) {
    using namespace std::chrono_literals;
    auto const deadline = std::chrono::steady_clock::now() + 5s;
    while (descriptor_ < 0) {
        if (errno != EWOULDBLOCK || std::chrono::steady_clock::now() > deadline)
            fail_to_write(guarded, last_error());
        std::this_thread::sleep_for(1ms);
        descriptor_ = try_lock(Path{guarded} += ".lock");
    }
}

FileLock::~FileLock() {
    unlock_file(descriptor_);
}

} // namespace ghostreef
