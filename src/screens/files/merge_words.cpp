#include "ghostreef/screens/merge_words.hpp"

#include "ghostreef/i18n/tr.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

/// The files whose paths start like this.
struct FileGroup {
    std::string_view start;
    Phrase name;
};

constexpr std::array<FileGroup, 6> merged_groups{{{"scores", phrase("high scores")},
                                                  {"dives", phrase("stars")},
                                                  {"descent", phrase("the Descent")},
                                                  {"puzzles", phrase("puzzles")},
                                                  {"bottles/", phrase("bottles")},
                                                  {"settings", phrase("options")}}};

constexpr std::array<FileGroup, 6> added_groups{{{"maps/", phrase("maps and packs")},
                                                 {"rules/", phrase("rules")},
                                                 {"saved/", phrase("saved games")},
                                                 {"replays/", phrase("replays")},
                                                 {"clips/", phrase("clips")},
                                                 {"", phrase("other files")}}};

std::string merged_in_words(std::vector<std::string> const& merged) {
    std::vector<std::string> parts;
    for (FileGroup const& group : merged_groups) {
        auto const is_in = [&](std::string const& name) { return name.starts_with(group.start); };
        if (std::ranges::any_of(merged, is_in)) parts.push_back(tr(group.name));
    }
    return tr("Merged: {}.", fmt::join(parts, ", "));
}

std::string added_in_words(std::vector<std::string> added) {
    std::vector<std::string> parts;
    for (FileGroup const& group : added_groups) {
        std::size_t const count = std::erase_if(
            added, [&](std::string const& name) { return name.starts_with(group.start); });
        if (count > 0) parts.push_back(fmt::format("{} ({})", tr(group.name), count));
    }
    return tr("New: {}.", fmt::join(parts, ", "));
}

} // namespace

std::vector<std::string> merge_in_words(MergeReport const& report) {
    std::vector<std::string> lines;
    if (!report.has_changes()) lines.push_back(tr("There was nothing new in it."));
    if (!report.merged.empty()) lines.push_back(merged_in_words(report.merged));
    if (!report.added.empty()) lines.push_back(added_in_words(report.added));
    if (!report.differing_settings.empty()) {
        lines.push_back(tr("These options differ, and stay as you set them here: {}.",
                           fmt::join(report.differing_settings, ", ")));
    }
    lines.insert(lines.end(), report.warnings.begin(), report.warnings.end());
    for (auto const& [taken, given] : report.renamed)
        lines.push_back(tr("{} differs from yours, and is kept as {}.", taken, given));
    return lines;
}

} // namespace ghostreef
