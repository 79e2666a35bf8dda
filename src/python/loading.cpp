#include "bindings.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/lab/game_files.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"
#include "ghostreef/session/state_text.hpp"
#include "ghostreef/store/io/user_file.hpp"

#include <limits>

namespace ghostreef {
namespace {

/// From a dictionary that `options.py` has checked.
GameOptions game_options(nb::dict const& given) {
    auto const text = [&](char const* name) -> std::optional<std::string> {
        if (!given.contains(name)) return std::nullopt;
        return std::string{text_of(nb::cast<nb::bytes>(given[name]))};
    };
    auto const number = [&]<class Number>(char const* name, Number& target) {
        if (given.contains(name)) target = nb::cast<Number>(given[name]);
    };
    GameOptions options{.map = text("map"),
                        .rules = text("rules"),
                        .submarine = text("submarine"),
                        .seed = {},
                        .pack = {text("pack"), {}},
                        .daily = given.contains("daily"),
                        .date = {},
                        .players = {},
                        .versus = given.contains("versus")};
    number("level", options.level);
    number("seed", options.seed);
    number("dive", options.pack.dive);
    number("players", options.players);
    for (ModeKind const* kind : free_play_kinds()) {
        if (kind->name == text("mode")) options.mode = kind;
    }
    if (std::optional<std::string> const date = text("date")) {
        options.date = parse_date(*date);
        if (!options.date) throw UserError{"date must be one such as 2027-01-31"};
    }
    return options;
}

Side side_named(std::string_view name) {
    std::optional<Side> const side = from_name<Side>(name, side_names);
    if (!side) throw std::invalid_argument{"side must be 'diver', 'ghosts' or 'both'"};
    return *side;
}

std::pair<std::vector<TurnGame>, std::vector<std::string>> load(nb::dict const& given,
                                                                std::string_view side,
                                                                nb::bytes const& shipped,
                                                                nb::bytes const& data_home) {
    Folders const folders{path_from_utf8(text_of(shipped)),
                          find_user_folder(path_from_utf8(text_of(data_home)))};
    TurnRules rules{side_named(side)};
    if (given.contains("ticks")) rules.tick_limit = nb::cast<std::int64_t>(given["ticks"]);
    std::vector<std::string> warnings;
    auto const warn = [&warnings](std::string const& text) { warnings.push_back(text); };
    return {load_games(game_options(given), rules, folders, warn, check_signals), warnings};
}

TurnGame hand_over(GameSetup const& setup, std::string_view state, int seat, std::string_view side,
                   std::vector<std::array<int, 5>> orders) {
    return {setup,
            {side_named(side), std::numeric_limits<std::int64_t>::max()},
            std::make_shared<Handover const>(
                Handover{parse_state(state), seat - 1, std::move(orders)})};
}

} // namespace

void bind_loading(nb::module_& module) {
    std::vector<std::string_view> modes;
    for (ModeKind const* kind : free_play_kinds()) modes.push_back(kind->name);
    module.attr("MODES") = modes;
    module.def("load", load);
    module.def("check_record", [](nb::bytes const& file) {
        check_writable(path_from_utf8(text_of(file)), FileKind::replay);
    });
    nb::class_<GameSetup>{module, "Setup"}
        .def("__init__", [](GameSetup* setup,
                            std::string_view text) { new (setup) GameSetup{parse_setup(text)}; })
        .def("hand_over", hand_over);
}

} // namespace ghostreef
