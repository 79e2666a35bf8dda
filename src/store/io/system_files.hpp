#pragma once

#include "ghostreef/store/io/files.hpp"

#include <cstdio>
#include <system_error>

namespace ghostreef {

// What safe saving needs and the standard library lacks. A failure without a code sets `errno`.

std::FILE* open_to_read(Path const& path);

/// Fails if there is one already.
std::FILE* create_new_file(Path const& path);
bool flush_to_disk(std::FILE* file);

/// In one step, so that `to` is always the old file or the new one.
std::error_code rename_over(Path const& from, Path const& to);

/// Makes a write past `ulimit -f` fail, where it would end the process.
void survive_file_size_limit();

/// Returns a descriptor, or -1 at once, with `EWOULDBLOCK`, if another holds the lock.
int try_lock(Path const& path);
void unlock_file(int descriptor);

} // namespace ghostreef
