#include "ghostreef/base/text.hpp"

#include "ghostreef/i18n/tr.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>
#include <numeric>

namespace ghostreef {
namespace {

constexpr char32_t replacement = U'\uFFFD';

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

std::string valid_utf8(std::string bytes) {
    if (is_utf8(bytes)) return bytes; // A replay can be too large to copy for nothing.
    std::string text;
    utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text), replacement);
    return text;
}

std::size_t utf8_length(std::string_view bytes) {
    return utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin();
}

std::optional<std::string> why_not_text(std::string_view bytes) {
    if (bytes.find('\0') == std::string_view::npos) return std::nullopt;
    return tr("the file is not plain text, or is in UTF-16; save it as UTF-8");
}

std::string decode_text(std::string bytes) {
    std::string text = valid_utf8(std::move(bytes));
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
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
    std::string const text = decode_text(std::string{bytes});
    std::vector<std::u32string> lines;
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view const line = rest.substr(0, rest.find('\n'));
        lines.push_back(to_utf32(line));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
    return lines;
}

std::u32string to_utf32(std::string_view text) {
    std::string const valid = valid_utf8(std::string{text});
    std::u32string codes;
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(codes));
    return codes;
}

std::string to_utf8(std::u32string_view text) {
    std::string bytes;
    utf8::unchecked::utf32to8(text.begin(), text.end(), std::back_inserter(bytes));
    return bytes;
}

std::string printable(std::string_view text) {
    std::u32string codes = to_utf32(text);
    std::ranges::replace(codes, U'\t', U' ');
    std::ranges::replace_if(codes, is_control, replacement);
    return to_utf8(codes);
}

std::string without_middle(std::string_view text, std::size_t most) {
    constexpr std::u32string_view gap = U"...";
    std::u32string codes = to_utf32(text);
    if (codes.size() > most) {
        std::size_t const kept = std::max(most, gap.size()) - gap.size();
        codes.replace(kept / 3, codes.size() - kept, gap);
    }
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

std::string capitalised(std::string_view word) {
    std::string text{word};
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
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
