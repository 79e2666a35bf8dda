#include "ghostreef/store/replays/inputs_file.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace ghostreef {
namespace {

/// A script is refused with its place, or means the same when it is written out plainly.
void try_script(std::string const& bytes) {
    std::vector<KeyStroke> strokes;
    try {
        strokes = parse_inputs(bytes, "input", Seating::hunt);
    } catch (UserError const& error) {
        if (!std::string_view{error.what()}.starts_with("input:")) std::abort();
        return;
    }
    std::string plain;
    for (KeyStroke const& stroke : strokes) {
        plain += std::to_string(stroke.tick) + (stroke.press ? " press " : " release ");
        plain += stroke.direction ? name_of(*stroke.direction) : "swap";
        plain += stroke.seat == 0 ? "\n" : " 2\n";
    }
    if (parse_inputs(plain, "copy", Seating::hunt) != strokes) std::abort();
}

} // namespace
} // namespace ghostreef

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(std::uint8_t const* data, std::size_t size) {
    ghostreef::try_script({reinterpret_cast<char const*>(data), size});
    return 0;
}
