#include "import/pasted_code.hpp"

#include "ghostreef/base/text.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr std::size_t nowhere = std::u32string_view::npos;
constexpr std::u32string_view openers = U"[{(";
constexpr std::u32string_view closers = U"]})";
constexpr std::u32string_view filler = U" \t,;";

/// A part of a line, from `first` up to `end`.
struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
    [[nodiscard]] std::u32string_view of(std::u32string_view line) const {
        return line.substr(first, size());
    }
};

/// The last character of the string, comment or array size that starts at `at`, or else `at`.
std::size_t end_of_aside(std::u32string_view line, std::size_t at) {
    bool const follows_word = at > 0 && is_ascii_alphanumeric(line[at - 1]);
    std::size_t end = at;
    if (is_one_of(line[at], U"\"'") && !follows_word) {
        end = line.find(line[at], at + 1);
    } else if (line.substr(at).starts_with(U"/*")) {
        end = std::min(line.find(U"*/", at), line.size() - 2) + 1;
    } else if (line[at] == U'[' && follows_word) {
        end = std::min(line.find_first_not_of(U"[],0123456789", at), line.size()) - 1;
        if (end == at || line[end] != U']') end = line.find(U']', at);
    }
    return std::min(end, line.size() - 1);
}

/// The line with `s` for all that is inside a string, and without comments and the sizes of arrays,
/// so that the punctuation that is left is the code's own.
std::u32string skeleton_of(std::u32string_view line) {
    std::u32string skeleton;
    bool row_is_closed = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line.substr(at).starts_with(U"//") || (line[at] == U'#' && row_is_closed)) break;
        std::size_t const length = end_of_aside(line, at) - at;
        if (length == 0) {
            skeleton += line[at];
            if (!is_one_of(line[at], filler)) row_is_closed = is_one_of(line[at], closers);
        } else if (is_one_of(line[at], U"\"'")) {
            skeleton += U'"' + std::u32string(length - 1, U's');
            skeleton += line[at + length] == line[at] ? U'"' : U's';
            row_is_closed = length > 4;
        } else {
            skeleton.append(length + 1, U' ');
        }
        at += length;
    }
    return skeleton;
}

/// Where the value starts in `name = value`, or 0.
std::size_t end_of_declaration(std::u32string_view skeleton) {
    std::size_t const sign = skeleton.find(U'=');
    if (sign == nowhere || skeleton.find_first_of(U"[{(\"", sign) == nowhere) return 0;
    std::u32string_view const name = trimmed(skeleton.substr(0, sign));
    bool const is_name = !name.empty() && is_ascii_letter(name.front()) &&
                         !is_one_of(name.back(), filler) && skeleton[sign - 1] != U'\t';
    return is_name ? sign + 1 : 0;
}

/// Whether text outside the brackets holds cells, which makes the brackets cells too.
bool holds_cells(std::u32string_view text) {
    std::size_t const first = text.find_first_not_of(filler);
    if (first == nowhere) return false;
    text = text.substr(first, text.find_last_not_of(filler) + 1 - first);
    auto const parts = [](char32_t character) { return is_one_of(character, U",;\t"); };
    return is_ascii_digit(text.front()) || text.find_first_of(U"#%") != nowhere ||
           std::ranges::count_if(text, parts) > 1;
}

/// The insides of the strings in `part`, if it holds nothing else.
std::vector<Stretch> strings_in(std::u32string_view skeleton, Stretch part) {
    std::vector<Stretch> strings;
    for (std::size_t at = part.first; at < part.end; ++at) {
        if (is_one_of(skeleton[at], U" \t,;+\\")) continue;
        std::size_t const end = skeleton.find(U'"', at + 1);
        if (skeleton[at] != U'"' || end >= part.end) return {};
        strings.push_back({at + 1, end});
        at = end;
    }
    return strings;
}

/// Tells `"#####", "#P.G#"` from `"#", "P"` and from `"wall", "door"`.
bool are_whole_rows(std::u32string_view line, std::vector<Stretch> const& strings) {
    auto const is_long = [](Stretch string) { return string.size() >= 3; };
    auto const is_drawn = [&](Stretch string) {
        std::u32string_view const text = string.of(line);
        return text.find_first_of(U"#%") != nowhere || (text.size() > 4 && is_number(text));
    };
    return std::ranges::all_of(strings, is_long) &&
           (strings.size() == 1 || std::ranges::any_of(strings, is_drawn));
}

