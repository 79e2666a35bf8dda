#include "bindings.hpp"
#include "ghostreef/base/numbers.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/lab/batch.hpp"
#include "ghostreef/lab/picture.hpp"

#include <fmt/format.h>

namespace ghostreef {
namespace {

template <class... Value>
using Array = nb::ndarray<Value..., nb::c_contig, nb::device::cpu>;

template <class Value>
std::span<Value> values_of(Array<Value> const& array, std::size_t count) {
    if (array.size() != count)
        throw std::invalid_argument{
            fmt::format("an array has {} values in place of {}", array.size(), count)};
    return {array.data(), count};
}

std::byte* bytes_of(Array<> const& array, std::size_t count) {
    if (array.nbytes() != count)
        throw std::invalid_argument{"an array does not fit the observation"};
    return static_cast<std::byte*>(array.data());
}

int seat_index(TurnGame const& game, int seat) {
    if (seat < 0 || seat > game.state().seats())
        throw std::invalid_argument{fmt::format("there is no seat {}", seat)};
    return seat - 1;
}

void make_observer(Observer* observer, std::string_view name, std::pair<int, int> frame) {
    auto const kind = from_name<ObservationKind>(name, observation_names);
    if (!kind)
        throw std::invalid_argument{
            fmt::format("observation is '{}', but must be 'planes', 'compact' or 'view'", name)};
    new (observer) Observer{*kind, {frame.first, frame.second}};
}

/// A `Batch` for Python, whose other threads run while it works.
class GuardedBatch {
public:
    GuardedBatch(std::vector<TurnGame> starts, Observer observer, int size, int threads,
                 int actions, double death_penalty, std::optional<std::int64_t> most_steps)
        : batch_(std::move(starts), std::move(observer),
                 {size, threads, actions, death_penalty, most_steps}),
          size_(size) {}

    void reset(Array<std::uint64_t const> const& seeds, Array<bool const> const& wanted,
               std::vector<TurnGame> const& starts, nb::tuple const& arrays) {
        Batch::Results const out = results_in(arrays);
        work([&, firsts = values_of(seeds, size_), marks = values_of(wanted, size_)] {
            batch_.reset(firsts, marks, starts, out, check_signals);
        });
    }

    void step(Array<std::int64_t const> const& actions, nb::tuple const& arrays) {
        Batch::Results const out = results_in(arrays);
        work([&, turns = values_of(actions, size_)] { batch_.step(turns, out, check_signals); });
    }

    [[nodiscard]] TurnGame const& at(std::size_t index) const {
        check_idle();
        if (index >= size_) throw std::out_of_range{"there is no such game"};
        return batch_.game(static_cast<int>(index));
    }

private:
    void check_idle() const {
        if (is_busy_) throw std::runtime_error{"another thread is using this environment"};
    }

    template <class Work>
    void work(Work const& job) {
        check_idle();
        is_busy_ = true;
        try {
            nb::gil_scoped_release const unlocked;
            job();
        } catch (...) {
            is_busy_ = false;
            throw;
        }
        is_busy_ = false;
    }

    /// The tuple holds on to them.
    [[nodiscard]] Batch::Results results_in(nb::tuple const& arrays) const {
        auto const rows = [&]<class Value>(std::size_t place, std::size_t count, Value /*type*/) {
            return values_of(nb::cast<Array<Value>>(arrays[place], false), count * size_).data();
        };
        return {bytes_of(nb::cast<Array<>>(arrays[0], false), size_ * batch_.observer().bytes()),
                rows(1, batch_.options().actions, std::int8_t{}), rows(2, 4, std::int64_t{}),
                rows(3, 6, double{}), rows(4, 3, bool{})};
    }

    Batch batch_;
    std::size_t size_;
    bool is_busy_ = false; ///< It changes only under the GIL.
};

/// The fields that `info` gains at the end of a game.
nb::dict end_info(TurnGame const& game) {
    nb::dict info;
    std::optional<Ending> const ending = game.ending();
    if (!ending) return info;
    GameRun const& run = game.run();
    info["seed"] = run.setup().seed;
    info["end"] = name_of(*ending);
    info["hash"] = hash_of(run.state());
    if (run.setup().dive() != nullptr) info["stars"] = run.stars().count();
    return info;
}

nb::dict info_of(TurnGame const& game) {
    nb::dict info = end_info(game);
    State const& state = game.state();
    info["score"] = game.score();
    info["lives"] = state.lives;
    info["level"] = state.level;
    info["tick"] = state.tick;
    return info;
}

} // namespace

void bind_environments(nb::module_& module) {
    module.attr("PLANES") = nb::tuple{nb::cast(plane_names())};
    module.attr("COMPACT") = nb::tuple{nb::cast(compact_names())};
    module.attr("VIEW") = nb::tuple{nb::cast(view_names())};
    module.attr("PICTURE_TILE") = picture_tile;

    module.def("frame_of", [](std::vector<TurnGame> const& games) {
        Frame const frame = frame_of(games);
        return std::pair{frame.width, frame.height};
    });
    module.def("write_picture",
               [](TurnGame const& game, Array<std::uint8_t, nb::shape<-1, -1, 3>> const& out) {
                   write_picture(game,
                                 {static_cast<int>(out.shape(1)) / picture_tile,
                                  static_cast<int>(out.shape(0)) / picture_tile},
                                 out.data());
               });
    module.def("action_mask", [](TurnGame const& game, int seat, int actions) {
        std::array<std::int8_t, action_count> mask{};
        write_action_mask(game, seat_index(game, seat), mask);
        return nb::bytearray{mask.data(), std::min<std::size_t>(actions, mask.size())};
    });
    module.def(
        "take_turn",
        [](TurnGame& game, nb::handle action, int actions, double death_penalty) {
            play_turn(game, action_from(action, actions));
            return take_rewards(game, death_penalty);
        },
        nb::arg("game"), nb::arg("action").none(), nb::arg("actions"), nb::arg("death_penalty"));
    module.def("info_of", info_of);

    nb::class_<Observer>{module, "Observer"}
        .def("__init__", make_observer)
        .def_prop_ro("shape",
                     [](Observer const& observer) { return nb::tuple{nb::cast(observer.shape())}; })
        .def("write",
             [](Observer const& observer, TurnGame const& game, int seat, Array<> const& out) {
                 observer.write(game, seat_index(game, seat), bytes_of(out, observer.bytes()));
             });

    nb::class_<GuardedBatch>{module, "Batch"}
        .def(nb::init<std::vector<TurnGame>, Observer, int, int, int, double,
                      std::optional<std::int64_t>>(),
             nb::arg("starts"), nb::arg("observer"), nb::arg("size"), nb::arg("threads"),
             nb::arg("actions"), nb::arg("death_penalty"), nb::arg("most_steps").none())
        .def("reset", &GuardedBatch::reset)
        .def("step", &GuardedBatch::step)
        .def("game", &GuardedBatch::at, nb::rv_policy::copy)
        .def("end_info", [](GuardedBatch const& batch, std::size_t index) {
            return end_info(batch.at(index));
        });
}

} // namespace ghostreef
