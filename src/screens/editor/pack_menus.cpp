#include "editor/pack_menus.hpp"

#include "echoes/pilot_work.hpp"
#include "files/handing_over.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/io/free_name.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_writer.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "screen.hpp"
#include "widgets/table_names.hpp"

namespace ghostreef {
namespace {

/// A box has one line, so it shows a line break as this mark.
constexpr char32_t break_mark = U'¶';

MenuItem dialog_text_item(std::string const& label, std::string const& help, int longest,
                          std::string const& text,
                          std::function<void(std::string const&)> const& set) {
    std::u32string line = to_utf32(text);
    bool const has_breaks = line.find(U'\n') != std::u32string::npos;
    std::ranges::replace(line, U'\n', break_mark);
    std::string const now = to_utf8(line);
    auto const accept = [set, now, has_breaks](std::string const& answer) {
        std::u32string lines = to_utf32(answer);
        if (has_breaks) std::ranges::replace(lines, break_mark, U'\n');
        if (answer != now) set(to_utf8(lines));
        return stay();
    };
    AskText const ask{label, help, now, static_cast<std::size_t>(longest), accept};
    return {label, opening(ask), help, now.empty() ? "–" : now};
}

} // namespace

std::vector<MenuItem> PackMenus::for_pack() {
    return {
        pack_text_item(tr("Name"), tr("The pack is listed under it"), longest_pack_name,
                       &PackManifest::name),
        pack_text_item(tr("Author"), tr("Shown beside the pack's name"), longest_pack_name,
                       &PackManifest::author),
        pack_text_item(tr("Ending"), tr("A few words for whoever wins the last dive"),
                       longest_ending, &PackManifest::ending),
        {tr("Open its chart"), opening(ShowChart{document_.pack().path}),
         tr("See the pack as a player does")},
        {tr("Export the zip"), [this] { return export_zip(); },
         tr("One file with all its dives and your best runs, for a friend to drop on the window")},
    };
}

std::vector<MenuItem> PackMenus::for_dive(int index) {
    PackDive const& dive = document_.pack().dives[index];
    int const level = dive.entry.level.value_or(1);
    int const lives = dive.entry.lives.value_or(dive.terms ? dive.terms->rules.values->lives : 1);
    return {
        {tr("Edit its map"), [this, index] { return edit_map(index); },
         tr("Its walls, name, goal and ghosts")},
        {tr("Play it"), [this, index] { return go_to(PlayDive{document_.pack().path, index}); },
         tr("With its rules, hulls and par")},
        place_item(index),
        zone_item(index),
        rules_item(index),
        count_item({tr("Depth"), {}, tr("Deeper, ghosts are faster and flares are shorter")}, index,
                   &DiveEntry::level, level, last_level),
        count_item({tr("Hulls"), {}, tr("Losing none of them earns a star")}, index,
                   &DiveEntry::lives, lives, most_dive_lives),
        par_item(index),
        {tr("Par by the pilot"), [this, index] { return set_par_by_pilot(index); },
         tr("The keen pilot wins it five times, and par is a quarter over its middle time")},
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
        for (Path const& file : list_maps(context_.folders)) files.push_back(file);
        return go_to(ChooseMap{std::move(files), add});
    };
    return {
        {tr("Draw a new map"),
         [draw] { return go_to(AskText{tr("New dive"), tr("What is it called?"), "", 30, draw}); },
         tr("Opens the editor on a new map in the pack")},
        {tr("Take a map that you have"), choose, tr("The pack gets a copy of its own")},
    };
}

std::function<int()> PackMenus::tracking(int index) {
    return [this, index, entry = document_.pack().dives[index].entry] {
        document_.read_again();
        std::optional<int> const now = document_.find_dive(entry, index);
        if (!now) throw UserError{tr("That dive is no longer in the pack.")};
        follow_(*now);
        return *now;
    };
}

void PackMenus::change_dive(int index, Edit const& edit) {
    document_.change([&](PackManifest& values) { edit(values.dives[index]); });
}

MenuItem PackMenus::pack_text_item(std::string const& label, std::string const& help, int longest,
                                   std::string PackManifest::* value) {
    return dialog_text_item(label, help, longest, document_.pack().manifest().*value,
                            [this, value](std::string const& text) {
                                document_.change(
                                    [&](PackManifest& values) { values.*value = text; });
                            });
}

MenuItem PackMenus::zone_item(int index) {
    return dialog_text_item(tr("Zone"),
                            tr("Dives in a row with the same zone share a part of the chart"),
                            longest_pack_name, document_.pack().dives[index].entry.zone,
                            [this, find = tracking(index)](std::string const& text) {
                                change_dive(find(), [&](DiveEntry& dive) { dive.zone = text; });
                            });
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
            .help = tr(
                "A shipped set, a rules file in the pack, or one of your own, which is copied in"),
            .value = shown_rules_name(now),
            .change = [this, index](int step) { document_.turn_rules(index, step); }};
}

