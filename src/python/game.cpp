#include "bindings.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/lab/game_files.hpp"
#include "ghostreef/lab/path_table.hpp"

#include <fmt/format.h>

#include <limits>

namespace ghostreef {
namespace {

/// The named tuples of `figures.py`. Like those classes, they last as long as the process.
class Figures {
public:
    static Figures& get() {
        static Figures* figures =
            nullptr; // Importing may let go of the GIL, so no C++ lock is held.
        if (figures == nullptr)
            figures = new Figures{nb::module_::import_("ghostreef_gym.figures")};
        return *figures;
    }

    /// One object serves each tile, since a list of dots has hundreds.
    nb::handle tile(Tile place) {
        nb::object& known = tiles_[place];
        if (!known) known = named_tuple(tile_type_, place.x, place.y);
        return known;
    }

    nb::object ghost(Level const& level, Ghost const& ghost) {
        nb::list body;
        for (Tile const piece : BodyTiles{level, ghost}) body.append(tile(piece));
        Tile const place = ghost.tile();
        return named_tuple(
            ghost_type_, place.x, place.y, level.character(ghost).id, name_of(ghost.heading),
            static_cast<double>(ghost.offset_in_tile()) / tile_units, name_of(ghost.mode),
            ghost.is_deadly() && ghost.mode != GhostMode::house, nb::tuple{body});
    }

    /// From a `Ghost` or any pair of integers.
    [[nodiscard]] Tile tile_from(nb::handle value, Maze const& maze) const {
        std::pair<int, int> place;
        if (value.type().is(ghost_type_)) {
            place = {nb::cast<int>(value[0]), nb::cast<int>(value[1])};
        } else if (!nb::try_cast(value, place)) {
            throw nb::type_error(
                fmt::format("{} is neither a tile (x, y) nor a ghost", nb::repr(value).c_str())
                    .c_str());
        }
        Tile const tile{place.first, place.second};
        if (!maze.footing.contains(tile)) {
            throw std::invalid_argument{fmt::format("({}, {}) is outside the maze of {} x {}",
                                                    tile.x, tile.y, maze.width(), maze.height())};
        }
        return tile;
    }

private:
    explicit Figures(nb::module_ const& module)
        : tile_type_(module.attr("Tile")), ghost_type_(module.attr("Ghost")) {}

    /// As `tuple.__new__`, which runs no Python.
    template <class... Fields>
    static nb::object named_tuple(nb::handle type, Fields const&... fields) {
        nb::tuple const arguments = nb::make_tuple(nb::make_tuple(fields...));
        PyObject* const made = PyTuple_Type.tp_new(reinterpret_cast<PyTypeObject*>(type.ptr()),
                                                   arguments.ptr(), nullptr);
        if (made == nullptr) throw nb::python_error{};
        return nb::steal(made);
    }

