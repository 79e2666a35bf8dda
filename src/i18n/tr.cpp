#include "ghostreef/i18n/tr.hpp"

#include "ghostreef/i18n/language.hpp"

#include <atomic>

namespace ghostreef {
namespace {

std::atomic<Language const*> spoken{nullptr};

std::optional<std::string> look_up(char const* context, char const* english) {
    Language const* const language = spoken;
    // In a catalogue, the empty text stands for its header.
    if (language == nullptr || *english == '\0') return std::nullopt;
    return language->find(context, english);
}

/// A translation with a wrong placeholder costs only itself.
std::string fill_in(std::optional<std::string> const& translation, char const* english,
                    fmt::format_args arguments) {
    try {
        return fmt::vformat(translation.value_or(english), arguments);
    } catch (fmt::format_error const&) {
        return fmt::vformat(english, arguments);
    }
}

} // namespace

void speak(Language const& language) {
    spoken = &language;
}

std::string translate(char const* context, char const* english, fmt::format_args arguments) {
    return fill_in(look_up(context, english), english, arguments);
}

std::string translate_plural(char const* one, char const* many, std::int64_t count,
                             fmt::format_args arguments) {
    // Plural rules tell large numbers apart only by their last digits.
    constexpr std::int64_t large = 1'000'000;
    auto const like = static_cast<int>(count < large ? count : large + count % large);
    Language const* const language = spoken;
    return fill_in(language == nullptr ? std::nullopt : language->find_plural(one, like),
                   count == 1 ? one : many, arguments);
}

std::string tr(Phrase words) {
    return look_up(words.context, words.english).value_or(words.english);
}

std::string tr_data(std::string const& text) {
    if (text.find('\0') != std::string::npos) return text;
    return look_up("data", text.c_str()).value_or(text);
}

} // namespace ghostreef
