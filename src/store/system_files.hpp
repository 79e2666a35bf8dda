#pragma once

#include "ghostreef/store/files.hpp"

#include <cstdio>

namespace ghostreef {

// What safe saving needs and the standard library lacks. Each sets `errno` when it fails.

std::FILE* open_file(Path const& path, char const* mode);
bool flush_to_disk(std::FILE* file);

/// Makes a write past `ulimit -f` fail, where it would end the process.
void survive_file_size_limit();

/// Returns a descriptor, or -1 at once if another holds the lock.
int try_lock(Path const& path);

/// Waits a few seconds at most for the lock. Returns a descriptor, or -1.
int lock_file(Path const& path);
void unlock_file(int descriptor);

} // namespace ghostreef
