#include "ghostreef/store/replays/inputs_file.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/maze/checks/problem.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

/// Separators and quotes are those that spreadsheets write.
constexpr bool is_script_gap(char byte) {
    return byte == ' ' || byte == '\t' || byte == ',' || byte == ';' || byte == '"';
}

constexpr bool starts_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

/// Walks through a script word by word, and copies none of it.
class ScriptReader {
public:
    ScriptReader(std::string_view text, Path const& file, Seating seating)
        : text_(text), file_(file), seating_(seating) {}

    /// Empty at the end of the script.
    std::optional<KeyStroke> next_stroke() {
        std::string_view first = next_word();
        for (; first.empty(); first = next_word()) {
            if (at_ == text_.size()) return std::nullopt;
            line_start_ = ++at_;
        }
        std::string_view const action = next_word();
        std::string_view const way = next_word();
        std::string_view const seat = next_word();
        bool const has_other_end = !seat.empty() && !parse_number<int>(seat);
        if (way.empty() || has_other_end || !next_word().empty())
            refuse(first, "write 'TICK press DIR' or 'TICK release DIR', such as '130 press up'");
        auto const tick = parse_number<std::int64_t>(first);
        if (!tick || *tick < 1) refuse(first, "the tick must be a whole number from 1");
        bool const presses = keyword(action) == "press";
        if (!presses && keyword(action) != "release")
            refuse(action, "the action must be 'press' or 'release'");
        return KeyStroke{*tick, presses, key_named(way), seat_named(seat), keyword(way) == "lamp"};
    }

private:
    [[nodiscard]] std::optional<Direction> key_named(std::string_view word) const {
        auto const direction = from_name<Direction>(keyword(word), direction_names);
        if (direction || keyword(word) == "lamp") return direction;
        if (!has_hunter(seating_)) {
            refuse(word, keyword(word) == "swap" ? "only a hunter can swap ghosts; add --versus"
                                                 : "the key must be up, left, down, right or lamp");
        }
        if (keyword(word) != "swap")
            refuse(word, "the key must be up, left, down, right, lamp or swap");
        return std::nullopt;
    }

    [[nodiscard]] std::uint8_t seat_named(std::string_view word) const {
        if (word.empty() || word == "1") return 0;
        if (word != "2") refuse(word, "the seat must be 1 or 2");
        if (seat_count(seating_) == 1)
            refuse(word, "this game has no seat 2; add --players 2 or --versus");
        return 1;
    }

    static std::string keyword(std::string_view word) {
        constexpr std::size_t longer_than_any = 8;
        return ascii_lowercase(std::string{word.substr(0, longer_than_any)});
    }

    [[nodiscard]] bool at_comment() const {
        return text_[at_] == '#' || (text_[at_] == '/' && text_.substr(at_).starts_with("//"));
    }

    [[nodiscard]] std::size_t line_end() const {
        return std::min(text_.find('\n', at_), text_.size());
    }

    /// Empty at the end of the line.
    std::string_view next_word() {
        while (at_ < text_.size() && is_script_gap(text_[at_])) ++at_;
        if (at_ < text_.size() && at_comment()) at_ = line_end();
        std::size_t const start = at_;
        while (at_ < text_.size() && text_[at_] != '\n' && !is_script_gap(text_[at_]) &&
               !at_comment())
            ++at_;
        return text_.substr(start, at_ - start);
    }

    [[noreturn]] void refuse(std::string_view word, std::string message) const {
        // The line may be the whole file, so only what can be quoted is decoded.
        constexpr std::size_t reach = 512;
        auto const start = static_cast<std::size_t>(word.data() - text_.data());
        std::size_t from = start - std::min(start - line_start_, reach);
        std::size_t to = std::min(start + reach, line_end());
        while (!starts_character(text_[from])) --from;
        while (to < text_.size() && !starts_character(text_[to])) ++to;
        auto const column_from = [&](std::size_t origin) {
            return 1 + static_cast<int>(std::ranges::count_if(text_.substr(origin, start - origin),
                                                              starts_character));
        };
        Problem problem{Severity::error, {1, column_from(from)}, std::move(message)};
        quote_line(problem, std::array{to_utf32(text_.substr(from, to - from))});
        problem.place = {1 + static_cast<int>(std::ranges::count(text_.substr(0, start), '\n')),
                         column_from(line_start_)};
        throw UserError{describe(problem, shown(file_))};
    }

    std::string_view text_;
    Path const& file_;
    Seating seating_;
    std::size_t at_ = 0;
    std::size_t line_start_ = 0;
};

} // namespace

std::vector<KeyStroke> parse_inputs(std::string bytes, Path const& file, Seating seating) {
    if (std::optional<Problem> const error = encoding_error(bytes))
        throw UserError{describe(*error, shown(file))};
    std::string const text = decode_text(std::move(bytes));
    ScriptReader reader{text, file, seating};
    std::vector<KeyStroke> strokes;
    while (std::optional<KeyStroke> const stroke = reader.next_stroke()) strokes.push_back(*stroke);
    return strokes;
}

std::vector<KeyStroke> load_inputs(Path const& file, Seating seating) {
    return parse_inputs(read_whole_file(file, std::size_t{64} << 20U), file, seating);
}

} // namespace ghostreef
