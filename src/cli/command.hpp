#pragma once

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/store/io/folders.hpp"

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace CLI {
class App;
}

namespace ghostreef {

enum class ExitStatus : std::uint8_t { done = 0, bad_input = 1, bad_usage = 2 };

/// An option such as `--level`, or a positional argument such as `MAP`.
struct Argument {
    std::string_view name;
    std::string_view help;
    std::string_view placeholder{};
    bool required = false;
    bool repeats = false;
};

constexpr Argument required(Argument argument) {
    argument.required = true;
    return argument;
}

inline constexpr Argument map_argument{"MAP", "A map file, or the name of a known map"};
inline constexpr Argument rules_argument{
    "--rules", "six (default), gentle, abyss, shoal, or a rules file", "R"};

/// The program or one of its commands. It lets each command declare its arguments in its own file
/// without including CLI11, which adds many seconds to a file's build.
class Command {
public:
    /// `name` is what the program was called by.
    Command(std::string const& name, std::string const& purpose, std::string const& examples);

    Command subcommand(std::string const& name, std::string const& purpose,
                       std::string const& example);

    /// Sets what the command does, and returns the options that its arguments are to fill in.
    /// `run` throws a `UserError` for bad input.
    template <class Options>
    Options& runs(ExitStatus (*run)(Options const&, Folders const&)) {
        auto const options = std::make_shared<Options>();
        set_action([run, options](Folders const& folders) { return run(*options, folders); });
        return *options;
    }

    void flag(Argument argument, bool& target);

    /// One or more positional arguments.
    void texts(Argument argument, std::vector<std::string>& target);

    /// `parse` returns an optional value, which is empty if the text is not what is `expected`.
    template <class Target, class Parse>
    void value(Argument argument, Target& target, Parse const& parse, std::string const& expected) {
        add(argument, expected,
            [&target, parse = std::decay_t<Parse>{parse}](std::string const& text) {
                auto const parsed = parse(text);
                if (!parsed) return false;
                auto const& chosen = *parsed;
                target = chosen;
                return true;
            });
    }

    /// The same for an option that may be given again and again.
    template <class Value, class Parse>
    void values(Argument argument, std::vector<Value>& target, Parse parse,
                std::string const& expected) {
        argument.repeats = true;
        add(argument, expected, [&target, parse](std::string const& text) {
            std::optional<Value> parsed = parse(text);
            if (!parsed) return false;
            target.push_back(*std::move(parsed));
            return true;
        });
    }

    template <class Target>
    void text(Argument argument, Target& target) {
        value(
            argument, target, [](std::string const& text) { return std::optional{text}; }, "text");
    }

    /// Always decimal: CLI11 itself would read 010 as eight, and -1 as a huge seed.
    template <class Number, class Target>
    void number(Argument argument, Target& target, Number least,
                Number most = std::numeric_limits<Number>::max()) {
        auto const parse = [=](std::string const& text) {
            std::optional<Number> const number = parse_number<Number>(text);
            return number && *number >= least && *number <= most ? number : std::nullopt;
        };
        argument.placeholder = "N";
        value(argument, target, parse,
              "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }

    template <class Target>
    void seconds(Argument argument, Target& target, double least) {
        argument.placeholder = "S";
        auto const parse = [least](std::string const& text) -> std::optional<Target> {
            std::optional<double> const number = parse_seconds(text, least);
            if (!number) return std::nullopt;
            double const count = *number;
            return std::optional<Target>{std::in_place, count};
        };
        value(argument, target, parse, range_of_seconds(least));
    }

    template <class Enum, class Target>
    void choice(Argument argument, Target& target, std::span<std::string_view const> names) {
        auto const parse = [names](std::string const& text) {
            return from_name<Enum>(ascii_lowercase(text), names);
        };
        std::string const alternatives = joined(names);
        argument.placeholder = alternatives;
        value(argument, target, parse, "one of " + alternatives);
    }

    // Rules between arguments that have been declared. To break one is bad usage.
    void excludes(std::string const& name, std::vector<std::string> const& others);
    void needs(std::string const& name, std::string const& other);
    void refuses(std::string message, std::function<bool()> is_broken);

    [[nodiscard]] bool has_subcommand(std::string const& name) const;

    /// Parses the arguments, and runs the command that they name.
    ExitStatus dispatch(std::vector<std::string> arguments,
                        std::function<Folders()> const& find_folders);

private:
    struct Program;

    static std::string joined(std::span<std::string_view const> names);
    static std::optional<double> parse_seconds(std::string const& text, double least);
    static std::string range_of_seconds(double least);
    void set_action(std::function<ExitStatus(Folders const&)> action);
    void add(Argument argument, std::string const& expected,
             std::function<bool(std::string const&)> store);

    std::shared_ptr<Program> program_; ///< Shared by all commands.
    CLI::App* app_;
};

} // namespace ghostreef
