#pragma once

#include "command.hpp"
#include "ghostreef/store/choice/named_content.hpp"
#include "terminal.hpp"

#include <string>
#include <string_view>

namespace ghostreef {

// What the words on a command line stand for.

void add_pack_options(Command& command, PackOptions& options);

bool names_a_file(std::string_view word);

/// Such as `reef`: no file has it, and it has no folder or ending.
bool is_bare_name(std::string_view word);

/// That of the file, or else the words themselves.
std::string bottle_text_in(std::string const& text_or_file);

} // namespace ghostreef
