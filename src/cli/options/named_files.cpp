#include "options/named_files.hpp"

#include "ghostreef/store/bottles/bottle.hpp"

namespace ghostreef {

void add_pack_options(Command& command, PackOptions& options) {
    command.text({"--pack", "A folder or zip of maps, or the name of a known pack", "PACK"},
                 options.name);
    command.number({"--dive", "One of the pack's dives, counted from 1"}, options.dive, 1);
    command.needs("--dive", "--pack");
}

bool names_a_file(std::string_view word) {
    std::error_code too_long;
    // One that is missing is to be reported as that.
    return std::filesystem::exists(path_from_utf8(word), too_long) ||
           (word.ends_with(bottle_ending) && word.find(bottle_start) == std::string_view::npos);
}

bool is_bare_name(std::string_view word) {
    return !names_a_file(word) && word.find_first_of("./\\") == std::string_view::npos;
}

std::string bottle_text_in(std::string const& text_or_file) {
    return names_a_file(text_or_file) ? read_bottle_file(path_from_utf8(text_or_file))
                                      : text_or_file;
}

} // namespace ghostreef
