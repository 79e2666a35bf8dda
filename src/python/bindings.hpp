#pragma once

#include "ghostreef/lab/turn_game.hpp"

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

namespace ghostreef {

namespace nb = nanobind;

// `ghostreef_gym/_core.pyi` says what each of these adds to the module.

void bind_game(nb::module_& module);
void bind_loading(nb::module_& module);
void bind_environments(nb::module_& module);

/// A `Poll` that lets Ctrl+C end a long call, with or without the GIL.
void check_signals();

/// Throws a `ValueError` unless it is an integer from 0 to below `count`.
TurnAction action_from(nb::handle value, int count);

/// Throws a `UserError` if the game is over.
void play_turn(TurnGame& game, TurnAction action);

inline std::string_view text_of(nb::bytes const& bytes) {
    return {bytes.c_str(), bytes.size()};
}

} // namespace ghostreef
