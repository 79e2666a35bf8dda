#include "ghostreef/store/io/user_file.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/archive/archive.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "ghostreef/store/packs/pack_manifest.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "io/disk.hpp"

#include <array>

namespace ghostreef {
namespace {

constexpr std::array file_kind_names{
    phrase_in("it is not", "a map"),         phrase_in("it is not", "a replay"),
    phrase_in("it is not", "a PNG picture"), phrase_in("it is not", "a sound pack.toml"),
    phrase_in("it is not", "a zip of maps"), phrase_in("it is not", "a bottle"),
    phrase_in("it is not", "a GIF"),         phrase_in("it is not", "a zip of a player's files")};
constexpr std::size_t head_bytes = 4096;

bool holds_replay(Path const& file) {
    std::string const head = read_file(file, head_bytes);
    std::size_t const start = head.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (start == std::string::npos || head[start] != '{') return false;
    // A tool that sorts the keys moves the kind far from the top.
    return calls_itself_a_replay(head) ||
           calls_itself_a_replay(read_file(file, std::size_t{64} << 20U));
}

bool holds_zip_of_maps(Path const& file) {
    try {
        return !is_archive(file) && !PackFiles{file}.maps().empty();
    } catch (UserError const&) {
        return false;
    }
}

bool holds_kind(Path const& file, FileKind kind) {
    switch (kind) {
    case FileKind::map: return is_editable(read_map(read_file(file, max_map_bytes)));
    case FileKind::replay: return holds_replay(file);
    case FileKind::picture: return read_file(file, head_bytes).starts_with("\x89PNG\r\n\x1A\n");
    case FileKind::manifest:
        return first_error_in(read_manifest(read_file(file, most_pack_file_bytes)).problems) ==
               nullptr;
    case FileKind::pack_zip: return holds_zip_of_maps(file);
    case FileKind::bottle: return read_file(file, head_bytes).starts_with(bottle_start);
    case FileKind::clip: return read_file(file, head_bytes).starts_with("GIF8");
    case FileKind::archive: return is_archive(file);
    }
    return false;
}

bool holds_nothing(Path const& file) {
    std::string const head = read_file(file, head_bytes);
    return head.size() <= head_bytes && head.find_first_not_of(" \t\r\n") == std::string::npos;
}

void check_old_file(Path const& path, FileKind kind) {
    namespace fs = std::filesystem;
    std::error_code error;
    fs::file_status const status = fs::status(path, error);
    if (!fs::is_regular_file(status)) return;
    if (!holds_nothing(path) && !holds_kind(path, kind)) {
        throw UserError{tr("{} exists and is not {}; remove it or choose another name", shown(path),
                           tr(file_kind_names[static_cast<int>(kind)]))};
    }
    bool const is_text = kind == FileKind::map || kind == FileKind::manifest;
    if (is_text && !is_utf8(read_file(path, max_map_bytes))) {
        throw UserError{
            tr("cannot write {}: it is not UTF-8, so some of its letters would be lost; "
               "save it as UTF-8 in a text editor first",
               shown(path))};
    }
    // Renaming over a file would succeed even if its owner has protected it.
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none)
        throw UserError{tr("cannot write {}: it is write-protected", shown(path))};
}

void read_back(Path const& temporary, Path const& path, FileKind kind) {
    try {
        if (kind == FileKind::replay) {
            load_replay(temporary);
        } else if (!holds_kind(temporary, kind)) {
            throw UserError{tr("it is not {}", tr(file_kind_names[static_cast<int>(kind)]))};
        }
    } catch (UserError const& error) {
        std::string cause = error.what();
        std::string const name = shown(temporary);
        if (cause.starts_with(name)) cause.replace(0, name.size(), tr_in("a file", "it"));
        throw UserError{
            tr("cannot write {}, as it could not be read again: {}", shown(path), cause)};
    }
}

} // namespace

void check_writable(Path const& path, FileKind kind) {
    check_old_file(path, kind);
    check_replaceable(path);
}

void write_user_file(Path const& path, FileKind kind, std::string_view bytes) {
    replace_file(path, bytes, [&](Path const& temporary) {
        read_back(temporary, path, kind);
        // Last, to leave another program the least time to put something there.
        check_old_file(path, kind);
    });
}

void write_with_folder(Path const& path, FileKind kind, std::string_view bytes) {
    make_folder_of(path);
    write_user_file(path, kind, bytes);
}

} // namespace ghostreef
