#pragma once

#include <string>

namespace ghostreef {

// Both are UTF-8, and empty if the system cannot tell.

std::string program_folder();

/// Where this user's programs each keep a folder of data.
std::string data_home();

} // namespace ghostreef
