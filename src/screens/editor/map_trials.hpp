#pragma once

#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "ghostreef/view/editor/editor_view.hpp"
#include "widgets/warnings.hpp"

namespace ghostreef {

/// Has the drawing played, by its maker or by the pilot, and says what is known of how it plays.
class MapTrials {
public:
    MapTrials(Draft const& draft, MapDocument const& document, PlayTerms terms)
        : draft_(draft), document_(document), terms_(std::move(terms)) {}

    [[nodiscard]] Rules const& rules() const { return *terms_.rules.values; }
    [[nodiscard]] int level() const { return terms_.level; }

    /// These throw a `UserError` if the map cannot be played.
    [[nodiscard]] Maze const& playable_maze() const;
    [[nodiscard]] Next play() const;
    Next let_pilot_try();

    /// The pilot's verdict for as long as it holds, or else the worst problem, or that all is well.
    [[nodiscard]] Remark remark() const;

    /// Of the drawing, of how it plays under its terms, and of its file.
    [[nodiscard]] Warnings warnings() const;

private:
    Draft const& draft_;
    MapDocument const& document_;
    PlayTerms terms_;
    Map tried_; ///< What the verdict is about.
    PilotVerdict verdict_;
};

} // namespace ghostreef
