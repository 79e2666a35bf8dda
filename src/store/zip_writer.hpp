#pragma once

#include <map>
#include <string>

namespace ghostreef {

using NamedBytes = std::map<std::string, std::string>;

/// The bytes of a zip with these files, whose names are UTF-8. Throws a `UserError`.
std::string zipped(NamedBytes const& files);

} // namespace ghostreef
