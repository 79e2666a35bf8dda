#include "ghostreef/store/packs/pack.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_files.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "io/disk.hpp"
#include "io/file_names.hpp"
#include "packs/unused_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace ghostreef {
namespace {

PackProblem error_in(std::string_view file, Place place, std::string message) {
    return {std::string{file}, {Severity::error, place, std::move(message)}};
}

void add_problems(std::vector<PackProblem>& all, std::string_view file,
                  std::vector<Problem> const& problems) {
    for (Problem const& problem : problems) all.push_back({std::string{file}, problem});
}

std::string in_window(PackProblem const& found) {
    auto const& [file, problem] = found;
    if (!file.empty()) return describe_in_window(problem, file);
    std::string const message = printable(problem.message);
    return problem.severity == Severity::error ? tr("This pack cannot be played: {}", message)
                                               : message;
}

/// Those of one severity, each in words that suit a window.
std::vector<std::string> all_in_window(std::vector<PackProblem> const& problems,
                                       Severity severity) {
    std::vector<std::string> messages;
    for (PackProblem const& found : problems) {
        if (found.problem.severity == severity) messages.push_back(in_window(found));
    }
    return messages;
}

std::string first_error_of(std::vector<PackProblem> const& problems) {
    for (PackProblem const& found : problems) {
        if (found.problem.severity == Severity::error) return in_window(found);
    }
    return "";
}

std::string stem_of(std::string const& name) {
    return shown(path_from_utf8(name).stem());
}

std::string name_by_path(Path const& pack) {
    std::error_code error;
    Path path = std::filesystem::absolute(pack, error).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    return composed(shown(is_folder(path) ? path.filename() : path.stem()));
}

CheckedManifest manifest_in(PackFiles const& files) {
    return files.contains(manifest_name) ? read_manifest(files.read(manifest_name))
                                         : CheckedManifest{};
}

void warn_of_par(PackDive& dive, Place place) {
    if (!dive.terms) return;
    std::optional<Problem> warning = check_par(dive.maze, *dive.terms);
    if (!warning) return;
    warning->place = place;
    dive.problems.push_back({std::string{manifest_name}, *std::move(warning)});
}

/// Makes dives of the entries of one pack.
class DiveLoader {
public:
    DiveLoader(PackFiles const& files, Folders const& folders, int seed)
        : files_(files), folders_(folders), seed_(seed) {}

    /// There is no `table` for a map that `pack.toml` does not list.
    PackDive load(DiveEntry const& entry, CheckedManifest::Table const* table, DiveTerms terms) {
        PackDive dive{entry};
        dive.maze.map.name = entry.map.empty() ? tr("Dive {}", terms.number) : stem_of(entry.map);
        if (table != nullptr) add_problems(dive.problems, manifest_name, table->problems);
        std::optional<RuleSet> const rules =
            rules_for(dive, table != nullptr ? table->rules : Place{});
        if (rules) dive.terms = {*rules, entry.level.value_or(1), entry.lives, entry.par_seconds};
        try {
            if (!entry.map.empty()) load_maze(dive, table == nullptr);
        } catch (UserError const& error) {
            dive.problems.push_back(table != nullptr
                                        ? error_in(manifest_name, table->map, error.what())
                                        : error_in(entry.map, {}, error.what()));
        }
        if (!rules || !dive.error().empty()) return dive;

        if (table != nullptr) warn_of_par(dive, table->par);
        terms.lives = entry.lives.value_or(rules->values->lives);
        terms.par_seconds = entry.par_seconds;
        terms.was = entry.was;
        dive.setup = {dive_mode(dive.maze.map, std::move(terms)), *rules, entry.level.value_or(1),
                      static_cast<std::uint64_t>(entry.seed.value_or(seed_))};
        if (std::string const echo = echo_file_of(dive_id(*dive.setup));
            bytes_read_ <= most_pack_bytes && files_.contains(echo))
            dive.echo = files_.read_if_possible(echo);
        bytes_read_ += dive.echo.size();
        return dive;
    }

private:
    /// A file counts each time that it is read, or a small pack could name a large one for ever.
    std::string read(std::string const& name) {
        if (bytes_read_ > most_pack_bytes) {
            throw UserError{
                tr("the dives before this one reach the limit of {} MiB", most_pack_bytes >> 20U)};
        }
        std::string bytes = files_.read(name);
        bytes_read_ += bytes.size();
        return bytes;
    }

