#include "ghostreef/store/inputs_file.hpp"

#include "ghostreef/maze/problem.hpp"
#include "ghostreef/maze/text.hpp"

namespace ghostreef {
namespace {

struct Word {
    std::string text;
    int column = 1;
};

/// The words before any comment. Separators and quotes are those that spreadsheets write.
std::vector<Word> words_of(std::u32string_view line) {
    constexpr std::u32string_view gaps = U" \t,;\"";
    line = line.substr(0, std::min(line.find(U'#'), line.find(U"//")));
    std::vector<Word> words;
    for (std::size_t end = 0, start = 0;
         (start = line.find_first_not_of(gaps, end)) != std::u32string_view::npos;) {
        end = line.find_first_of(gaps, start);
        words.push_back({ascii_lowercase(to_utf8(line.substr(start, end - start))),
                         static_cast<int>(start) + 1});
    }
    return words;
}

} // namespace

std::vector<KeyStroke> parse_inputs(std::string_view bytes, Path const& file) {
    std::vector<std::u32string> const lines = decode_lines(bytes);
    std::vector<KeyStroke> strokes;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        std::vector<Word> const words = words_of(lines[i]);
        if (words.empty()) continue;
        auto const refusal = [&](Word const& word, std::string message) {
            Problem problem{
                Severity::error, {static_cast<int>(i) + 1, word.column}, std::move(message)};
            quote_line(problem, lines);
            return UserError{describe(problem, shown(file))};
        };
        if (words.size() != 3) {
            throw refusal(words[0],
                          "write 'TICK press DIR' or 'TICK release DIR', such as '130 press up'");
        }
        auto const tick = parse_number<std::int64_t>(words[0].text);
        if (!tick || *tick < 1) throw refusal(words[0], "the tick must be a whole number from 1");
        if (words[1].text != "press" && words[1].text != "release") {
            throw refusal(words[1], "the action must be 'press' or 'release'");
        }
        auto const direction = from_name<Direction>(words[2].text, direction_names);
        if (!direction) throw refusal(words[2], "the direction must be up, left, down or right");
        strokes.push_back({*tick, words[1].text == "press", *direction});
    }
    return strokes;
}

std::vector<KeyStroke> load_inputs(Path const& file) {
    return parse_inputs(read_whole_file(file, std::size_t{64} << 20U), file);
}

} // namespace ghostreef
