#include "commands.hpp"

#include "ghostreef/screens/app.hpp"
#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/map_document.hpp"
#include "named_files.hpp"

namespace ghostreef {
namespace {

struct EditOptions {
    std::optional<std::string> map;
};

/// A file's name that is not yet taken starts a new map.
Path file_to_edit(std::string const& name, Folders const& folders) {
    Path file = path_from_utf8(name);
    bool const is_file_name = file.extension() == ".txt" || file.extension() == ".lay";
    try {
        return is_file_name ? find_map(name, folders) : map_named(name, folders);
    } catch (UserError const&) {
        if (is_file_name) return file;
        throw;
    }
}

ExitStatus run_edit(EditOptions const& options, Folders const& folders) {
    std::optional<Path> file;
    if (options.map) file = file_to_edit(*options.map, folders);
    // A file that cannot be edited is refused before any window opens.
    auto const opened = std::make_shared<MapDocument const>(folders, file);
    App{folders, {EditMap{file, opened}}}.run();
    return ExitStatus::done;
}

} // namespace

void add_edit(Command& parent) {
    Command edit = parent.subcommand("edit", "Draw a map in the game's editor", "edit my-map.txt");
    edit.text({"MAP", "A map file, the name of a known map, or a new file ending in .txt"},
              edit.runs(run_edit).map);
}

} // namespace ghostreef
