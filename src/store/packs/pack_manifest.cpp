#include "ghostreef/store/packs/pack_manifest.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/game/rules.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/session/modes/dive_mode.hpp"
#include "io/toml_fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <limits>

namespace ghostreef {
namespace {

constexpr std::array<std::string_view, 3> pack_keys{"name", "author", "ending"};
constexpr std::array<std::string_view, 7> dive_keys{"map",   "zone",        "rules", "level",
                                                    "lives", "par_seconds", "was"};

/// Reads a table key by key, so that one mistake hides no other.
class TableReader {
public:
    TableReader(Field table, std::vector<Problem>& problems)
        : table_(std::move(table)), problems_(problems) {}

    /// Returns whether all went well.
    bool attempt(std::function<void()> const& read) {
        try {
            read();
            return true;
        } catch (FieldError const& error) {
            note(error);
            return false;
        }
    }

    bool with(std::string_view key, std::function<void(Field const&)> const& read) {
        return attempt([&] {
            if (std::optional<Field> const field = table_.find(key)) read(field->called(key));
        });
    }

    void text(std::string_view key, std::string& value) {
        with(key, [&](Field const& field) { value = field.text(longest_pack_name); });
    }

    void number(std::string_view key, std::optional<int>& value, int most) {
        with(key, [&](Field const& field) { value = field.integer(1, most); });
    }

    void seed(std::optional<int>& value) {
        with("seed", [&](Field const& field) {
            value = field.integer(0, std::numeric_limits<int>::max());
        });
    }

    void file(std::string_view key, std::string& value, Place& place) {
        with(key, [&](Field const& field) {
            value = field.text(longest_pack_path);
            place = field.place();
            if (value.empty()) field.refuse(tr("'{}' must name a file", field.name()));
        });
    }

    void refuse_other_keys() {
        for (FieldError const& error : table_.unread_keys()) note(error);
    }

private:
    void note(FieldError const& error) {
        // A slip in a key's name is both a missing key and an unknown one.
        if (std::ranges::count(problems_, error.place, &Problem::place) == 0)
            problems_.push_back({Severity::error, error.place, error.message});
    }

    Field table_;
    std::vector<Problem>& problems_;
};

std::string read_signature(Field const& item) {
    constexpr std::size_t digits = 16;
    std::string const written = item.text(longest_pack_name);
    std::string signature = ascii_lowercase(written);
    if (signature.size() != digits ||
        signature.find_first_not_of("0123456789abcdef") != std::string::npos) {
        item.refuse(tr("'{}' is no signature; copy the 16 digits and letters that 'check --json' "
                       "prints for the earlier dive",
                       written));
    }
    return signature;
}

void read_earlier_versions(TableReader& reader, std::vector<std::string>& signatures) {
    reader.with("was", [&](Field const& list) {
        if (!list.is_list())
            list.refuse(
                tr("'{0}' must be a list, as in: {0} = [\"0123456789abcdef\"]", list.name()));
        for (Field const& item : list.items(0, most_earlier_versions))
            reader.attempt([&] { signatures.push_back(read_signature(item)); });
    });
}

DiveEntry read_dive_table(Field const& field, CheckedManifest::Table& table) {
    DiveEntry entry;
    TableReader reader{field, table.problems};
    if (!reader.attempt([&] { field.expect_keys(dive_keys); })) return entry;
    reader.attempt([&] { table.map = field.called("")["map"].place(); });
    reader.file("map", entry.map, table.map);
    reader.text("zone", entry.zone);
    reader.file("rules", entry.rules, table.rules);
    reader.number("level", entry.level, last_level);
    reader.number("lives", entry.lives, most_dive_lives);
    reader.number("par_seconds", entry.par_seconds, most_par_seconds);
    reader.with("par_seconds", [&](Field const& par) { table.par = par.place(); });
    read_earlier_versions(reader, entry.was);
    reader.seed(entry.seed);
    for (std::string_view const key : pack_keys) {
        reader.with(key, [key](Field const& misplaced) {
            misplaced.refuse(
                key == "ending"
                    ? tr("'{}' is a key of the whole pack; put it above the first [[dive]]",
                         misplaced.name())
                    : tr("'{}' is a key of the whole pack; put it above the first [[dive]], or "
                         "write '{}:' in the dive's map",
                         misplaced.name(), key));
        });
    }
    reader.refuse_other_keys();
    return entry;
}

void read_pack_table(Field const& top, CheckedManifest& manifest) {
    PackManifest& values = manifest.values;
    TableReader reader{top, manifest.problems};
    reader.text("name", values.name);
    reader.text("author", values.author);
    reader.seed(values.seed);
    reader.with("ending", [&](Field const& field) { values.ending = field.prose(longest_ending); });
    manifest.tells_dives = reader.with("dive", [&](Field const& list) {
        if (!list.is_list())
            list.refuse(tr("'{}' must be written [[dive]], once above each dive", list.name()));
        for (Field const& field : list.items(0, most_dives))
            values.dives.push_back(read_dive_table(field, manifest.tables.emplace_back()));
    });
    for (std::string_view const key : dive_keys) {
        reader.with(key, [](Field const& misplaced) {
            misplaced.refuse(tr("'{}' is a key of one dive; put it below that dive's [[dive]]",
                                misplaced.name()));
        });
    }
    reader.refuse_other_keys();
}

void put_in_order(std::vector<Problem>& problems, std::span<std::u32string const> lines) {
    std::ranges::stable_sort(problems, {}, &Problem::place);
    for (Problem& problem : problems) quote_line(problem, lines);
}

} // namespace

CheckedManifest read_manifest(std::string_view bytes) {
    CheckedManifest manifest;
    if (std::optional<Problem> error = encoding_error(bytes)) {
        manifest.problems.push_back(*std::move(error));
        manifest.tells_dives = false;
        return manifest;
    }
    if (std::optional<Problem> warning = encoding_warning(bytes))
        manifest.problems.push_back(*std::move(warning));
    try {
        read_pack_table(Field::parse(decode_text(std::string{bytes})), manifest);
    } catch (FieldError const& error) {
        manifest.problems.push_back({Severity::error, error.place, error.message});
        manifest.tells_dives = false;
    }
    std::vector<std::u32string> const lines = decode_lines(bytes);
    put_in_order(manifest.problems, lines);
    for (CheckedManifest::Table& table : manifest.tables) put_in_order(table.problems, lines);
    return manifest;
}

} // namespace ghostreef
