#include "editor/drawing_guard.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "screen.hpp"

#include <utility>

namespace ghostreef {
namespace {

SidePicture picture_of_drawing(Map const& map) {
    static constexpr Size size{340, 240};
    return {size, [maze = check_map(map).maze](Stage const& stage, Point corner) {
                draw_thumbnail(stage, maze, {corner.x, corner.y, size.width, size.height},
                               "recovered");
            }};
}

} // namespace

DrawingGuard::DrawingGuard(MapDocument& document, Draft& draft, Folders const& folders,
                           Notices& notices)
    : document_(document), draft_(draft), folders_(folders), notices_(notices) {
    look_for_drawing();
}

Next DrawingGuard::offer() {
    if (!found_) return stay();
    Drawing const drawing = *found_;
    auto const later = [this] {
        found_.reset();
        copy_.let_go();
        return stay();
    };
    std::string const what = drawing.file ? shown(drawing.file->filename()) : drawing.map.name;
    Ask ask = question(tr("Unsaved drawing"),
                       tr("{}\nThe editor stopped before you could save this.", what),
                       {{tr("Recover it"), staying([this, drawing] { recover(drawing); })},
                        {tr("Decide later"), later},
                        {tr("Throw it away"),
                         [this] {
                             copy_.discard();
                             look_for_drawing();
                             return stay();
                         }}},
                       later);
    ask.picture = picture_of_drawing(drawing.map);
    return go_to(std::move(ask));
}

void DrawingGuard::watch() {
    constexpr int looks_in_two_seconds = 10;
    if (++looks_since_copy_ >= looks_in_two_seconds) catch_up();
}

void DrawingGuard::catch_up() {
    looks_since_copy_ = 0;
    if (found_) return;
    if (draft_.map() == document_.map()) {
        discard();
        return;
    }
    Drawing drawing{draft_.map(), document_.file(), document_.signature()};
    std::error_code error;
    if (drawing.file) drawing.file = std::filesystem::absolute(*drawing.file, error);
    if (drawing == copied_) return;
    try {
        copy_.keep(drawing);
        copied_ = std::move(drawing);
    } catch (UserError const& cause) {
        if (!std::exchange(has_complained_, true))
            notices_.complain(tr("no recovery copy is kept: {}", cause.what()));
    }
}

void DrawingGuard::discard() {
    if (found_) return; // That one is not this editor's work, until it is recovered.
    copy_.discard();
    copied_.reset();
}

void DrawingGuard::look_for_drawing() {
    found_ = copy_.adopt(document_.file());
}

void DrawingGuard::recover(Drawing const& drawing) {
    if (drawing.file && !document_.file()) {
        try {
            document_ = MapDocument{folders_, drawing.file};
            draft_ = Draft{document_.map(), draft_.cast()};
        } catch (UserError const&) {
            notices_.complain(
                tr("{} can no longer be edited, so the drawing will be saved as a new map",
                   shown(*drawing.file)));
        }
    }
    document_.expect_on_disk(drawing.file_signature);
    draft_.replace(drawing.map);
    found_.reset();
}

} // namespace ghostreef
