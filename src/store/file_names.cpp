#include "file_names.hpp"

#include "ghostreef/maze/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

namespace ghostreef {
namespace {

struct Accent {
    char32_t mark;
    std::u32string_view bare;
    std::u32string_view joined;
};

constexpr std::array accents{
    Accent{0x300, U"AEIOUaeiouЕИеи", U"ÀÈÌÒÙàèìòùЀЍѐѝ"},
    Accent{0x301, U"AEIOUYaeiouyCcLlNnRrSsZzΑΕΗΙΟΥΩϊαεηιϋουωГКгк",
           U"ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹźΆΈΉΊΌΎΏΐάέήίΰόύώЃЌѓќ"},
    Accent{0x302, U"AEIOUaeiouCcGgHhJjSsWwYy", U"ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"},
    Accent{0x303, U"ANOanoIiUu", U"ÃÑÕãñõĨĩŨũ"},
    Accent{0x304, U"AaEeIiOoUu", U"ĀāĒēĪīŌōŪū"},
    Accent{0x306, U"AaEeGgIiOoUuУИиу", U"ĂăĔĕĞğĬĭŎŏŬŭЎЙйў"},
    Accent{0x307, U"CcEeGgIZz", U"ĊċĖėĠġİŻż"},
    Accent{0x308, U"AEIOUaeiouyYΙΥιυЕІеі", U"ÄËÏÖÜäëïöüÿŸΪΫϊϋЁЇёї"},
    Accent{0x30A, U"AaUu", U"ÅåŮů"},
    Accent{0x30B, U"OoUu", U"ŐőŰű"},
    Accent{0x30C, U"CcDdEeLlNnRrSsTtZz", U"ČčĎďĚěĽľŇňŘřŠšŤťŽž"},
    Accent{0x327, U"CcGgKkLlNnRrSsTt", U"ÇçĢģĶķĻļŅņŖŗŞşŢţ"},
    Accent{0x328, U"AaEeIiUu", U"ĄąĘęĮįŲų"},
};

std::optional<char32_t> with_accent(char32_t letter, char32_t mark) {
    for (Accent const& accent : accents) {
        if (accent.mark == mark && accent.bare.find(letter) != std::u32string_view::npos)
            return accent.joined[accent.bare.find(letter)];
    }
    return std::nullopt;
}

/// Capitals from `first` to `last`, at every `step`, with their small letters `shift` further on.
struct Capitals {
    char32_t first;
    char32_t last;
    int step;
    int shift;
};

constexpr std::array capitals{
    Capitals{U'A', U'Z', 1, 32}, Capitals{U'À', U'Ö', 1, 32}, Capitals{U'Ø', U'Þ', 1, 32},
    Capitals{U'Ā', U'Ķ', 2, 1},  Capitals{U'Ĺ', U'Ň', 2, 1},  Capitals{U'Ŋ', U'Ŷ', 2, 1},
    Capitals{U'Ź', U'Ž', 2, 1},  Capitals{U'Α', U'Ϋ', 1, 32}, Capitals{U'Ѐ', U'Џ', 1, 80},
    Capitals{U'А', U'Я', 1, 32},
};

char32_t small_letter(char32_t letter) {
    for (auto const [first, last, step, shift] : capitals) {
        if (letter >= first && letter <= last && (letter - first) % step == 0)
            return letter + shift;
    }
    return letter;
}

} // namespace

std::string natural_key(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    std::string const text = folded(name);
    std::string key;
    for (std::size_t at = 0; at < text.size();) {
        std::size_t const end = std::min(text.find_first_not_of(digits, at), text.size());
        if (end == at) {
            key += text[at++];
            continue;
        }
        // Each number is given its length in front.
        at = std::min(text.find_first_not_of('0', at), end);
        key += fmt::format("{:04}{}", end - at, text.substr(at, end - at));
        at = end;
    }
    return key;
}

bool is_map_name(std::string_view name) {
    std::string const text = ascii_lowercase(std::string{name});
    return !text.starts_with('.') && (text.ends_with(".txt") || text.ends_with(".lay"));
}

std::string composed(std::string_view name) {
    std::u32string text;
    for (char32_t const code : to_utf32(name)) {
        if (auto const joined = text.empty() ? std::nullopt : with_accent(text.back(), code)) {
            text.back() = *joined;
        } else {
            text += code;
        }
    }
    return to_utf8(text);
}

std::string folded(std::string_view name) {
    std::u32string text = to_utf32(composed(name));
    std::ranges::transform(text, text.begin(), small_letter);
    return to_utf8(text);
}

std::optional<std::string> path_within(std::string_view path) {
    constexpr std::string_view slashes = "/\\";
    bool const has_drive = path.find(':') == 1;
    if (has_drive || path.find_first_of(slashes) == 0) return std::nullopt;
    std::vector<std::string_view> parts;
    while (!path.empty()) {
        std::string_view const part = path.substr(0, path.find_first_of(slashes));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        if (part == "..") {
            if (parts.empty()) return std::nullopt;
            parts.pop_back();
        } else if (!part.empty() && part != ".") {
            parts.push_back(part);
        }
    }
    return fmt::to_string(fmt::join(parts, "/"));
}

} // namespace ghostreef
