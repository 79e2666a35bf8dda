#include "ghostreef/store/io/folders.hpp"

#include "ghostreef/base/old_names.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace ghostreef {
namespace {

std::vector<Path> places_for_shipped_files(Path const& program_folder) {
    // The build writes this pointer, and it is never installed. So no checkout's path is compiled
    // into the program, and an installed one cannot lean on the checkout.
    Path const pointer = program_folder / "ghostreef-data.txt";
    std::error_code error;
    if (std::filesystem::exists(pointer, error)) {
        std::string const text = read_whole_file(pointer, std::size_t{1} << 20U);
        return {path_from_utf8(text.substr(0, text.find_first_of("\r\n")))};
    }
    Path const way_to_data = GHOSTREEF_DATA_FROM_PROGRAM;
    if (way_to_data.empty()) return {program_folder};
    return {(program_folder / way_to_data).lexically_normal(), program_folder};
}

/// Installing under `~/.local` puts the shipped files there, before any player has used it.
bool is_only_installed(Path const& folder) {
    std::error_code error;
    auto const holds = [&](char const* name) {
        return std::filesystem::exists(folder / name, error);
    };
    return holds("assets") &&
           std::ranges::none_of(std::array{"settings.toml", "scores.json", "puzzles.json",
                                           "dives.json", "saved", "replays"},
                                holds);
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
        std::error_code error;
        if (std::filesystem::is_directory(place / "assets", error)) return place;
        looked_in += "\n  " + shown(place);
    }
    throw UserError{"cannot find the game's 'assets' folder; looked in:" + looked_in};
}

Path find_user_folder(Path const& data_home) {
    if (data_home.empty()) return {};
    Path const folder = data_home / "ghostreef";
    Path old_folder = data_home / old::program;
    std::error_code error;
    bool const is_unused = !std::filesystem::exists(folder, error) || is_only_installed(folder);
    if (is_unused && std::filesystem::is_directory(old_folder, error)) return old_folder;
    if (std::filesystem::create_directory(folder, error)) {
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    }
    return std::filesystem::is_directory(folder, error) ? folder : Path{};
}

} // namespace ghostreef
