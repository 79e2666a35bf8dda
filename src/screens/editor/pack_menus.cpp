#include "editor/pack_menus.hpp"

#include "ghostreef/maze/text.hpp"
#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/pack_writer.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "ghostreef/words/tr.hpp"
#include "widgets/menu.hpp"
#include "widgets/table_names.hpp"

namespace ghostreef {
namespace {

/// An open dialog outlives what it asks about if the file is changed meanwhile.
DiveEntry& entry_in(PackManifest& values, int index) {
    if (index >= std::ssize(values.dives))
        throw UserError{tr("That dive is no longer in the pack.")};
    return values.dives[index];
}

} // namespace

std::vector<MenuItem> PackMenus::for_pack() {
    Path const folder = document_.pack().path;
    return {
        text_item(tr("Name"), tr("The pack is listed under it"), longest_pack_name,
                  &PackManifest::name),
        text_item(tr("Author"), tr("Shown beside the pack's name"), longest_pack_name,
                  &PackManifest::author),
        text_item(tr("Ending"), tr("A few words for whoever wins the last dive"), longest_ending,
                  &PackManifest::ending),
        {tr("Open its chart"), [folder] { return go_to(ShowChart{folder}); },
         tr("See the pack as a player does")},
        {tr("Export the zip"), [this] { return export_zip(); },
         tr("One file with all its dives, for a friend to drop on the window")},
    };
}

std::vector<MenuItem> PackMenus::for_dive(int index) {
    PackDive const& dive = document_.pack().dives[index];
    int const level = dive.entry.level.value_or(1);
    int const lives = dive.entry.lives.value_or(dive.setup ? dive.setup->rules.values->lives : 1);
    return {
        {tr("Edit its map"), [this, index] { return edit_map(index); },
         tr("Its walls, name, goal and ghosts")},
        {tr("Play it"), [this, index] { return go_to(PlayDive{document_.pack().path, index}); },
         tr("With its rules, hulls and par")},
        place_item(index),
        text_item(tr("Zone"), tr("Dives in a row with the same zone share a part of the chart"),
                  longest_pack_name,
                  [index](PackManifest& all) -> std::string& { return entry_in(all, index).zone; }),
        rules_item(index),
        count_item({tr("Depth"), {}, tr("Deeper, ghosts are faster and flares are shorter")}, index,
                   &DiveEntry::level, level, last_level),
        count_item({tr("Hulls"), {}, tr("Losing none of them earns a star")}, index,
                   &DiveEntry::lives, lives, most_dive_lives),
        par_item(index),
        {tr("Remove it"), [this, index] { return ask_to_remove(index); },
         tr("Takes it out of the pack")},
    };
}

std::vector<MenuItem> PackMenus::for_adding() {
    auto const draw = [this](std::string const& name) {
        document_.add_new_dive(name);
        follow_(dive_count() - 1);
        return edit_map(dive_count() - 1);
    };
    auto const add = [this](Path const& file) {
        document_.add_dive(file);
        follow_(dive_count() - 1);
    };
    auto const choose = [this, add] {
        std::vector<Path> files = document_.spare_maps();
        for (Path const& file : list_maps(folders_)) files.push_back(file);
        return go_to(ChooseMap{std::move(files), add});
    };
    return {
        {tr("Draw a new map"),
         [draw] { return go_to(AskText{tr("New dive"), tr("What is it called?"), "", 30, draw}); },
         tr("Opens the editor on a new map in the pack")},
        {tr("Take a map that you have"), choose, tr("The pack gets a copy of its own")},
    };
}

MenuItem PackMenus::text_item(std::string const& label, std::string const& help, int longest,
                              TextOf const& text_of) {
    PackManifest values = document_.pack().manifest();
    std::string now = text_of(values);
    std::ranges::replace(now, '\n', ' ');
    auto const accept = [this, text_of, now](std::string const& answer) {
        if (answer != now) document_.change([&](PackManifest& all) { text_of(all) = answer; });
        return stay();
    };
    AskText const ask{label, help, now, static_cast<std::size_t>(longest), accept};
    return {label, [ask] { return go_to(ask); }, help, now.empty() ? "–" : now};
}

MenuItem PackMenus::place_item(int index) {
    return {.label = tr_in("in the list", "Place"),
            .help = tr("Moves it up or down the list. Its stars go with it"),
            .value = tr("{} of {}", index + 1, dive_count()),
            .change = [this, index](int step) {
                if (index + step < 0 || index + step >= dive_count()) return;
                document_.swap_dives(index, index + step);
                follow_(index + step);
            }};
}

MenuItem PackMenus::rules_item(int index) {
    std::string const& written = document_.pack().dives[index].entry.rules;
    std::string const now = written.empty() ? std::string{default_rules} : written;
    return {.label = tr("Rules"),
            .help = tr("A shipped set, or a rules file that you put in the pack's folder"),
            .value = shown_rules_name(now),
            .change = [this, index, now](int step) {
                std::vector<std::string> const all = document_.rules_on_offer();
                auto const at = static_cast<int>(std::ranges::find(all, now) - all.begin());
                document_.change([&](PackManifest& values) {
                    values.dives[index].rules = all[cycled(at, step, static_cast<int>(all.size()))];
                });
            }};
}

MenuItem PackMenus::count_item(MenuItem item, int index, std::optional<int> DiveEntry::* count,
                               int now, int most) {
    item.value = std::to_string(now);
    item.change = [this, index, count, now, most](int step) {
        document_.change([&](PackManifest& values) {
            values.dives[index].*count = std::clamp(now + step, 1, most);
        });
    };
    return item;
}

MenuItem PackMenus::par_item(int index) {
    std::optional<int> const now = document_.pack().dives[index].entry.par_seconds;
    auto const set = [this, index](int seconds) {
        document_.change([&](PackManifest& values) {
            entry_in(values, index).par_seconds =
                seconds > 0 ? std::optional{std::min(seconds, most_par_seconds)} : std::nullopt;
        });
    };
    auto const accept = [set](std::string const& answer) {
        std::optional<int> const seconds = answer.empty() ? 0 : parse_number<int>(answer);
        if (!seconds) throw UserError{tr("Par is a whole number of seconds, such as 90.")};
        set(*seconds);
        return stay();
    };
    AskText const ask{tr("Par"), tr("In seconds, or nothing for no par"),
                      now ? std::to_string(*now) : "", 5, accept};
    return {
        tr("Par"), [ask] { return go_to(ask); },
        tr("Winning within it earns a star. The pilot's time and half as much again suits people"),
        now ? tr("{} s", *now) : tr("None"),
        [set, now](int step) { set(now ? *now + 5 * step : 60); }};
}

Next PackMenus::edit_map(int index) {
    PackDive const& dive = document_.pack().dives[index];
    if (!dive.file) throw UserError{dive.error()};
    return go_to(EditMap{.file = dive.file,
                         .rules = dive.setup ? std::optional{dive.setup->rules} : std::nullopt,
                         .level = dive.entry.level.value_or(1)});
}

Next PackMenus::ask_to_remove(int index) {
    PackDive const& dive = document_.pack().dives[index];
    auto const remove = [this, index, asked = dive.entry] {
        PackManifest values = document_.pack().manifest();
        if (entry_in(values, index) != asked)
            throw UserError{tr("That dive has changed meanwhile.")};
        document_.remove_dive(index);
        return stay();
    };
    return go_to(question(tr("Remove “{}”?", dive.maze.map.name),
                          tr("Its map moves to the folder “deleted”, beside your scores, unless "
                             "another dive has it too."),
                          {{tr("Keep it"), stay}, {tr("Remove it"), remove}}));
}

Next PackMenus::export_zip() {
    document_.read_again();
    Path const zip = export_pack(document_.pack(), folders_);
    return go_to(question(tr("Ready to send"),
                          tr("{}\nYour friend drops this file on the window.", shown(zip)),
                          {{tr_in("OK", "Good"), stay}}));
}

} // namespace ghostreef
