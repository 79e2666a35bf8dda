#pragma once

#include "ghostreef/store/io/files.hpp"

#include <cstdint>

namespace ghostreef {

// The way by which every command and screen writes a file of the user's.

/// What a file is goes by its content, never by its name.
enum class FileKind : std::uint8_t {
    map,
    replay,
    picture,
    manifest,
    pack_zip,
    bottle,
    clip,
    archive
};

/// Throws the `UserError` that writing would end in, as far as it can be known before the work.
void check_writable(Path const& path, FileKind kind);

/// Replaces the file in one step. Throws a `UserError` and leaves all as it was if the file is of
/// another kind or write-protected, or if the kind's reader would refuse `bytes`.
void write_user_file(Path const& path, FileKind kind, std::string_view bytes);

/// The same, but it makes the file's folder first if need be.
void write_with_folder(Path const& path, FileKind kind, std::string_view bytes);

} // namespace ghostreef