    /// A shipped set's word, or the file's name as the pack spells it.
    [[nodiscard]] std::string rules_meant_by(std::string const& name) const {
        std::string word = name.empty() ? std::string{default_rules} : ascii_lowercase(name);
        if (std::ranges::count(shipped_rules, word) > 0) return word;
        bool const is_bare =
            !files_.contains(name) && name.find_first_of("./\\") == std::string::npos;
        std::string const file = is_bare ? name + ".toml" : name;
        if (is_bare && !files_.contains(file)) {
            throw UserError{tr("there are no rules '{}'; give six, gentle, abyss, shoal or a rules "
                               "file in the pack",
                               name)};
        }
        return files_.name_of(file);
    }

    /// Beside the rules, or else from the top of the pack.
    [[nodiscard]] std::string const& picture_meant_by(std::string const& picture,
                                                      std::string const& rules_name) const {
        std::string const beside = rules_name.substr(0, rules_name.rfind('/') + 1) + picture;
        return files_.name_of(files_.contains(beside) ? beside : picture);
    }

    RuleSet read_rules_named(std::string const& rules_name) {
        if (std::ranges::count(shipped_rules, rules_name) > 0)
            return load_rules(rules_name, folders_);
        return parse_rules(read(rules_name), path_from_utf8(rules_name),
                           [&](std::string const& picture) {
                               std::string png = read(picture_meant_by(picture, rules_name));
                               // A file of a few bytes may take this much once it is decoded.
                               bytes_read_ += 4 * max_picture_side * max_picture_side;
                               return png;
                           });
    }

    std::optional<RuleSet> rules_for(PackDive& dive, Place place) {
        try {
            std::string const& name = dive.rules_name = rules_meant_by(dive.entry.rules);
            if (!rules_.contains(name)) rules_.emplace(name, read_rules_named(name));
            RuleSet const& rules = rules_.at(name);
            for (Character const& ghost : rules.values->cast) {
                if (ghost.picture)
                    dive.pictures.push_back(picture_meant_by(ghost.picture->file, name));
            }
            if (rules.warning) dive.problems.push_back({name, *rules.warning});
            return rules;
        } catch (BadRules const& bad) {
            dive.problems.push_back({shown(bad.file), bad.problem});
        } catch (UserError const& error) {
            dive.problems.push_back(error_in(manifest_name, place, error.what()));
        }
        return std::nullopt;
    }

    void load_maze(PackDive& dive, bool is_unlisted) {
        std::string const& name = files_.name_of(dive.entry.map);
        dive.file = files_.file_on_disk(name);
        CheckedMap checked =
            read_map(read(name), stem_of(name),
                     dive.terms ? dive.terms->rules.values->ghost_ids() : CastIds{});
        if (auto doubt = dive.terms ? check_winnable(checked, *dive.terms) : std::nullopt)
            checked.problems.push_back(*std::move(doubt));
        if (is_unlisted && !files_.has_utf8_name(name) && checked.maze.map.name == stem_of(name)) {
            checked.problems.push_back({Severity::warning,
                                        {},
                                        tr("this file's name is not UTF-8, so the dive's may show "
                                           "wrongly; give the map a 'name' line")});
        }
        add_problems(dive.problems, name, checked.problems);
        if (checked.ok() && checked.maze.is_puzzle) {
            dive.problems.push_back(
                error_in(name, {}, tr("it has an exit 'E', so it is a puzzle and no dive")));
        }
        if (checked.maze.map.name.empty()) checked.maze.map.name = stem_of(name);
        dive.maze = std::move(checked.maze);
    }

