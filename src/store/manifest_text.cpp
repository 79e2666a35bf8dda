#include "manifest_text.hpp"

#include "ghostreef/maze/text.hpp"
#include "ghostreef/store/files.hpp"
#include "ghostreef/words/tr.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace ghostreef {
namespace {

using TableLines = std::vector<std::u32string>;

std::string joined_lines(TableLines const& lines, std::string_view line_end) {
    std::string text;
    for (std::u32string const& line : lines) text.append(to_utf8(line)).append(line_end);
    return text;
}

TableLines without_blank_end(TableLines lines) {
    while (!lines.empty() && trimmed(lines.back()).empty()) lines.pop_back();
    return lines;
}

/// How many lines there are up to the end of the table's last plain value.
std::size_t lines_of_values(toml::table const& table) {
    std::size_t end = table.source().begin.line;
    for (auto const& [key, value] : table) {
        if (value.is_value()) end = std::max<std::size_t>(end, value.source().end.line);
    }
    return end;
}

/// One table, the file's top or a dive, in lines that are a TOML document by themselves.
class TableEdit {
public:
    explicit TableEdit(TableLines& lines) : lines_(lines) {}

    void set(std::string_view key, std::string const& text) {
        set_value(key, text.empty() ? std::nullopt : std::optional{text});
    }

    void set(std::string_view key, std::optional<int> number) {
        set_value<std::int64_t>(key, number);
    }

private:
    template <class Value>
    void set_value(std::string_view key, std::optional<Value> const& value) {
        toml::table const document = toml::parse(joined_lines(lines_, "\n"));
        toml::table const* const dive = document["dive"][0].as_table();
        toml::table const& table = dive != nullptr ? *dive : document;
        toml::node const* const old = table.get(key);
        if (table[key].value<Value>() == value) return;

        std::u32string line = to_utf32(key) + U" = ";
        if (value) line += spelling_of(toml::value<Value>{*value});
        auto place = lines_.begin() + std::min(lines_of_values(table), lines_.size());
        if (old != nullptr) {
            auto const [begin, end] = std::pair{old->source().begin, old->source().end};
            std::u32string const& last = lines_[end.line - 1];
            line += last.substr(std::min<std::size_t>(end.column - 1, last.size()));
            place = lines_.erase(lines_.begin() + begin.line - 1, lines_.begin() + end.line);
        }
        if (value) lines_.insert(place, line);
    }

    static std::u32string spelling_of(toml::node const& value) {
        std::ostringstream text;
        text << toml::toml_formatter{value, toml::format_flags::allow_unicode_strings};
        return to_utf32(text.str());
    }

    TableLines& lines_;
};

} // namespace

ManifestText::ManifestText(std::string_view bytes)
    : head_(decode_lines(bytes)),
      line_end_(bytes.find("\r\n") == std::string_view::npos ? "\n" : "\r\n") {
    toml::table const document = toml::parse(joined_lines(head_, "\n"));
    toml::array const* const dives = document["dive"].as_array();
    for (std::size_t index = dives != nullptr ? dives->size() : 0; index > 0; --index) {
        toml::table const* const table = (*dives)[index - 1].as_table();
        if (table == nullptr || table->is_inline()) break;
        std::size_t const taken =
            lines_of_values(index > 1 ? *(*dives)[index - 2].as_table() : document);
        std::size_t start = table->source().begin.line - 1;
        while (start > taken && trimmed(head_[start - 1]).starts_with(U'#')) --start;
        dives_.insert(dives_.begin(), without_blank_end({head_.begin() + start, head_.end()}));
        head_.resize(start);
    }
    if (dives != nullptr && dives_.empty()) {
        throw UserError{tr("pack.toml has its dives in one list, which only a text editor can "
                           "change. Give each a [[dive]] table to change them here.")};
    }
    head_ = without_blank_end(std::move(head_));
}

void ManifestText::set_values(PackManifest const& values) {
    TableEdit head{head_};
    head.set("name", values.name);
    head.set("author", values.author);
    head.set("ending", values.ending);

    dives_.resize(values.dives.size(), {U"[[dive]]"});
    for (std::size_t index = 0; index < dives_.size(); ++index) {
        auto const& [map, zone, rules, level, lives, par_seconds] = values.dives[index];
        TableEdit dive{dives_[index]};
        dive.set("map", map);
        dive.set("zone", zone);
        dive.set("rules", rules);
        dive.set("level", level);
        dive.set("lives", lives);
        dive.set("par_seconds", par_seconds);
    }
}

void ManifestText::swap_dives(int first, int second) {
    std::swap(dives_[first], dives_[second]);
}

void ManifestText::remove_dive(int index) {
    dives_.erase(dives_.begin() + index);
}

std::string ManifestText::bytes() const {
    std::string text = joined_lines(head_, line_end_);
    for (Lines const& dive : dives_) {
        if (!text.empty()) text += line_end_;
        text += joined_lines(dive, line_end_);
    }
    return text;
}

} // namespace ghostreef
