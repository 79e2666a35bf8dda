#pragma once

#include "screens.hpp"

namespace ghostreef {

/// Turns requests into screens. The screens see only the `Context`, so none can make another.
struct Services : Context {
    using Context::Context;

    /// Null for a request that opens no screen.
    ScreenPtr make_screen(Request request);
    /// Plays a map, watches a replay, opens a bottle, lists a pack and shows its chart, or
    /// offers to merge a player's files.
    [[nodiscard]] Request open_file(Path const& file);

private:
    Request open_pack_at(Path const& path);
    Request open_map_at(Path file);
};

} // namespace ghostreef
