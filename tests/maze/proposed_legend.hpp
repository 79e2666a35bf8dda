#pragma once

#include "ghostreef/maze/map_reader.hpp"

#include <string>

namespace ghostreef {

/// The `legend` line that the file's first error proposes, or nothing.
inline std::string proposed_legend(std::string const& file) {
    CheckedMap const checked = read_map(file);
    if (checked.ok()) return {};
    std::string const& message = checked.first_error()->message;
    std::size_t const start = message.find("legend: ");
    if (start == std::string::npos) return {};
    return message.substr(start, message.find("' above", start) - start);
}

} // namespace ghostreef
