#include "ghostreef/store/rules/rules_file.hpp"
#include "store/night_watch.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace ghostreef {
namespace {

/// A PNG becomes the picture of sound rules, and anything else is rules with a sound picture.
void try_rules(std::string const& bytes) {
    static std::string const sound_rules = contents_of(night_watch("guard.toml"));
    static std::string const sound_png = contents_of(night_watch("guard.png"));
    bool const is_png = bytes.starts_with("\x89PNG");
    auto const pictures = [&](std::string const& /*name*/) { return is_png ? bytes : sound_png; };
    RuleSet rules;
    try {
        rules = parse_rules(is_png ? sound_rules : bytes, "input", pictures);
    } catch (BadRules const&) {
        return;
    }
    // This text is what a replay carries.
    if (parse_rules(rules.text, "copy", pictures).fingerprint != rules.fingerprint) std::abort();
}

} // namespace
} // namespace ghostreef

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(std::uint8_t const* data, std::size_t size) {
    ghostreef::try_rules({reinterpret_cast<char const*>(data), size});
    return 0;
}
