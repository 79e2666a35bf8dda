#pragma once

#include <string>

namespace ghostreef {

/// What the system needs before all else. After it, the standard streams are open and carry UTF-8
/// unchanged.
void prepare_process();

/// Writes to standard error, or shows a box where a double click has left the program without one.
void report_failure(std::string const& message);

} // namespace ghostreef
