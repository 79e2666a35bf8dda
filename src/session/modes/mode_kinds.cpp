#include "ghostreef/session/modes/mode_kinds.hpp"

#include "ghostreef/base/errors.hpp"
#include "ghostreef/base/numbers.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ghostreef {

std::vector<ModeKind const*> free_play_kinds() {
    std::vector<ModeKind const*> kinds{mode_kinds.begin(), mode_kinds.end()};
    std::erase_if(kinds, [](ModeKind const* kind) { return kind->marker != nullptr; });
    return kinds;
}

ModePtr new_mode(ModeKind const& kind, std::vector<Map> maps) {
    return kind.make(std::move(maps), Json{});
}

ModePtr single_mode(Maze maze) {
    if (maze.is_puzzle)
        throw UserError{
            tr("'{}' has an exit 'E', so it is a puzzle and no game of dots", maze.map.name)};
    return new_mode(single_kind, {std::move(maze.map)});
}

Seating stored_seating(Json const& object) {
    if (!object.contains("seating")) return Seating::alone;
    if (auto const seating = from_name<Seating>(text_in(object, "seating"), seating_names))
        return *seating;
    throw Damaged{tr("'{}' is not one of {}", "seating", fmt::join(seating_names, ", "))};
}

ModePtr stored_mode(Json const& replay, std::vector<Map> maps) {
    std::string const name = text_in(replay, "mode");
    ModeKind const* found = nullptr;
    for (ModeKind const* kind : mode_kinds) {
        bool const is_marked = kind->marker != nullptr && replay.contains(kind->marker);
        if (is_marked && kind->name != name)
            throw Damaged{tr("it has '{}', but its 'mode' is not {}", kind->marker, kind->name)};
        if (is_marked || (found == nullptr && kind->marker == nullptr && kind->name == name))
            found = kind;
    }
    if (found == nullptr) throw Damaged{tr("its 'mode' is unknown")};
    return found->make(std::move(maps), replay)->with_seating(stored_seating(replay));
}

} // namespace ghostreef
