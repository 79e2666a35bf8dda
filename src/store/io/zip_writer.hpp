#pragma once

#include "io/replace_file.hpp"

#include <string>

namespace ghostreef {

/// The bytes of a zip with these files, whose names are UTF-8. Throws a `UserError`.
std::string zipped(NamedBytes const& files);

} // namespace ghostreef
