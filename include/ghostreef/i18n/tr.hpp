#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <type_traits>

// The `tr` functions give words in the chosen language, with the arguments of `fmt::format`.
// `xgettext` collects their English by these names, so it must be written out in the call.

namespace ghostreef {

/// English for a table, to be translated when it is shown. It has no placeholders.
struct Phrase {
    char const* context = nullptr;
    char const* english = "";
};

constexpr Phrase phrase(char const* english) {
    return {nullptr, english};
}

constexpr Phrase phrase_in(char const* context, char const* english) {
    return {context, english};
}

/// English whose placeholders the compiler has checked against the arguments.
template <class... Args>
struct CheckedPattern {
    consteval CheckedPattern(char const* text) : english(text) {
        [[maybe_unused]] fmt::format_string<Args...> const checked{text};
    }

    char const* english;
};

template <class... Args>
using Pattern = CheckedPattern<std::type_identity_t<Args>...>;

std::string translate(char const* context, char const* english, fmt::format_args arguments);
std::string translate_plural(char const* one, char const* many, std::int64_t count,
                             fmt::format_args arguments);

std::string tr(Phrase words);

template <class... Args>
std::string tr(Pattern<Args...> pattern, Args const&... arguments) {
    return translate(nullptr, pattern.english, fmt::make_format_args(arguments...));
}

/// For English that has another sense elsewhere.
template <class... Args>
std::string tr_in(char const* context, Pattern<Args...> pattern, Args const&... arguments) {
    return translate(context, pattern.english, fmt::make_format_args(arguments...));
}

/// In the plural form for `count`, which is also the first argument.
template <class Count, class... Args>
std::string tr_n(Pattern<Count, Args...> one, Pattern<Count, Args...> many, Count count,
                 Args const&... arguments) {
    return translate_plural(one.english, many.english, static_cast<std::int64_t>(count),
                            fmt::make_format_args(count, arguments...));
}

/// Words that the window shows, and that also go where nothing is translated, such as JSON.
struct Wording {
    std::string english;
    std::string translated;
};

template <class... Args>
Wording tr_both(Pattern<Args...> pattern, Args const&... arguments) {
    return {fmt::vformat(pattern.english, fmt::make_format_args(arguments...)),
            translate(nullptr, pattern.english, fmt::make_format_args(arguments...))};
}

/// A title, name or line from a map, pack or rules file. Only those that ship are translated.
std::string tr_data(std::string const& text);

} // namespace ghostreef
