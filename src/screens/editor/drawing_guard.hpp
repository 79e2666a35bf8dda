#pragma once

#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "ghostreef/store/maps/recovery_copy.hpp"
#include "widgets/notices.hpp"

namespace ghostreef {

/// Keeps the editor's unsaved work in a recovery copy, and offers one that a crash left behind.
class DrawingGuard {
public:
    DrawingGuard(MapDocument& document, Draft& draft, Folders const& folders, Notices& notices);

    /// Whether there is a drawing to offer before any editing.
    [[nodiscard]] bool has_offer() const { return found_.has_value(); }
    Next offer();

    /// Called five times a second.
    void watch();

    /// Brings the copy up to date now, or removes it if all is saved.
    void catch_up();

    /// The work is saved elsewhere, or no longer wanted.
    void discard();

private:
    void look_for_drawing();
    void recover(Drawing const& drawing);

    MapDocument& document_;
    Draft& draft_;
    Folders const& folders_;
    Notices& notices_;
    RecoveryCopy copy_{folders_};
    std::optional<Drawing> found_;
    std::optional<Drawing> copied_;
    int looks_since_copy_ = 0;
    bool has_complained_ = false;
};

} // namespace ghostreef
