#include "archive/merged_files.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/bottles/time_tables.hpp"
#include "ghostreef/store/profile/descent_progress.hpp"
#include "ghostreef/store/profile/dive_progress.hpp"
#include "ghostreef/store/profile/puzzle_progress.hpp"
#include "ghostreef/store/profile/scores.hpp"
#include "ghostreef/store/profile/settings.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <optional>

namespace ghostreef {
namespace {

constexpr std::string_view settings_name = "settings.toml";

using MergeBytes = std::string (*)(std::string_view own, std::string_view incoming);

/// Null for any other file.
MergeBytes merge_for(std::string_view name) {
    if (name == "scores.json") return ScoreBook::merged;
    if (name == "dives.json") return DiveProgress::merged;
    if (name == "puzzles.json") return PuzzleProgress::merged;
    if (name == "descent.json") return DescentProgress::merged;
    if (name == settings_name) return SettingsFile::merged;
    return is_times_file(name) ? TimeTables::merged : nullptr;
}

} // namespace

bool is_profile_file(std::string_view name) {
    return merge_for(name) != nullptr && !is_times_file(name);
}

bool is_times_file(std::string_view name) {
    Path const file = path_from_utf8(name);
    return file.parent_path() == "bottles" && file.extension() == ".json" &&
           is_game_id(shown(file.stem()));
}

void check_mergeable(std::string_view name, std::string_view bytes) {
    if (MergeBytes const merge = merge_for(name)) merge(bytes, bytes);
}

void merge_contents(std::string const& name, std::string_view incoming, Folders const& folders,
                    MergeReport& report) {
    MergeBytes const merge = merge_for(name);
    std::string complaint;
    VersionedFile file{folders, path_from_utf8(name), [&](std::string const& text) {
                           report.warnings.push_back(complaint = text);
                       }};
    // With no settings here, the incoming ones still must not bring their window.
    std::optional<std::string> own;
    if (name == settings_name) own.emplace();
    std::string own_rewritten;
    auto const read = [&](std::string_view bytes) {
        own_rewritten = merge(bytes, bytes);
        own = bytes;
    };
    auto const write = [&] { return merge(own ? std::string_view{*own} : incoming, incoming); };

    file.load(read);
    if (write() == own_rewritten) {
        ++report.skipped;
    } else if (file.update(read, write)) {
        report.merged.push_back(name);
    } else {
        throw UserError{complaint};
    }
    if (name != settings_name) return;
    report.differing_settings = SettingsFile::differing_keys(own.value_or(""), incoming);
    for (std::string const& mistake : SettingsFile::mistakes_in(incoming))
        report.warnings.push_back(tr("settings.toml, {}; it is ignored", mistake));
}

} // namespace ghostreef
