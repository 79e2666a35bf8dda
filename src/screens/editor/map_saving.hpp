#pragma once

#include "context.hpp"
#include "editor/drawing_guard.hpp"

namespace ghostreef {

/// The editor's ways of saving, with the questions that keep them from losing anything.
class MapSaving {
public:
    MapSaving(MapDocument& document, Draft& draft, DrawingGuard& guard, Context& context)
        : document_(document), draft_(draft), guard_(guard), context_(context) {}

    [[nodiscard]] bool is_due() const { return !abandoned_ && draft_.map() != document_.map(); }

    /// `then` follows once the map is saved, or its changes are given up.
    Next save(Next const& then = stay());
    Ask ask_to_save(Next const& then);

    Next save_as();

    /// A signal leaves no time to ask, so the drawing is put where it can be found.
    void rescue();

private:
    Next save_under(std::string const& name);
    Next write_to(Path const& file);
    Next saved(Path const& file, Next const& then = stay());

    MapDocument& document_;
    Draft& draft_;
    DrawingGuard& guard_;
    Context& context_;
    bool abandoned_ = false;
};

} // namespace ghostreef
