#pragma once

#include "ghostreef/store/files.hpp"

#include <cstdio>

namespace ghostreef {

// What safe saving needs and the standard library lacks. Each sets `errno` when it fails.

std::FILE* open_file(Path const& path, char const* mode);
bool flush_to_disk(std::FILE* file);

/// Waits a few seconds at most for the lock. Returns a descriptor, or -1.
int lock_file(Path const& path);
void unlock_file(int descriptor);

} // namespace ghostreef
