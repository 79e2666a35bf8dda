#include "pseudo_language.hpp"

#include <array>

namespace ghostreef {

std::optional<std::string> PseudoLanguage::find(char const* /*context*/,
                                                char const* english) const {
    constexpr std::string_view vowels = "aeiouAEIOU";
    constexpr std::array padded{"áà", "éè", "íì", "óò", "úù", "Áà", "Éè", "Íì", "Óò", "Úù"};
    std::string text;
    bool in_placeholder = false;
    for (char const letter : std::string_view{english}) {
        if (letter == '{' || letter == '}') in_placeholder = letter == '{';
        std::size_t const vowel = vowels.find(letter);
        if (vowel == std::string_view::npos || in_placeholder) {
            text += letter;
        } else {
            text += padded[vowel];
        }
    }
    return text;
}

std::optional<std::string> PseudoLanguage::find_plural(char const* one, int /*count*/) const {
    return find(nullptr, one);
}

} // namespace ghostreef
