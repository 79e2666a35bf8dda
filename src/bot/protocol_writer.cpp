#include "protocol_writer.hpp"

#include "exact_game.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/session/state_text.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <bit>
#include <functional>
#include <iterator>
#include <utility>

// Only a setup needs escaping: ids and cells have no quote or backslash. A line is
// written for every tile passed, and building a JSON tree for each would cost more than the game.

namespace ghostreef {
namespace {

constexpr int protocol_version = 1;

template <class Format, class... Values>
void append(std::string& line, Format const& format, Values const&... values) {
    fmt::format_to(std::back_inserter(line), format, values...);
}

/// Ends a list or an object whose every item was written with a comma after it.
void close_with(std::string& line, char bracket) {
    if (line.back() == ',') line.pop_back();
    line += bracket;
}

/// The tiles in `dots` but not in `except` whose cells are `wanted`.
template <class Wanted>
void write_tiles(std::string& line, std::string_view name, Maze const& maze, DotSet const& dots,
                 DotSet const& except, Wanted const& wanted) {
    append(line, FMT_COMPILE(R"(,"{}":[)"), name);
    for (int word = 0; word * 64 < maze.walkable_count(); ++word) {
        for (auto bits = dots.words()[word] & ~except.words()[word]; bits != 0; bits &= bits - 1) {
            Tile const tile = maze.walkable[word * 64 + std::countr_zero(bits)];
            if (wanted(maze.map.cells[tile])) append(line, FMT_COMPILE("[{},{}],"), tile.x, tile.y);
        }
    }
    close_with(line, ']');
}

/// Of a level, or of a Hunt's half.
bool is_at_end(State const& state) {
    return state.phase == Phase::cleared || state.phase == Phase::game_over;
}

bool has_more_than(DotSet const& dots, DotSet const& before) {
    return !std::ranges::equal(dots.words(), before.words(),
                               [](auto now, auto then) { return (now & ~then) == 0; });
}

void write_rows(std::string& line, Maze const& maze) {
    append(line, FMT_COMPILE(R"(,"width":{},"height":{},"rows":[)"), maze.width(), maze.height());
    for (int y = 0; y < maze.height(); ++y) {
        line += '"';
        for (int x = 0; x < maze.width(); ++x)
            line += static_cast<char>(maze.map.cells[Tile{x, y}]);
        line += "\",";
    }
    close_with(line, ']');
}

void write_steps(std::string& line, Maze const& maze) {
    line += R"(,"steps":[)";
    for (Tile const tile : maze.walkable) {
        append(line, FMT_COMPILE(R"({{"x":{},"y":{},"to":{{)"), tile.x, tile.y);
        for (Direction const exit : all_directions) {
            if (!maze.exits(tile).contains(exit)) continue;
            Tile const next = maze.neighbour(tile, exit);
            append(line, FMT_COMPILE(R"("{}":[{},{}],)"), name_of(exit), next.x, next.y);
        }
        close_with(line, '}');
        line += "},";
    }
    close_with(line, ']');
}

void write_offers(std::string& line, Level const& level) {
    std::vector<Tile> const& shafts = level.maze().shafts;
    if (shafts.empty() || level.offer_at(shafts.front()) == nullptr) return;
    line += R"(,"offers":[)";
    for (Tile const shaft : shafts) {
        ShaftOffer const* const offer = level.offer_at(shaft);
        if (offer == nullptr) continue;
        append(line, FMT_COMPILE(R"({{"x":{},"y":{},"reward":"{}")"), shaft.x, shaft.y,
               offer->reward->id);
        if (offer->hazard != nullptr)
            append(line, FMT_COMPILE(R"(,"hazard":"{}")"), offer->hazard->id);
        line += "},";
    }
    close_with(line, ']');
}

void write_fittings(std::string& line, Gear const& gear) {
    if (gear.empty()) return;
    line += R"(,"fittings":[)";
    for (Fitting const* fitting : gear.fittings())
        append(line, FMT_COMPILE(R"("{}",)"), fitting->id);
    close_with(line, ']');
}

std::string_view role_of(State const& state, int seat) {
    if (seat == ghost_team_seat) return "ghosts";
    return state.is_hunter(seat) ? "hunter" : "diver";
}

/// The line without its end.
std::string level_fields(State const& state, Level const& level, int seat,
                         std::string_view reason) {
    std::string_view const role = role_of(state, seat);
    Maze const& maze = level.maze(state);
    std::string line =
        fmt::format(R"({{"type":"level","protocol":{},"reason":"{}","level":{},)"
                    R"("seating":"{}","seat":{},"role":"{}")",
                    protocol_version, reason, state.level, name_of(state.seating), seat + 1, role);
    write_rows(line, maze);
    write_tiles(line, "dots", maze, state.dots, {}, is_dot);
    for (TileTraits const& tile : tile_traits) {
        if (!tile.bot_list.empty())
            write_tiles(line, tile.bot_list, maze, state.dots, {},
                        std::bind_front(std::equal_to{}, tile.cell));
    }
    Goal const goal = maze.map.goal;
    append(line, FMT_COMPILE(R"(,"goal":"{}","goal_count":{})"),
           goal_names[static_cast<int>(goal.kind)], goal.count);
    if (!maze.shafts.empty()) {
        append(line, FMT_COMPILE(R"(,"pearls_to_open":{},"shafts":[)"), goal_target(maze));
        for (Tile const shaft : maze.shafts)
            append(line, FMT_COMPILE("[{},{}],"), shaft.x, shaft.y);
        close_with(line, ']');
    }
    write_offers(line, level);
    write_fittings(line, level.gear());
    write_steps(line, role == "diver" ? level.lanes(state) : maze);
    return line;
}

void write_actor(std::string& line, Actor const& actor) {
    Tile const tile = actor.tile();
    int const hundredths = actor.offset_in_tile() * 100 / tile_units;
    append(line, FMT_COMPILE(R"("x":{},"y":{},"offset":{}0.{:02},"heading":"{}")"), tile.x, tile.y,
           hundredths < 0 ? "-" : "", std::abs(hundredths), name_of(actor.heading));
}

void write_choice(std::string& line, Choice const& choice) {
    append(line, FMT_COMPILE(R"(,"player":{{"x":{},"y":{},"heading":"{}"}},"exits":[)"),
           choice.tile.x, choice.tile.y, name_of(choice.heading));
    for (Direction const exit : all_directions) {
        if (choice.exits.contains(exit)) append(line, FMT_COMPILE(R"("{}",)"), name_of(exit));
    }
    close_with(line, ']');
}

void write_ghosts(std::string& line, Life const& life, Level const& level) {
    line += R"(,"ghosts":[)";
    for (Ghost const& ghost : life.ghosts()) {
        append(line, FMT_COMPILE(R"({{"name":"{}",)"), level.character(ghost).id);
        write_actor(line, ghost);
        if (ghost.stun > 0) append(line, FMT_COMPILE(R"(,"stun":{})"), int{ghost.stun});
        if (level.character(ghost).length > 0) {
            line += R"(,"body":[)";
            for (Tile const piece : BodyTiles{level, ghost})
                append(line, FMT_COMPILE("[{},{}],"), piece.x, piece.y);
            close_with(line, ']');
        }
        append(line, FMT_COMPILE(R"(,"mode":"{}"}},)"), name_of(ghost.mode));
    }
    close_with(line, ']');
}

void write_timers(std::string& line, State const& state, Level const& level) {
    Maze const& maze = level.maze();
    Life const& life = state.life;
    if (Fitting const* const tool = level.gear().tool()) {
        append(line, FMT_COMPILE(R"(,"lamp":{{"tool":"{}","step":{},"charge":{}}})"), tool->id,
               life.lamp.step(), life.lamp.charge);
    }
    append(line, FMT_COMPILE(R"(,"fright":{},"sonar":{},"air":{},"progress":{},"salvage":)"),
           life.fright, life.sonar, life.air, state.goal_progress);
    if (life.bonus == 0) {
        line += "null";
        return;
    }
    append(line, FMT_COMPILE(R"({{"x":{},"y":{},"ticks":{}}})"), maze.bonus.first.x,
           maze.bonus.first.y, life.bonus);
}

void write_other_seats(std::string& line, State const& state, int seat, Choice const& choice) {
    if (state.has_mate()) {
        Player const& mate = state.life.submarine(seat == 1 ? 0 : 1);
        line += R"(,"mate":{)";
        write_actor(line, mate);
        append(line, FMT_COMPILE(R"(,"disabled":{}}})"), mate.disabled);
    }
    if (choice.ghost) {
        append(line, FMT_COMPILE(R"(,"steered":{},"diver":{{)"), *choice.ghost);
        write_actor(line, state.life.player);
        line += '}';
    }
}

} // namespace

void ProtocolWriter::watch(State const& state, Events const& events) {
    tally_.add(events, state.score - std::exchange(score_, state.score));

    if (was_at_end_ && !is_at_end(state)) level_reason_ = "new";
    was_at_end_ = is_at_end(state);
    if (events.gates_opened && !level_reason_) level_reason_ = "gates";
}

void ProtocolWriter::jump_to(State const& state) {
    score_ = state.score;
    tally_ = {};
    was_at_end_ = is_at_end(state);
    if (!level_reason_) level_reason_ = "rewind";
}

void ProtocolWriter::become_exact() {
    is_exact_ = true;
    if (!level_reason_) level_reason_ = "exact";
}

std::string ProtocolWriter::turn_line(GameRun const& run, Choice const& choice) {
    State const& state = run.state();
    last_turn_.clear();
    append(last_turn_, FMT_COMPILE(R"({{"type":"turn","tick":{},"score":{},"lives":{})"),
           state.tick, state.score, state.lives);
    write_choice(last_turn_, choice);
    write_news(last_turn_, state, run.level());
    write_other_seats(last_turn_, state, seat_, choice);
    return last_turn_line(state);
}

std::string ProtocolWriter::last_turn_line(State const& state) const {
    if (!is_exact_) return last_turn_ + "}\n";
    return last_turn_ + R"(,"state":")" + state_text(state_for_bot(state, seat_)) + "\"}\n";
}

