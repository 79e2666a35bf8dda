#include "echoes/bottle_card.hpp"

#include "echoes/race_words.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "replays/played_replay.hpp"
#include "screen.hpp"
#include "widgets/features.hpp"
#include "widgets/seat_figures.hpp"
#include "widgets/table_names.hpp"

namespace ghostreef {
namespace {

/// `result` is large, and has a small `remark` under it.
SidePicture bottle_picture(Maze const& maze, RaceTitle const& title, std::string const& result,
                           std::string const& remark) {
    constexpr Size size{400, 316};
    return {size, [=](Stage const& stage, Point corner) {
                auto const line = [&](std::string const& text, int y, Color color, TextSize em) {
                    stage.text(text, corner + Point{size.width / 2, y},
                               {color, Align::centre, em, size.width});
                };
                line(title.name, 10, ink::pearl, TextSize::large);
                line(title.place, 37, ink::soft, TextSize::small);
                draw_thumbnail(stage, maze, {corner.x, corner.y + 56, size.width, 190}, "bottle");
                line(result, 276, ink::brass, TextSize::heading);
                line(remark, 308, ink::soft, TextSize::small);
            }};
}

Ask card_of_game(BottledGame const& game, int screens_replaced, Context& context) {
    GameSetup const& setup = game.setup();
    BottleMatch const match = match_bottle(game, context.folders);
    std::string text = why_not_raced(game, match);
    std::vector<MenuItem> items{watching_item(game, game.name), {tr("Back"), stay}};
    if (text.empty()) {
        TimeEntry const entry = entry_for(game);
        auto const keep = [setup, entry, &context] { context.times.keep(setup, entry); };
        std::optional<PlayDive> const dive = dive_at(match.dive, setup.seating());
        auto const race = [=] {
            keep();
            return Next{screens_replaced, race_of(setup, dive, rival_in(game))};
        };
        auto const keep_and_show = [=] {
            keep();
            return go_to(ShowTimes{setup, dive, screens_replaced, entry.bottle});
        };
        items.insert(items.begin(), {tr_in("verb", "Race"), race});
        items.insert(items.end() - 1, {tr_in("a bottle", "Keep"), keep_and_show});
        if (std::optional<BottledGame> const own = context.saver.own_best(setup))
            text = tr("Your best is {}", in_words(performance_of(own->timeline.run())));
    }
    RaceTitle title = title_of(setup, match.dive, context.folders);
    if (match.is_other_version) title.place = tr("Another version");
    Ask ask = question(game.name.empty() ? tr("A bottle") : tr("From {}", game.name), text,
                       std::move(items));
    ask.picture = picture_of(game, title);
    return ask;
}

Ask card_of_map(Maze const& maze, Context& context) {
    auto const play = [maze, &context] {
        if (maze.is_puzzle) return go_to(PlayPuzzle{maze});
        RuleSet const rules = load_rules(default_rules, context.folders);
        CheckedMap const checked = check_map(maze.map, rules.values->ghost_ids());
        if (!checked.ok()) throw UserError{checked.first_error()->message};
        // As a dive, so that there is a time to send back.
        return go_to(PlayGame{
            {dive_mode(maze.map, {.lives = rules.values->lives, .pack = "Bottles"}), rules}});
    };
    auto const keep = [maze, &context] {
        Path const file = keep_map(maze.map, context.folders);
        context.notices.tell(tr("It is among your maps, as {}", shown(file.filename())));
    };
    Ask ask = question(tr("A map in a bottle"), "",
                       {{tr_in("verb", "Dive"), play},
                        {tr_in("a bottle", "Keep"), staying(keep)},
                        {tr("Back"), stay}});
    Map const& map = maze.map;
    ask.picture =
        bottle_picture(maze, {map.name, map.author.empty() ? "" : tr("by {}", map.author)}, "",
                       maze.is_puzzle ? "" : goal_in_words(map));
    return ask;
}

} // namespace

RaceTitle title_of(GameSetup const& setup, std::optional<DivePlace> const& place,
                   Folders const& folders) {
    RaceTitle title{shown_course_name(table_for(setup)), ""};
    if (place) {
        title.place = tr("Dive {}  ·  {}", place->index + 1, tr_data(place->pack_name));
    } else if (setup.dive() != nullptr) {
        // Its name may be that of one of the player's, which it is not.
        title.place = tr("None of your dives  ·  #{}", race_id(setup).substr(0, 4));
    } else if (&setup.mode->kind() != &daily_descent_kind) {
        title.place = tr("Seed {}", setup.seed);
    }
    if (!place && has_custom_rules(setup, folders)) title.place += "  ·  " + tr("Rules of its own");
    return title;
}

SidePicture picture_of(BottledGame const& game, RaceTitle const& title) {
    GameRun const& run = game.timeline.run();
    GameSetup const& setup = game.setup();
    std::string remark = tr("Depth {}", run.state().level);
    if (setup.dive() != nullptr) remark = run.is_won() ? tr("Won") : tr("Not won");
    if (std::string const aids = aids_of(entry_for(game)); !aids.empty()) remark += "  ·  " + aids;
    return bottle_picture(setup.maze(setup.level), title, in_words(performance_of(run)), remark);
}

MenuItem watching_item(BottledGame const& game, std::optional<std::string> const& sender) {
    return {tr("Watch"), [game, sender] {
                return over_dialog(
                    WatchReplay{{},
                                std::make_shared<PlayedReplay>(PlayedReplay{
                                    game.timeline, GameLog{game.timeline}, game.notes, sender})});
            }};
}

Ask opened_bottle_dialog(OpenBottle const& request, Context& context) {
    Bottle const bottle = open_bottle(request.text, context.folders);
    if (auto const* const maze = std::get_if<Maze>(&bottle)) return card_of_map(*maze, context);
    return card_of_game(std::get<BottledGame>(bottle), request.screens_replaced, context);
}

} // namespace ghostreef
