// Linked into the game, this keeps the words of the last frame in the file that
// GHOSTREEF_FRAME_FILE names, a text to a line. The first text on a strip, which is a selected row,
// a button or a key, stands in brackets.

#include "ghostreef/screens/app.hpp"
#include "ghostreef/view/render/canvas.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace ghostreef {
namespace {

std::string words_of(std::vector<Drawn> const& frame) {
    constexpr int most_lines_to_a_strip = 4;
    std::vector<Rect> bare_panels;
    std::string words;
    for (Drawn const& piece : frame) {
        if (piece.kind == Drawn::Kind::panel) {
            bare_panels.push_back(piece.pixels);
            continue;
        }
        bool const is_on_strip =
            std::erase_if(bare_panels, [&](Rect panel) {
                return panel.contains(piece.pixels.centre()) &&
                       panel.height <= most_lines_to_a_strip * piece.pixels.height;
            }) > 0;
        words += is_on_strip ? '[' + piece.text + "]\n" : piece.text + '\n';
    }
    return words;
}

bool start_watching() {
    char const* const name = std::getenv("GHOSTREEF_FRAME_FILE");
    if (name == nullptr) return false;
    App::watcher = [file = std::string{name}](std::vector<Drawn> const& frame) {
        // A reader must never see half a frame.
        std::string const draft = file + ".new";
        std::ofstream{draft} << words_of(frame);
        std::filesystem::rename(draft, file);
    };
    return true;
}

[[maybe_unused]] bool const is_watching = start_watching();

} // namespace
} // namespace ghostreef
