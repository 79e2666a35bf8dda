#pragma once

#include <string>

namespace ghostreef {

// Both are UTF-8, and empty if the system cannot tell.

std::string program_folder();

/// Where this user's data belongs. It is created if need be.
std::string user_data_folder();

} // namespace ghostreef
