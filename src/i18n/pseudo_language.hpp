#pragma once

#include "ghostreef/i18n/language.hpp"

namespace ghostreef {

/// English with each vowel accented and written twice, which makes it about a third longer. It
/// shows which words are not marked for translation, and where longer ones would not fit.
class PseudoLanguage final : public Language {
public:
    [[nodiscard]] std::optional<std::string> find(char const* context,
                                                  char const* english) const override;
    [[nodiscard]] std::optional<std::string> find_plural(char const* one, int count) const override;
};

} // namespace ghostreef
