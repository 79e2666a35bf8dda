#include "migrations/old_files.hpp"

#include "ghostreef/base/old_names.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

/// What follows the first `mark`, or nothing.
std::string_view part_after(std::string_view text, std::string_view mark) {
    std::size_t const found = text.find(mark);
    return found == std::string_view::npos ? "" : text.substr(found + mark.size());
}

/// Installing under `~/.local` puts the shipped files there, before any player has used it.
bool is_only_installed(Path const& folder) {
    std::error_code error;
    auto const holds = [&](char const* name) {
        return std::filesystem::exists(folder / name, error);
    };
    return holds("assets") &&
           std::ranges::none_of(std::array{"settings.toml", "scores.json", "puzzles.json",
                                           "dives.json", "descent.json", "saved", "replays"},
                                holds);
}

} // namespace

void add_mode_to_old_table(ScoreTable& table) {
    std::string_view key = table.key.course;
    std::string_view name = table.course_name;
    if (key.starts_with("crew-") || key.starts_with("hunt-")) {
        table.seating = key.starts_with("crew-") ? Seating::crew : Seating::hunt;
        key = part_after(key, "-");
        name = part_after(name, ": ");
    }
    table.mode = "single";
    table.subject = name;
    if (key.starts_with("endless")) {
        table.mode = "endless";
        table.subject = key == "endless" ? "tall" : "reef";
    } else if (key.starts_with("daily-")) {
        table.mode = "daily";
        table.subject = part_after(key, "-");
    } else if (key.starts_with("tour-")) {
        std::string_view const count = part_after(name, "Tour of ");
        table.mode = "tour";
        table.subject = count.substr(0, count.find(' '));
    }
}

std::optional<Path> old_user_folder(Path const& folder) {
    Path const old_folder = folder.parent_path() / old::program;
    std::error_code error;
    bool const is_unused = !std::filesystem::exists(folder, error) || is_only_installed(folder);
    return is_unused && std::filesystem::is_directory(old_folder, error) ? std::optional{old_folder}
                                                                         : std::nullopt;
}

} // namespace ghostreef
