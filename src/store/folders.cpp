#include "pacman/store/folders.hpp"

#include <fmt/core.h>

namespace pacman {

Path Folders::in_user_folder(Path const& name) const {
    if (user.empty()) {
        throw UserError{fmt::format("there is no place for {}: your data folder cannot be created",
                                    shown(name))};
    }
    return user / name;
}

Path find_shipped_folder(Path const& program_folder) {
    // The build writes this pointer, so that no path is compiled into the program.
    Path const pointer = program_folder / "pacman6-data.txt";
    std::error_code error;
    if (!std::filesystem::exists(pointer, error)) return program_folder;
    std::string const text = read_whole_file(pointer, std::size_t{1} << 20U);
    return path_from_utf8(text.substr(0, text.find_first_of("\r\n")));
}

} // namespace pacman
