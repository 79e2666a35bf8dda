#include "ghostreef/store/io/folders.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "io/disk.hpp"
#include "migrations/old_files.hpp"

#include <vector>

namespace ghostreef {
namespace {

std::vector<Path> places_for_shipped_files(Path const& program_folder) {
    // The build writes this pointer, and it is never installed. So no checkout's path is compiled
    // into the program, and an installed one cannot lean on the checkout.
    Path const pointer = program_folder / "ghostreef-data.txt";
    if (path_exists(pointer)) {
        std::string const text = read_whole_file(pointer, std::size_t{1} << 20U);
        return {path_from_utf8(text.substr(0, text.find_first_of("\r\n")))};
    }
    Path const way_to_data = GHOSTREEF_DATA_FROM_PROGRAM;
    if (way_to_data.empty()) return {program_folder};
    return {(program_folder / way_to_data).lexically_normal(), program_folder};
}

} // namespace

Path Folders::in_user_folder(Path const& name) const {
    if (user.empty()) {
        throw UserError{
            tr("there is no place for {}: your data folder cannot be created", shown(name))};
    }
    return user / name;
}

Path find_shipped_folder(Path const& program_folder) {
    std::string looked_in;
    for (Path const& place : places_for_shipped_files(program_folder)) {
        if (is_folder(place / "assets")) return place;
        looked_in += "\n  " + shown(place);
    }
    throw UserError{"cannot find the game's 'assets' folder; looked in:" + looked_in};
}

Path find_user_folder(Path const& data_home) {
    if (data_home.empty()) return {};
    Path const folder = data_home / "ghostreef";
    if (std::optional<Path> old_folder = old_user_folder(folder)) return *std::move(old_folder);
    std::error_code error;
    if (std::filesystem::create_directory(folder, error)) {
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    }
    return is_folder(folder) ? folder : Path{};
}

} // namespace ghostreef
