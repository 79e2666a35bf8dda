#include "ghostreef/store/profile/puzzle_progress.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/maze/model/map_id.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

constexpr int progress_version = 1;

using StepsById = std::map<std::string, int>;

std::optional<int> steps_for(StepsById const& known, Map const& puzzle) {
    auto const found = known.find(map_id(puzzle));
    return found == known.end() ? std::nullopt : std::optional{found->second};
}

void keep_fewest(StepsById& known, std::string const& id, int steps) {
    int& fewest = known.try_emplace(id, steps).first->second;
    fewest = std::min(fewest, steps);
}

void merge_solutions(StepsById& known, Json const& list) {
    for (Json const& entry : list)
        keep_fewest(known, text_in(entry, "map"), int_in(entry, "steps", 1));
}

Json list_of_solutions(StepsById const& known) {
    Json list = Json::array();
    for (auto const& [id, fewest] : known) list.push_back({{"map", id}, {"steps", fewest}});
    return list;
}

} // namespace

PuzzleProgress::PuzzleProgress(Folders const& folders, Complain complain)
    : file_(folders, "puzzles.json", std::move(complain)) {
    refresh();
}

std::string PuzzleProgress::merged(std::string_view own, std::string_view incoming) {
    PuzzleProgress both{{}, {}};
    both.merge(incoming);
    both.merge(own);
    return both.write();
}

void PuzzleProgress::refresh() {
    file_.load([this](std::string_view bytes) { merge(bytes); });
}

void PuzzleProgress::flush() {
    if (file_.is_behind()) save();
}

std::optional<int> PuzzleProgress::best(Map const& puzzle) const {
    return steps_for(solved_, puzzle);
}

void PuzzleProgress::record(Map const& puzzle, int steps) {
    keep_fewest(solved_, map_id(puzzle), steps);
    save();
}

std::optional<int> PuzzleProgress::best_helped(Map const& puzzle) const {
    return best(puzzle) ? std::nullopt : steps_for(helped_, puzzle);
}

void PuzzleProgress::record_helped(Map const& puzzle, int steps) {
    keep_fewest(helped_, map_id(puzzle), steps);
    save();
}

void PuzzleProgress::merge(std::string_view bytes) {
    Json const document = parse_versioned(std::string{bytes}, progress_version);
    merge_solutions(solved_, list_in(document, "solved"));
    if (document.contains("helped")) merge_solutions(helped_, list_in(document, "helped"));
}

std::string PuzzleProgress::write() {
    std::erase_if(helped_, [this](auto const& entry) { return solved_.contains(entry.first); });
    Json document{{"version", progress_version}, {"solved", list_of_solutions(solved_)}};
    if (!helped_.empty()) document["helped"] = list_of_solutions(helped_);
    return document.dump(1) + '\n';
}

void PuzzleProgress::save() {
    file_.update([this](std::string_view bytes) { merge(bytes); }, [this] { return write(); });
}

} // namespace ghostreef