    nb::object tile_type_;
    nb::object ghost_type_;
    Grid<nb::object> tiles_{max_map_side, max_map_side};
};

/// Of the same class, which may be a derived one with attributes of its own.
nb::object copy_of(nb::pointer_and_handle<TurnGame> const& game) {
    nb::object copy = nb::inst_alloc(game.h.type());
    new (nb::inst_ptr<TurnGame>(copy)) TurnGame{*game.p};
    nb::inst_mark_ready(copy);
    if (Py_TYPE(copy.ptr())->tp_dictoffset != 0)
        copy.attr("__dict__") =
            nb::module_::import_("copy").attr("deepcopy")(game.h.attr("__dict__"));
    return copy;
}

std::int64_t step_game(TurnGame& game, nb::handle action) {
    std::optional<int> named;
    if (nb::isinstance<nb::str>(action)) {
        std::string_view name;
        nb::try_cast(action, name);
        named = name == "none" ? no_way_action : from_name<int>(name, direction_names);
        if (!named) {
            throw std::invalid_argument{
                fmt::format("the action is {}, but its name must be up, left, down, right or none",
                            nb::repr(action).c_str())};
        }
    }
    play_turn(game, named ? *named : action_from(action, action_count));
    return game.take_tally().points() + game.ending_bonus();
}

nb::list legal_actions(TurnGame const& game) {
    std::bitset<action_count> const legal = game.legal_actions();
    nb::list actions;
    for (TurnAction action = 0; action < action_count; ++action) {
        if (legal[action]) actions.append(action);
    }
    return actions;
}

/// The submarine of the seat whose turn it is, or the one that it hunts.
Choice submarine_of(TurnGame const& game) {
    Choice const turn = game.viewpoint(game.seat());
    Player const& hunted = game.state().life.player;
    return turn.ghost ? Choice{hunted.tile(), hunted.heading} : turn;
}

template <class Wanted>
nb::list tiles_left(TurnGame const& game, Wanted const& wanted) {
    Maze const& maze = game.level().maze();
    Figures& figures = Figures::get();
    nb::list tiles;
    for (int number = 0; number < maze.walkable_count(); ++number) {
        Tile const tile = maze.walkable[number];
        if (game.state().dots.contains(number) && wanted(maze.map.cells[tile]))
            tiles.append(figures.tile(tile));
    }
    return tiles;
}

nb::object distance(TurnGame const& game, nb::handle from, nb::handle to) {
    Figures const& figures = Figures::get();
    Tile const start = figures.tile_from(from, game.level().maze());
    Tile const end = figures.tile_from(to, game.level().maze());
    PathTable const& paths = game.paths();
    Maze const& maze = paths.maze();
    Way const way = maze.is_walkable(start) && maze.is_walkable(end)
                        ? paths.from(maze.number(start)).to[maze.number(end)]
                        : Way{};
    return way.exists() ? nb::cast(way.steps()) : nb::cast(std::numeric_limits<double>::infinity());
}

nb::dict exits(TurnGame const& game, nb::handle place) {
    Figures& figures = Figures::get();
    Tile const tile = figures.tile_from(place, game.level().maze());
    bool const is_ghosts = game.viewpoint(game.seat()).ghost.has_value();
    Maze const& maze =
        is_ghosts ? game.level().maze(game.state()) : game.level().lanes(game.state());
    nb::dict ways;
    for (Direction const way : all_directions) {
        if (maze.exits(tile).contains(way))
            ways[nb::cast(index_of(way))] = figures.tile(maze.neighbour(tile, way));
    }
    return ways;
}

void bind_figures(nb::class_<TurnGame>& type) {
    type.def_prop_ro(
            "player",
            [](TurnGame const& game) { return Figures::get().tile(submarine_of(game).tile); })
        .def_prop_ro("heading",
                     [](TurnGame const& game) { return name_of(submarine_of(game).heading); })
        .def_prop_ro("mate",
                     [](TurnGame const& game) {
                         if (!game.state().has_mate()) return nb::handle{Py_None};
                         return Figures::get().tile(
                             game.state().life.submarine(game.seat() == 1 ? 0 : 1).tile());
                     })
        .def_prop_ro("ghosts",
                     [](TurnGame const& game) {
                         nb::list ghosts;
                         for (Ghost const& ghost : game.state().life.ghosts())
                             ghosts.append(Figures::get().ghost(game.level(), ghost));
                         return ghosts;
                     })
        .def_prop_ro("dots", [](TurnGame const& game) { return tiles_left(game, is_dot); })
        .def_prop_ro("flares",
                     [](TurnGame const& game) {
                         return tiles_left(game, [](Cell cell) { return cell == Cell::power_dot; });
                     })
        .def("distance", distance, nb::arg("a").none(), nb::arg("b").none())
        .def("exits", exits, nb::arg("tile").none());
}

void bind_counts(nb::class_<TurnGame>& type) {
    type.def_prop_ro("score", &TurnGame::score)
        .def_prop_ro("lives", [](TurnGame const& game) { return game.state().lives; })
        .def_prop_ro("level", [](TurnGame const& game) { return game.state().level; })
        .def_prop_ro("tick", [](TurnGame const& game) { return game.state().tick; })
        .def_prop_ro("fright", [](TurnGame const& game) { return game.state().life.fright; })
        .def_prop_ro("over", [](TurnGame const& game) { return game.ending().has_value(); })
        .def_prop_ro("hash", [](TurnGame const& game) { return hash_of(game.state()); })
        .def_prop_ro("seat", [](TurnGame const& game) { return game.seat() + 1; })
        .def_prop_ro("steered",
                     [](TurnGame const& game) {
                         return game.ending() ? std::nullopt : game.viewpoint(game.seat()).ghost;
                     })
        .def_prop_ro("_seed", [](TurnGame const& game) { return game.run().setup().seed; })
        .def_prop_ro("_diver", [](TurnGame const& game) { return game.state().diver + 1; })
        .def("_result", [](TurnGame const& game) {
            return result_json(result_of(game.run(), game.ending().value_or(Ending::ticks)));
        });
}

} // namespace

TurnAction action_from(nb::handle value, int count) {
    Py_ssize_t const action = PyNumber_AsSsize_t(value.ptr(), nullptr);
    if (action >= 0 && action < count) return static_cast<TurnAction>(action);
    PyErr_Clear();
    throw std::invalid_argument{fmt::format("the action is {}, but must be an integer from 0 to {}",
                                            nb::repr(value).c_str(), count - 1)};
}

void play_turn(TurnGame& game, TurnAction action) {
    if (game.ending()) throw UserError{"the game is over"};
    if (game.turn_rules().side != Side::ghosts) {
        game.play(action);
        return;
    }
    // Only ghosts can wait long for a turn. Ctrl+C then leaves the game as it was.
    TurnGame next = game;
    next.play(action, check_signals);
    game = std::move(next);
}

void bind_game(nb::module_& module) {
    nb::class_<TurnGame> type{module, "Game"};
    type.def(nb::init<TurnGame const&>())
        .def("copy", copy_of)
        .def("__copy__", copy_of)
        .def("__deepcopy__", [](nb::pointer_and_handle<TurnGame> const& game,
                                nb::handle /*memo*/) { return copy_of(game); })
        .def("__getstate__", [](TurnGame const& game) { return game_text(game); })
        .def("__setstate__",
             [](TurnGame* game, std::string_view text) {
                 new (game) TurnGame{parse_game(text, check_signals)};
             })
        .def("legal_actions", legal_actions)
        .def("step", step_game, nb::arg("action").none())
        .def("_reseed", &TurnGame::reseed)
        .def("_restart", &TurnGame::restart)
        // It works on a copy, since a signal's handler could step the game meanwhile.
        .def("_save_replay", [](TurnGame const& game, nb::bytes const& file) {
            save_replay(TurnGame{game}, path_from_utf8(text_of(file)), check_signals);
        });
    bind_figures(type);
    bind_counts(type);
}

} // namespace ghostreef
