#include "commands/commands.hpp"

#include "ghostreef/screens/app.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "options/named_files.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

struct EditOptions {
    std::optional<std::string> map;
    std::optional<std::string> rules;
};

/// A file's name that is not yet taken starts a new map.
Path file_to_edit(std::string const& name, Folders const& folders) {
    Path const file = path_from_utf8(name);
    bool const is_file_name = file.extension() == ".txt" || file.extension() == ".lay";
    try {
        return is_file_name ? find_map(name, folders) : map_named(name, folders);
    } catch (UserError const&) {
        if (is_file_name) return as_spelled_on_disk(file);
        throw;
    }
}

ExitStatus run_edit(EditOptions const& options, Folders const& folders) {
    std::optional<Path> file;
    if (options.map) file = file_to_edit(*options.map, folders);
    EditMap request{file};
    if (options.rules) request.rules = rules_named(*options.rules, folders, print_warning);
    try {
        request.opened = std::make_shared<MapDocument const>(folders, file);
    } catch (UserError const& error) {
        // Only what the window can ask about opens it.
        if (!file || !foreign_grid_in(*file)) throw;
        fmt::print(stderr, "{}\n", error.what());
        App{folders, {request}}.run();
        return ExitStatus::bad_input;
    }
    App{folders, {request}}.run();
    return ExitStatus::done;
}

} // namespace

void add_edit(Command& parent) {
    Command edit = parent.subcommand("edit", "Draw a map in the game's editor", "edit my-map.txt");
    EditOptions& options = edit.runs(run_edit);
    edit.text({"MAP", "A map file, the name of a known map, or a new file ending in .txt"},
              options.map);
    edit.text({"--rules", "The rules to edit it under (default: its pack's, or six)", "RULES"},
              options.rules);
}

} // namespace ghostreef
