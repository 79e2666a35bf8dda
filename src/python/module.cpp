#include "bindings.hpp"

#include "ghostreef/base/errors.hpp"

namespace ghostreef {

void check_signals() {
    nb::gil_scoped_acquire const gil;
    if (PyErr_CheckSignals() != 0) throw nb::python_error{};
}

} // namespace ghostreef

NB_MODULE(_core, module) {
    using namespace ghostreef;
    nb::exception<UserError> const game_error{module, "GameError", PyExc_RuntimeError};
    game_error.attr("__module__") = "ghostreef_gym";
    // A game that a script still holds at its exit is no leak.
    nb::set_leak_warnings(false);
    bind_game(module);
    bind_loading(module);
    bind_environments(module);
}
