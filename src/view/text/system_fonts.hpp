#pragma once

#include <string>
#include <vector>

namespace ghostreef {

struct FontFile {
    std::string path; ///< In UTF-8.
    int index = 0;    ///< Of the face, in a collection.

    friend auto operator<=>(FontFile const&, FontFile const&) = default;
};

/// The system's fonts that may have the letter, the likeliest first.
std::vector<FontFile> system_fonts_for(char32_t letter);

} // namespace ghostreef
