#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

/// The translations of one language. What it lacks stays English.
class Language {
public:
    Language() = default;
    virtual ~Language() = default;
    Language(Language const&) = delete;
    Language& operator=(Language const&) = delete;

    /// `context` may be null.
    [[nodiscard]] virtual std::optional<std::string> find(char const* context,
                                                          char const* english) const = 0;
    [[nodiscard]] virtual std::optional<std::string> find_plural(char const* one,
                                                                 int count) const = 0;
};

/// Of the languages that ship, English first: `en`, `es` and so on.
std::vector<std::string> language_codes();

/// English, if no such language ships. `pseudo` is a padded English for trying layouts.
Language const& language_of(std::string_view code);

/// As its own speakers write it.
std::string language_name(std::string_view code);

/// The code for the first of the `locales`, such as `vi_VN`, whose language ships, or else `en`.
std::string best_language(std::span<std::string const> locales);

/// Chooses the language of every `tr`, for all threads. It must last until another is chosen.
void speak(Language const& language);

} // namespace ghostreef
