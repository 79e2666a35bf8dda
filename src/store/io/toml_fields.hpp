#pragma once

#include "ghostreef/maze/checks/problem.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

/// Thrown for bad TOML, and for a value that is missing or not as asked.
struct FieldError {
    Place place;
    std::string message;
};

/// A value in a TOML document, read with checks. It keeps toml++ out of every other file.
class Field {
public:
    /// The document's top table.
    static Field parse(std::string_view text);

    /// Gives the top table all that `base` has and it lacks. Tables are filled in likewise, and so
    /// are the rows of a list that have the same `id`; a new row comes after those of `base`. Call
    /// it before any other value is looked at. A fault in an inherited value is placed at the
    /// nearest table that the document has itself, or else at the key that asked.
    void inherit(Field const& base, std::string_view key_that_asked);

    /// The whole document, without its comments.
    [[nodiscard]] std::string as_toml() const;

    [[nodiscard]] Field operator[](std::string_view key) const;

    /// For a key that may be left out.
    [[nodiscard]] std::optional<Field> find(std::string_view key) const;

    /// Refuses a key of this table that is a slip for `key`.
    void refuse_slip_for(std::string_view key) const;

    /// Names keys of this table that will be read, so that none is taken for another one misspelt.
    void expect_keys(std::span<std::string_view const> keys) const;

    [[nodiscard]] std::string const& name() const { return name_; }
    [[nodiscard]] Place place() const;
    [[nodiscard]] bool is_list() const;

    /// The items of a list that must have from `least` to `most` of them.
    [[nodiscard]] std::vector<Field> items(int least, int most) const;

    /// The same value, under another name in messages.
    [[nodiscard]] Field called(std::string_view name) const;

    [[nodiscard]] int integer(int least, int most) const;
    [[nodiscard]] bool boolean() const;

    /// One line of at most `longest` characters, safe to show.
    [[nodiscard]] std::string text(int longest) const;

    /// The same, but it may have several lines. Empty ones at its end are dropped.
    [[nodiscard]] std::string prose(int longest) const;

    /// A number times `scale`, rounded. The limits are for the result.
    [[nodiscard]] int scaled(int scale, int least, int most) const;

    /// The place of the value in `names`, in either case.
    [[nodiscard]] int choice(std::span<std::string_view const> names) const;

    [[noreturn]] void refuse(std::string message) const;

    /// The first few keys of this table that were never asked for.
    [[nodiscard]] std::vector<FieldError> unread_keys() const;

    /// Refuses the first key of the document that was never asked for.
    void refuse_unread_keys() const;

private:
    struct Document;
    struct Node;

    Field(std::shared_ptr<Document> document, Node const& node, std::string name);

    [[nodiscard]] std::string name_of(std::string_view key) const;

    std::shared_ptr<Document> document_;
    std::shared_ptr<Node const> node_;
    std::string name_;
};

} // namespace ghostreef
