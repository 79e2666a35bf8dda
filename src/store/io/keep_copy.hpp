#pragma once

#include "io/disk.hpp"

#include <string>

namespace ghostreef {

struct KeptCopy {
    Path path;
    bool is_new = false;
};

// Each writes under the `wanted` name, or a free one if that is taken, and replaces nothing. It
// writes nothing if the same is there already, under that name or a numbered form of it.

KeptCopy keep_file(Path const& wanted, std::string const& bytes);
KeptCopy keep_folder(Path const& wanted, NamedBytes const& files);

} // namespace ghostreef
