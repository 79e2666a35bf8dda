#include "proofreader.hpp"

#include <algorithm>
#include <set>
#include <sstream>

namespace ghostreef {
namespace {

bool is_panel(Drawn const& piece) {
    return piece.kind == Drawn::Kind::panel;
}

/// Unlike a dialog or a notice, a button is not meant to cover anything.
bool is_button(Drawn const& piece) {
    return is_panel(piece) && piece.pixels.width <= 200 && piece.pixels.height <= 40;
}

/// A line's box is an em high, which is more than its letters are.
Rect ink_of(Drawn const& piece) {
    Rect const box = piece.pixels;
    return is_panel(piece) ? box
                           : Rect{box.x, box.y + box.height / 8, box.width, box.height * 3 / 4};
}

bool lies_within(Rect inner, Rect outer) {
    return intersection(inner, outer) == inner;
}

/// What it meets under itself, down to the panel that it is written on.
std::string clash_with(Drawn const& piece, std::span<Drawn const> earlier) {
    for (std::size_t i = earlier.size(); i-- > 0;) {
        Drawn const& under = earlier[i];
        if (!overlaps(ink_of(piece), ink_of(under))) continue;
        if (!is_panel(under)) return "runs into '" + under.text + "'";
        bool const is_on_it = is_panel(piece) || lies_within(ink_of(piece), under.pixels);
        return is_on_it ? "" : "crosses the edge of a panel";
    }
    return "";
}

/// Paths, colours, single letters, what keys have printed on them, and stored names.
bool is_never_translated(std::string const& word) {
    static std::set<std::string> const names{"Enter",   "Tab",     "maze",  "'format'",
                                             "English", "Español", "Tiếng", "Việt"};
    return word.size() == 1 || word.find_first_of("/\\#+") != std::string::npos ||
           word.find('.') < word.size() - 2 || names.contains(word);
}

} // namespace

std::vector<std::string> overflows_in(std::span<Drawn const> frame, Size window) {
    std::vector<std::string> faults;
    for (std::size_t i = 0; i < frame.size(); ++i) {
        Drawn const& piece = frame[i];
        if (is_panel(piece) && !is_button(piece)) continue;
        std::string fault = clash_with(piece, frame.first(i));
        if (piece.pixels.x < 0 || piece.pixels.right() > window.width) fault = "leaves the window";
        if (piece.kind == Drawn::Kind::cut_text) fault = "is cut short";
        if (!fault.empty())
            faults.push_back((is_panel(piece) ? "a button " : "'" + piece.text + "' ") + fault);
    }
    return faults;
}

std::vector<std::string> english_in(std::span<Drawn const> frame) {
    std::vector<std::string> found;
    for (Drawn const& piece : frame) {
        std::istringstream words{piece.text};
        for (std::string word; words >> word;) {
            if (word.find_first_of("aeiou") != std::string::npos && !is_never_translated(word))
                found.push_back("'" + word + "' in '" + piece.text + "' is not translated");
        }
    }
    return found;
}

} // namespace ghostreef