void add_rows(std::u32string_view line, std::u32string_view skeleton, Stretch part,
              std::vector<Fragment>& rows) {
    auto const add = [&](std::u32string_view text, std::size_t first) {
        rows.push_back({std::u32string{text}, static_cast<int>(first) + 1});
    };
    std::size_t const last = part.of(skeleton).find_last_not_of(filler);
    if (last == nowhere) return;
    part.end = part.first + last + 1;

    std::vector<Stretch> const strings = strings_in(skeleton, part);
    if (are_whole_rows(line, strings)) {
        for (Stretch string : strings) {
            if (string.of(line).ends_with(U"\\n")) string.end -= 2;
            add(string.of(line), string.first);
        }
        return;
    }
    std::u32string text{part.of(line)};
    for (std::size_t at = part.first; at < part.end; ++at) {
        if (skeleton[at] != U's') text[at - part.first] = skeleton[at];
    }
    for (std::size_t i = 1; i < strings.size(); ++i) {
        Stretch const gap{strings[i - 1].end + 1, strings[i].first - 1};
        if (gap.size() > 0 && gap.of(skeleton).find_first_not_of(U' ') == nowhere) {
            text[gap.first - part.first] = U',';
        }
    }
    add(text, part.first);
}

/// In `[1 1 1; 1 0 1]` a semicolon ends a row. In `[1; 1; 1]` it parts cells.
void add_bracketed_rows(std::u32string_view line, std::u32string_view skeleton, Stretch part,
                        std::vector<Fragment>& rows) {
    std::u32string_view const text = part.of(skeleton);
    if (trimmed(text.substr(0, text.find(U';'))).find_first_of(U" ,") != nowhere) {
        for (std::size_t at = part.first; at < part.end; ++at) {
            if (skeleton[at] != U';') continue;
            add_rows(line, skeleton, {part.first, at}, rows);
            part.first = at + 1;
        }
    }
    add_rows(line, skeleton, part, rows);
}

std::vector<int> list_starts_in(std::u32string_view skeleton) {
    std::vector<int> columns;
    char32_t before = 0;
    for (std::size_t at = 0; at < skeleton.size(); ++at) {
        if (is_one_of(skeleton[at], openers) && is_one_of(before, U":="))
            columns.push_back(static_cast<int>(at) + 1);
        if (!is_blank(skeleton[at])) before = skeleton[at];
    }
    return columns;
}

/// Such as `10,` or `"#",`.
bool is_lone_cell(std::u32string_view text) {
    if (text.ends_with(U',')) text.remove_suffix(1);
    return is_number(text) ||
           (text.size() == 3 && is_one_of(text[0], U"\"'") && text[2] == text[0]);
}

} // namespace

void join_spread_rows(std::vector<std::u32string>& lines) {
    for (std::size_t first = 0; first < lines.size(); ++first) {
        std::u32string_view const opening = trimmed(lines[first]);
        if (opening.empty() || !is_one_of(opening.back(), openers)) continue;
        std::size_t last = first + 1;
        while (last < lines.size() && is_lone_cell(trimmed(lines[last]))) ++last;
        if (last == lines.size() || last < first + 3 ||
            !trimmed(lines[first + 1]).ends_with(U',') ||
            trimmed(lines[last]).find_first_of(closers) != 0) {
            continue;
        }
        for (std::size_t i = first + 1; i <= last; ++i) {
            lines[first] += trimmed(lines[i]);
            lines[i].clear();
        }
    }
}

std::optional<CodeLine> as_code_line(std::u32string_view line) {
    if (line.find_first_of(code_marks) == nowhere) return std::nullopt;
    std::u32string const skeleton = skeleton_of(line);
    CodeLine code;
    code.list_starts = list_starts_in(skeleton);
    Stretch part{end_of_declaration(skeleton), 0};
    code.has_remark =
        part.first > 0 || skeleton.size() < line.size() || line.find(U"/*") != nowhere;

    while (part.first <= skeleton.size()) {
        part.end = std::min(skeleton.find_first_of(U"[]{}()", part.first), skeleton.size());
        char32_t const before = part.first == 0 ? U'\0' : skeleton[part.first - 1];
        char32_t const after = skeleton[part.end];
        if (is_one_of(before, closers) || is_one_of(after, openers)) {
            if (holds_cells(part.of(skeleton))) return std::nullopt;
            code.has_remark |= part.of(skeleton).find_first_not_of(filler) != nowhere;
        } else if (before != U'\0' || after != U'\0') {
            add_bracketed_rows(line, skeleton, part, code.rows);
        } else {
            add_rows(line, skeleton, part, code.rows);
        }
        part.first = part.end + 1;
    }
    if (code.rows.size() == 1 && trimmed(code.rows[0].text) == trimmed(line)) return std::nullopt;
    return code;
}

} // namespace ghostreef
