#include "ghostreef/view/text/visual_order.hpp"

#include "ghostreef/base/text.hpp"

#include <fribidi.h>

#include <algorithm>
#include <vector>

namespace ghostreef {

std::u32string in_visual_order(std::u32string line) {
    constexpr char32_t first_hebrew = 0x590; // No script before it runs from the right.
    if (std::ranges::all_of(line, [](char32_t letter) { return letter < first_hebrew; }))
        return line;

    std::vector<FriBidiChar> const logical(line.begin(), line.end());
    std::vector<FriBidiChar> visual(logical.size());
    auto const length = static_cast<FriBidiStrIndex>(logical.size());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (fribidi_log2vis(logical.data(), length, &direction, visual.data(), nullptr, nullptr,
                        nullptr) == 0)
        return line;
    // A ligature leaves a filler in place of its second letter.
    visual.resize(fribidi_remove_bidi_marks(visual.data(), length, nullptr, nullptr, nullptr));
    return {visual.begin(), visual.end()};
}

bool runs_from_right(std::string const& line) {
    for (char32_t const letter : to_utf32(line)) {
        FriBidiCharType const type = fribidi_get_bidi_type(letter);
        if (FRIBIDI_IS_LETTER(type) != 0) return FRIBIDI_IS_RTL(type) != 0;
    }
    return false;
}

} // namespace ghostreef
