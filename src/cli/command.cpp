#include "command.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <sstream>

namespace ghostreef {
namespace {

constexpr int most_seconds = 1'000'000;

// CLI11 splits an argument such as `[a,b]`, which is a good name for a file. So one that ends in a
// bracket is given an ending that no real argument can have.
void shield(std::string& argument) {
    if (argument.ends_with(']')) argument += '\0';
}

std::string unshielded(std::string argument) {
    if (argument.ends_with('\0')) argument.pop_back();
    return argument;
}

} // namespace

struct Command::Program {
    struct Refusal {
        CLI::App const* command;
        std::string message;
        std::function<bool()> is_due;
    };

    CLI::App app;
    std::vector<Refusal> refusals;
    std::function<ExitStatus(Folders const&)> chosen_action;
};

Command::Command(std::string const& name, std::string const& purpose, std::string const& examples)
    : program_(std::make_shared<Program>()), app_(&program_->app) {
    app_->name(name)->description(purpose)->footer("Examples:\n" + examples);
    app_->allow_windows_style_options(false); // `/games/a.txt` is a path there too.
    app_->set_version_flag("--version", name + " " GHOSTREEF_VERSION);
    app_->failure_message([](CLI::App const* /*app*/, CLI::Error const& error) {
        return fmt::format("ghostreef: {}\nAdd --help to see the options.\n",
                           printable(error.what()));
    });
}

Command Command::subcommand(std::string const& name, std::string const& purpose,
                            std::string const& example) {
    app_->require_subcommand(1);
    Command child = *this;
    child.app_ = app_->add_subcommand(name, purpose);
    child.app_->footer(fmt::format("Example:\n  {} {}", program_->app.get_name(), example));
    return child;
}

void Command::flag(Argument argument, bool& target) {
    app_->add_flag(std::string{argument.name}, target, std::string{argument.help});
}

void Command::texts(Argument argument, std::vector<std::string>& target) {
    auto const take = [&target](std::vector<std::string> const& texts) {
        std::ranges::transform(texts, std::back_inserter(target), unshielded);
    };
    app_->add_option_function<std::vector<std::string>>(std::string{argument.name}, take,
                                                        std::string{argument.help})
        ->type_name("")
        ->required();
}

void Command::excludes(std::string const& name, std::vector<std::string> const& others) {
    for (std::string const& other : others)
        app_->get_option(name)->excludes(app_->get_option(other));
}

void Command::needs(std::string const& name, std::string const& other) {
    app_->get_option(name)->needs(app_->get_option(other));
}

void Command::refuses(std::string message, std::function<bool()> is_broken) {
    program_->refusals.push_back({app_, std::move(message), std::move(is_broken)});
}

bool Command::has_subcommand(std::string const& name) const {
    return !app_->get_subcommands([&](CLI::App const* app) { return app->check_name(name); })
                .empty();
}

ExitStatus Command::dispatch(std::vector<std::string> arguments,
                             std::function<Folders()> const& find_folders) {
    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        std::ranges::for_each(arguments, shield);
        app_->parse(arguments);
        for (auto const& [command, message, is_due] : program_->refusals) {
            if (command->parsed() && is_due()) throw CLI::ValidationError{message};
        }
    } catch (CLI::ParseError const& error) {
        return app_->exit(error) == 0 ? ExitStatus::done : ExitStatus::bad_usage;
    }
    return program_->chosen_action(find_folders());
}

std::string Command::joined(std::span<std::string_view const> names) {
    return fmt::to_string(fmt::join(names, "|"));
}

std::optional<double> Command::parse_seconds(std::string const& text, double least) {
    std::istringstream number{text}; // libc++ has no from_chars for a double.
    double seconds = 0;
    bool const is_whole = number >> seconds && number.eof();
    return is_whole && seconds >= least && seconds <= most_seconds ? std::optional{seconds}
                                                                   : std::nullopt;
}

std::string Command::range_of_seconds(double least) {
    return fmt::format("a number from {} to {}", least, most_seconds);
}

void Command::set_action(std::function<ExitStatus(Folders const&)> action) {
    app_->callback([program = program_.get(), action = std::move(action)] {
        program->chosen_action = action;
    });
}

void Command::add(Argument argument, std::string const& expected,
                  std::function<bool(std::string const&)> store) {
    std::string const name{argument.name};
    auto const take = [name, expected, store = std::move(store)](std::string const& given) {
        std::string const text = unshielded(given);
        if (!store(text))
            throw CLI::ValidationError{name, fmt::format("'{}' is not {}", text, expected)};
    };
    app_->add_option_function<std::string>(name, take, std::string{argument.help})
        ->type_name(std::string{argument.placeholder})
        ->required(argument.required)
        ->trigger_on_parse(argument.repeats);
}

} // namespace ghostreef
