#include "ghostreef/store/puzzle_progress.hpp"

#include "ghostreef/store/signatures.hpp"
#include "json_fields.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

constexpr int progress_version = 1;

} // namespace

PuzzleProgress::PuzzleProgress(Folders const& folders, Complain complain)
    : file_(folders, "puzzles.json", std::move(complain)) {
    file_.load([this](std::string_view bytes) { merge(bytes); });
}

std::optional<int> PuzzleProgress::best(Map const& puzzle) const {
    auto const found = steps_.find(map_id(puzzle));
    return found == steps_.end() ? std::nullopt : std::optional{found->second};
}

void PuzzleProgress::record(Map const& puzzle, int steps) {
    keep_fewest(map_id(puzzle), steps);
    file_.update([this](std::string_view bytes) { merge(bytes); },
                 [this] {
                     Json solved = Json::array();
                     for (auto const& [id, fewest] : steps_)
                         solved.push_back({{"map", id}, {"steps", fewest}});
                     return Json{{"version", progress_version}, {"solved", solved}}.dump(1) + '\n';
                 });
}

void PuzzleProgress::merge(std::string_view bytes) {
    Json const document = parse_versioned(bytes, progress_version);
    for (Json const& entry : list_in(document, "solved"))
        keep_fewest(text_in(entry, "map"), int_in(entry, "steps", 1));
}

void PuzzleProgress::keep_fewest(std::string const& id, int steps) {
    int& fewest = steps_.try_emplace(id, steps).first->second;
    fewest = std::min(fewest, steps);
}

} // namespace ghostreef