MenuItem PackMenus::count_item(MenuItem item, int index, std::optional<int> DiveEntry::* count,
                               int now, int most) {
    item.value = std::to_string(now);
    item.change = [this, index, count, now, most](int step) {
        change_dive(index, [&](DiveEntry& dive) { dive.*count = std::clamp(now + step, 1, most); });
    };
    return item;
}

MenuItem PackMenus::par_item(int index) {
    std::optional<int> const now = document_.pack().dives[index].entry.par_seconds;
    auto const set = [this](int at, int seconds) {
        change_dive(at, [&](DiveEntry& dive) {
            dive.par_seconds = seconds > 0 ? std::optional{seconds} : std::nullopt;
        });
    };
    auto const accept = [set, find = tracking(index)](std::string const& answer) {
        std::optional<int> const seconds = answer.empty() ? 0 : parse_number<int>(answer);
        if (!seconds || *seconds < 0 || *seconds > most_par_seconds)
            throw UserError{
                tr("Par is a whole number of seconds up to {}, such as 90.", most_par_seconds)};
        set(find(), *seconds);
        return stay();
    };
    AskText const ask{tr("Par"), tr("In seconds, or nothing for no par"),
                      now ? std::to_string(*now) : "", 5, accept};
    return {tr("Par"), opening(ask), tr("Winning within it earns a star"),
            now ? tr("{} s", *now) : tr("None"), [set, index, now](int step) {
                set(index, now ? std::min(*now + 5 * step, most_par_seconds) : 60);
            }};
}

Next PackMenus::set_par_by_pilot(int index) {
    constexpr int wins = 5;
    PackDive const& dive = document_.pack().dives[index];
    if (!dive.setup) throw UserError{dive.error()};
    auto const set = [this, find = tracking(index)](PilotGames const& games) {
        std::optional<int> const par = games.par_seconds();
        change_dive(find(), [&](DiveEntry& entry) { entry.par_seconds = par; });
        context_.notices.tell(tr_n("Par is {1} s, from {0} win of the pilot",
                                   "Par is {1} s, from {0} wins of the pilot", games.wins().size(),
                                   par.value_or(0)));
    };
    return go_to(pilot_work(*dive.setup, wins, staying(set)));
}

Next PackMenus::edit_map(int index) {
    PackDive const& dive = document_.pack().dives[index];
    if (!dive.file) throw UserError{dive.error()};
    return go_to(EditMap{.file = dive.file, .terms = dive.terms});
}

Next PackMenus::ask_to_remove(int index) {
    PackDive const& dive = document_.pack().dives[index];
    auto const remove = [this, find = tracking(index)] {
        int const at = find();
        document_.remove_dive(at);
        follow_(at);
        return stay();
    };
    std::string fate = tr("It leaves the list, and no file is moved.");
    if (dive.file && is_a_map(load_map(*dive.file))) {
        fate = context_.host.download ? fate_of_deleted(*dive.file, context_.host)
                                      : tr("Its map moves to the folder “deleted”, beside your "
                                           "scores, unless another dive has it too.");
    }
    return go_to(question(tr("Remove “{}”?", dive.maze.map.name), fate,
                          {{tr("Keep it"), stay}, {tr("Remove it"), remove}}));
}

Pack PackMenus::pack_with_runs() const {
    Pack pack = document_.pack();
    for (PackDive& dive : pack.dives) {
        if (!dive.setup) continue;
        std::optional<MakersTime> const known = context_.makers.of(dive);
        if (!known) dive.echo.clear();
        TimeEntry const* const own = context_.times.table(*dive.setup).own();
        if (own != nullptr &&
            (!known || known->is_pilots || known->is_beaten_by(own->performance.ticks)))
            dive.echo = own->bottle + '\n';
    }
    return pack;
}

Next PackMenus::export_zip() {
    document_.read_again();
    Path const zip = export_path(document_.pack(), context_.folders);
    if (free_path(zip) == zip) return write_zip(zip);
    return go_to(question(tr("Replace it?"),
                          tr("There is a file {} already.", shown(zip.filename())),
                          {{tr("Keep both"), [this, zip] { return write_zip(free_path(zip)); }},
                           {tr("Replace it"), [this, zip] { return write_zip(zip); }},
                           {tr("Back"), stay}}));
}

Next PackMenus::write_zip(Path const& zip) {
    Pack const pack = pack_with_runs();
    export_pack(pack, zip);
    std::string text =
        tr("{}\nYour friend drops this file on the window.", hand_over(zip, context_.host));
    if (auto const unwon = static_cast<int>(std::ranges::count(pack.dives, "", &PackDive::echo));
        unwon > 0) {
        text += '\n' + tr_n("{} dive has no run to race, until you win it and export again.",
                            "{} dives have no run to race, until you win them and export again.",
                            unwon);
    }
    return go_to(question(tr("Ready to send"), text, {{tr_in("OK", "Good"), stay}}));
}

} // namespace ghostreef