std::string ProtocolWriter::end_lines(GameRun const& run, GameResult const& result) {
    OrderedJson fields = OrderedJson::parse(result_json(result));
    // It may meet the same diver on the same seed again, after a restart.
    if (seat_ == ghost_team_seat) fields.erase("seed");
    std::string const object = fields.dump(-1, ' ', /*ensure_ascii=*/true);
    std::string lines = level_if_due(run);
    lines += R"({"type":"end",)" + object.substr(1, object.size() - 2) + R"(,"player":{)";
    write_actor(lines, result.state.submarine_for(std::max(seat_, 0)));
    lines += '}';
    write_news(lines, result.state, run.level());
    return lines + "}\n";
}

std::string ProtocolWriter::level_if_due(GameRun const& run) {
    State const& state = run.state();
    if (!level_reason_ && has_more_than(state.dots, told_dots_)) level_reason_ = "flares";
    std::optional<std::string_view> const reason = std::exchange(level_reason_, std::nullopt);
    if (!reason) return {};
    told_dots_ = state.dots;
    std::string line = level_fields(state, run.level(), seat_, *reason);
    if (is_exact_) line += R"(,"setup":)" + Json(write_setup_(setup_for_bot(run))).dump();
    return line + "}\n";
}

void ProtocolWriter::write_news(std::string& line, State const& state, Level const& level) {
    Maze const& maze = level.maze();
    write_ghosts(line, state.life, level);
    write_tiles(line, "eaten", maze, told_dots_, state.dots, is_dot);
    write_tiles(line, "taken", maze, told_dots_, state.dots, std::not_fn(is_dot));
    append(line, FMT_COMPILE(R"(,"gained":{{"pearls":{},"salvage":{},"ghosts":{}}},"died":{})"),
           tally_.pearls, tally_.salvage, tally_.ghosts, tally_.died);
    write_timers(line, state, level);
    told_dots_ = state.dots;
    tally_ = {};
}

} // namespace ghostreef
