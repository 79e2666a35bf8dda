#pragma once

#include "ghostreef/store/packs/pack_files.hpp"
#include "io/disk.hpp"

namespace ghostreef {

// A folder or a zip as a list of its files. Each throws a `UserError` as soon as the pack is past a
// limit.

std::vector<PackEntry> list_pack_folder(Path const& folder);
std::vector<PackEntry> list_zip(Path const& file, SizeLimits limits);

// The limits that both keep.
void check_entry_count(std::uint64_t count, SizeLimits limits);
void add_to_unpacked_size(std::uint64_t& total, std::uint64_t size, SizeLimits limits);

/// Whether a file or folder of this name is hidden, or was added by Windows or macOS.
bool is_clutter(std::string_view name);

} // namespace ghostreef
