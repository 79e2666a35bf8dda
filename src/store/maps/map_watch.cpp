#include "ghostreef/store/maps/map_watch.hpp"

#include "ghostreef/store/io/change_stamp.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "io/disk.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

CastIds cast_of(std::optional<PlayTerms> const& terms) {
    return terms ? terms->rules.values->ghost_ids() : CastIds{};
}

CheckedMap judged(CheckedMap checked, std::optional<PlayTerms> const& terms) {
    if (terms) add_doubt_of_winning(checked, *terms);
    return checked;
}

/// Nothing while the file is gone, as it is for a moment when an editor saves by rename.
std::optional<std::string> settled_content(Path const& file) {
    if (!is_file(file)) return std::nullopt;
    try {
        return read_file(file, max_map_bytes);
    } catch (UserError const&) {
        return std::nullopt;
    }
}

} // namespace

MapWatch::MapWatch(Path file, std::optional<PlayTerms> terms)
    : file_(std::move(file)), terms_(std::move(terms)), bytes_(settled_content(file_)) {}

CheckedMap MapWatch::last_seen() const {
    return judged(read_map(bytes_.value_or(""), shown(file_.stem()), cast_of(terms_)), terms_);
}

std::optional<CheckedMap> MapWatch::look() {
    std::optional<std::string> const bytes = settled_content(file_);
    // A file that is saved in place is empty for a moment.
    bool const just_emptied = !std::exchange(was_empty_, bytes == "") && was_empty_;
    if (!bytes || bytes == bytes_ || just_emptied) return std::nullopt;
    bytes_ = bytes;
    return last_seen();
}

CheckedMap const& MapCache::get(Path const& file) {
    constexpr std::size_t most_kept = 24;
    if (!entries_.contains(file)) {
        if (entries_.size() == most_kept) entries_.clear();
        entries_[file] = {change_stamp(file), judged(load_map(file, cast_of(terms_)), terms_)};
    }
    return entries_[file].checked;
}

bool MapCache::forget_changed() {
    return std::erase_if(entries_, [](auto const& entry) {
               return entry.second.stamp != change_stamp(entry.first);
           }) > 0;
}

MapFinder::MapFinder(Folders const& folders) : files_(list_maps(folders)) {}

std::optional<Path> MapFinder::file_of(Map const& map) {
    for (std::size_t i = 0; i < files_.size(); ++i) {
        if (i == maps_.size()) maps_.push_back(load_map(files_[i]).maze.map);
        if (maps_[i] == map) return files_[i];
    }
    return std::nullopt;
}

void MapFinder::note_edit(Map const& before, Map const& after) {
    if (auto const known = std::ranges::find(maps_, before); known != maps_.end()) *known = after;
}

} // namespace ghostreef