    PackFiles const& files_;
    Folders const& folders_;
    int seed_;
    std::map<std::string, RuleSet> rules_;
    std::size_t bytes_read_ = 0;
};

std::vector<DiveEntry> entries_for_all_maps(PackFiles const& files) {
    std::vector<DiveEntry> entries;
    for (std::string const& name : files.maps()) entries.push_back({name});

    if (std::ssize(entries) > most_dives)
        throw UserError{tr("it has more than the limit of {} dives", most_dives)};
    return entries;
}

void fill_pack(Pack& pack, Folders const& folders) {
    PackFiles const files{pack.path};
    auto const [values, tables, problems, tells_dives] = manifest_in(files);
    if (!values.name.empty()) pack.name = values.name;
    pack.author = values.author;
    pack.ending = values.ending;
    add_problems(pack.problems, manifest_name, problems);
    if (!tells_dives) return;
    refuse_misnamed_manifest(files);
    for (std::string& message : unused_files_in(files, values))
        pack.problems.push_back({"", {Severity::warning, {}, std::move(message)}});

    pack.is_empty = tables.empty() && files.maps().empty();
    if (pack.is_empty) throw UserError{tr("it holds no map; a map's name ends in .txt")};

    DiveLoader loader{files, folders, values.seed.value_or(1)};
    for (DiveEntry const& entry : tables.empty() ? entries_for_all_maps(files) : values.dives) {
        int const index = static_cast<int>(pack.dives.size());
        pack.dives.push_back(loader.load(entry, tables.empty() ? nullptr : &tables[index],
                                         {.pack = pack.name, .number = index + 1}));
    }
    if (std::optional<std::string> message = unused_run_in(files, pack))
        pack.problems.push_back({"", {Severity::warning, {}, *std::move(message)}});
}

} // namespace

std::string PackDive::error() const {
    return first_error_of(problems);
}

std::string Pack::error() const {
    return first_error_of(problems);
}

PackManifest Pack::manifest() const {
    PackManifest values{name, author, ending};
    for (PackDive const& dive : dives) values.dives.push_back(dive.entry);
    return values;
}

std::string echo_file_of(std::string_view signature) {
    return fmt::format("{}/{}{}", echoes_folder, signature, bottle_ending);
}

Pack load_pack(Path const& path, Folders const& folders) {
    Pack pack{path, name_by_path(path)};
    try {
        fill_pack(pack, folders);
    } catch (UserError const& error) {
        pack.problems.push_back(error_in("", {}, error.what()));
    }
    return pack;
}

std::string pack_name(Path const& path) {
    try {
        std::string const own = manifest_in(PackFiles{path}).values.name;
        return own.empty() ? name_by_path(path) : own;
    } catch (UserError const&) {
        return name_by_path(path);
    }
}

std::string shown_in_pack(Path const& pack, std::string const& file) {
    return file.empty() ? shown(pack) : shown(pack / path_from_utf8(file));
}

std::string describe_problems(std::vector<PackProblem> const& problems, Path const& pack) {
    std::string text;
    for (auto const& [file, problem] : problems) {
        if (!text.empty()) text += '\n';
        if (!file.empty()) {
            text += describe(problem, shown_in_pack(pack, file));
        } else if (problem.severity == Severity::error) {
            text += tr("{}: error: {}", shown(pack), printable(problem.message));
        } else {
            text += tr("{}: warning: {}", shown(pack), printable(problem.message));
        }
    }
    return text;
}

FileError pack_error(std::vector<PackProblem> const& problems, Path const& pack) {
    std::vector<std::string> const errors = all_in_window(problems, Severity::error);
    return {describe_problems(problems, pack), fmt::to_string(fmt::join(errors, "\n"))};
}

std::vector<std::string> warnings_in(std::vector<PackProblem> const& problems) {
    return all_in_window(problems, Severity::warning);
}

} // namespace ghostreef
