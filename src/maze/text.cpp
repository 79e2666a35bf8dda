#include "ghostreef/maze/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace ghostreef {
namespace {

constexpr char32_t replacement = U'\uFFFD';

constexpr bool is_surrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

void append_utf8(std::string& bytes, char32_t code) {
    constexpr std::array<char32_t, 4> lead_by_followers{0, 0xC0, 0xE0, 0xF0};
    int followers = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
    bytes += static_cast<char>(lead_by_followers[followers] | code >> (6 * followers));
    while (followers-- > 0) bytes += static_cast<char>(0x80U | (code >> (6 * followers) & 0x3FU));
}

/// Hands each character to `take`. Returns false at the first bytes that are not UTF-8.
template <class Take>
bool decode_utf8(std::string_view bytes, Take const& take) {
    constexpr std::array<char32_t, 4> smallest_by_followers{0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < bytes.size();) {
        auto const lead = static_cast<unsigned char>(bytes[at++]);
        if (lead < 0x80) {
            take(lead);
            continue;
        }
        int const ones = std::countl_one(lead);
        if (ones == 1 || ones > 4) return false;
        int const followers = ones - 1;
        char32_t code = lead & (0x7FU >> ones);
        for (int i = 0; i < followers; ++i, ++at) {
            if (at == bytes.size() || (bytes[at] & 0xC0) != 0x80) return false;
            code = code << 6U | (bytes[at] & 0x3FU);
        }
        if (code < smallest_by_followers[followers] || code > 0x10FFFF || is_surrogate(code)) {
            return false;
        }
        take(code);
    }
    return true;
}

char32_t from_windows_1252(char byte) {
    // It differs from Latin-1 only from 0x80 to 0x9F.
    constexpr std::u32string_view extras =
        U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    char32_t const code = static_cast<unsigned char>(byte);
    return code >= 0x80 && code < 0xA0 ? extras[code - 0x80] : code;
}

std::string utf8_from_utf16(std::string_view bytes, bool big_endian) {
    auto const unit_at = [&](std::size_t at) -> char32_t {
        auto const first = static_cast<unsigned char>(bytes[at]);
        auto const second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8U | second : second << 8U | first;
    };
    std::string text;
    text.reserve(bytes.size() / 2 * 3);
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if ((code & 0xFC00U) == 0xD800 && at + 3 < bytes.size() &&
            (unit_at(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unit_at(at) & 0x3FFU));
        }
        append_utf8(text, is_surrogate(code) ? replacement : code);
    }
    return text;
}

std::string utf8_from_file(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return utf8_from_utf16(std::string_view{bytes}.substr(2), bytes.front() == '\xFE');
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    if (decode_utf8(bytes, [](char32_t) {})) return bytes;
    std::string text;
    text.reserve(3 * bytes.size());
    for (char const byte : bytes) append_utf8(text, from_windows_1252(byte));
    return text;
}

/// The bytes of the no-break space that `text` starts with, or 0.
std::size_t no_break_space_length(std::string_view text) {
    if (text.starts_with("\xC2\xA0")) return 2;
    return text.starts_with("\xE2\x80\x87") || text.starts_with("\xE2\x80\xAF") ? 3 : 0;
}

/// C0 and C1 controls, and the marks that reorder or break a line of text.
constexpr bool is_control(char32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

} // namespace

std::string decode_text(std::string bytes) {
    std::string text = utf8_from_file(std::move(bytes));
    std::size_t kept = 0;
    for (std::string_view rest = text; !rest.empty();) {
        char byte = rest.front();
        std::size_t length = 1;
        if (byte == '\r') {
            byte = '\n';
            length = rest.starts_with("\r\n") ? 2 : 1;
        } else if ((byte == '\xC2' || byte == '\xE2') && no_break_space_length(rest) > 0) {
            byte = ' ';
            length = no_break_space_length(rest);
        }
        rest.remove_prefix(length);
        text[kept++] = byte;
    }
    text.resize(kept);
    return text;
}

std::vector<std::u32string> decode_lines(std::string_view bytes) {
    std::vector<std::u32string> lines(1);
    decode_utf8(decode_text(std::string{bytes}), [&](char32_t code) {
        if (code == U'\n') {
            lines.emplace_back();
        } else {
            lines.back() += code;
        }
    });
    if (lines.back().empty()) lines.pop_back();
    return lines;
}

std::u32string to_utf32(std::string_view text) {
    std::u32string codes;
    if (decode_utf8(text, [&](char32_t code) { codes += code; })) return codes;
    codes.resize(text.size());
    std::ranges::transform(text, codes.begin(), from_windows_1252);
    return codes;
}

std::string to_utf8(std::u32string_view text) {
    std::string bytes;
    for (char32_t const code : text) append_utf8(bytes, code);
    return bytes;
}

std::string printable(std::string_view text) {
    std::u32string codes = to_utf32(text);
    std::ranges::replace(codes, U'\t', U' ');
    std::ranges::replace_if(codes, is_control, replacement);
    return to_utf8(codes);
}

std::u32string_view trimmed(std::u32string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return text;
}

std::string ascii_lowercase(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

int edit_distance(std::string_view from, std::string_view to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (char const letter : from) {
        int diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            int const replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

std::string_view nearest_word(std::string_view word, std::span<std::string_view const> known) {
    return std::ranges::min(known, {},
                            [word](std::string_view other) { return edit_distance(word, other); });
}

} // namespace ghostreef
