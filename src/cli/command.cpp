#include "command.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace ghostreef {
namespace {

struct Refusal {
    CLI::App const* command;
    std::string message;
    std::function<bool()> is_due;
};

struct Program {
    CLI::App app;
    std::vector<Refusal> refusals;
    std::function<ExitStatus(Folders const&)> chosen_action;
};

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

struct Command::Node {
    std::shared_ptr<Program> program;
    CLI::App* app;
};

Command::Command(std::string const& name, std::string const& purpose, std::string const& examples) {
    auto const program = std::make_shared<Program>();
    node_ = std::make_shared<Node>(Node{program, &program->app});
    CLI::App& app = program->app;
    app.name(name)->description(purpose)->footer("Examples:\n" + examples);
    app.allow_windows_style_options(false); // `/games/a.txt` is a path there too.
    app.set_version_flag("--version", name + " " GHOSTREEF_VERSION);
    app.failure_message([](CLI::App const* /*app*/, CLI::Error const& error) {
        return fmt::format("ghostreef: {}\nAdd --help to see the options.\n",
                           printable(error.what()));
    });
}

Command Command::subcommand(std::string const& name, std::string const& purpose,
                            std::string const& example) {
    node_->app->require_subcommand(1);
    CLI::App* const app = node_->app->add_subcommand(name, purpose);
    app->footer(fmt::format("Example:\n  {} {}", node_->program->app.get_name(), example));
    return Command{std::make_shared<Node>(Node{node_->program, app})};
}

void Command::flag(Argument argument, bool& target) {
    node_->app->add_flag(std::string{argument.name}, target, std::string{argument.help});
}

void Command::texts(Argument argument, std::vector<std::string>& target) {
    auto const take = [&target](std::vector<std::string> const& texts) {
        std::ranges::transform(texts, std::back_inserter(target), unshielded);
    };
    node_->app
        ->add_option_function<std::vector<std::string>>(std::string{argument.name}, take,
                                                        std::string{argument.help})
        ->type_name("")
        ->required();
}

void Command::excludes(std::string const& name, std::vector<std::string> const& others) {
    for (std::string const& other : others)
        node_->app->get_option(name)->excludes(node_->app->get_option(other));
}

void Command::needs(std::string const& name, std::string const& other) {
    node_->app->get_option(name)->needs(node_->app->get_option(other));
}

void Command::refuses(std::string message, std::function<bool()> is_broken) {
    node_->program->refusals.push_back({node_->app, std::move(message), std::move(is_broken)});
}

bool Command::has_subcommand(std::string const& name) const {
    return !node_->app->get_subcommands([&](CLI::App const* app) { return app->check_name(name); })
                .empty();
}

ExitStatus Command::dispatch(std::vector<std::string> arguments,
                             std::function<Folders()> const& find_folders) {
    try {
        std::ranges::reverse(arguments); // CLI11 takes them from the back.
        std::ranges::for_each(arguments, shield);
        node_->app->parse(arguments);
        for (auto const& [command, message, is_due] : node_->program->refusals) {
            if (command->parsed() && is_due()) throw CLI::ValidationError{message};
        }
    } catch (CLI::ParseError const& error) {
        return node_->app->exit(error) == 0 ? ExitStatus::done : ExitStatus::bad_usage;
    }
    return node_->program->chosen_action(find_folders());
}

std::string Command::joined(std::span<std::string_view const> names) {
    return fmt::to_string(fmt::join(names, "|"));
}

void Command::set_action(std::function<ExitStatus(Folders const&)> action) {
    node_->app->callback([program = node_->program.get(), action = std::move(action)] {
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
    node_->app->add_option_function<std::string>(name, take, std::string{argument.help})
        ->type_name(std::string{argument.placeholder})
        ->required(argument.required)
        ->trigger_on_parse(argument.repeats);
}

} // namespace ghostreef
