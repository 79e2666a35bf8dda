#pragma once

#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/session/winnable.hpp"
#include "ghostreef/store/io/folders.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// Notices when a map's file is saved. It goes by the path and the content, so it makes no
/// difference how an editor saves, or how coarse the clock of the disk is.
class MapWatch {
public:
    explicit MapWatch(Path file, std::optional<PlayTerms> terms = {});

    [[nodiscard]] Path const& file() const { return file_; }

    /// The map as it was at the last look, or at the start.
    [[nodiscard]] CheckedMap last_seen() const;

    /// The map, if the file has changed since the last look.
    std::optional<CheckedMap> look();

private:
    Path file_;
    std::optional<PlayTerms> terms_;
    std::optional<std::string> bytes_;
    bool was_empty_ = false;
};

/// Maps for a list: each is read when first asked for, and again after its file has changed.
class MapCache {
public:
    /// Without `terms`, a map may name any ghosts and need not be winnable.
    explicit MapCache(std::optional<PlayTerms> terms = {}) : terms_(std::move(terms)) {}

    CheckedMap const& get(Path const& file);

    /// Returns whether any had changed.
    bool forget_changed();

private:
    struct Entry {
        std::int64_t stamp;
        CheckedMap checked;
    };

    std::optional<PlayTerms> terms_;
    std::map<Path, Entry> entries_;
};

/// Leads from a map back to its file among the known ones, and reads none of them twice.
class MapFinder {
public:
    explicit MapFinder(Folders const& folders);

    std::optional<Path> file_of(Map const& map);

    /// The file that held `before` now holds `after`.
    void note_edit(Map const& before, Map const& after);

private:
    std::vector<Path> files_;
    std::vector<Map> maps_; ///< Of the first files, as far as it has had to look.
};

} // namespace ghostreef
