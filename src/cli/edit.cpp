#include "commands.hpp"

#include "ghostreef/screens/app.hpp"
#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/map_document.hpp"

namespace ghostreef {
namespace {

struct EditOptions {
    std::optional<std::string> map;
};

/// A file's name that is not yet taken starts a new map.
Path file_to_edit(std::string const& name, Folders const& folders) {
    try {
        return find_map(name, folders);
    } catch (UserError const&) {
        Path file = path_from_utf8(name);
        if (file.extension() == ".txt" || file.extension() == ".lay") return file;
        throw;
    }
}

ExitStatus run_edit(EditOptions const& options, Folders const& folders) {
    std::optional<Path> file;
    if (options.map) file = file_to_edit(*options.map, folders);
    // A file that cannot be edited is refused before any window opens.
    MapDocument const checked{folders, file};
    App{folders, {EditMap{file}}}.run();
    return ExitStatus::done;
}

} // namespace

void add_edit(Command& parent) {
    Command edit = parent.subcommand("edit", "Draw a map in the game's editor", "edit my-map.txt");
    edit.text({"MAP", "A map file, the name of a known map, or a new file ending in .txt"},
              edit.runs(run_edit).map);
}

} // namespace ghostreef
