#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/pack_document.hpp"

namespace ghostreef {

/// What the pack editor offers for each kind of row.
class PackMenus {
public:
    /// `follow` is told the index of a dive that has moved or is new.
    PackMenus(PackDocument& document, Folders const& folders, std::function<void(int)> follow)
        : document_(document), folders_(folders), follow_(std::move(follow)) {}

    std::vector<MenuItem> for_pack();
    std::vector<MenuItem> for_dive(int index);
    std::vector<MenuItem> for_adding();

private:
    using TextOf = std::function<std::string&(PackManifest&)>;

    [[nodiscard]] int dive_count() const { return static_cast<int>(document_.pack().dives.size()); }

    MenuItem text_item(std::string const& label, std::string const& help, int longest,
                       TextOf const& text_of);
    MenuItem place_item(int index);
    MenuItem rules_item(int index);
    MenuItem count_item(MenuItem item, int index, std::optional<int> DiveEntry::* count, int now,
                        int most);
    MenuItem par_item(int index);
    Next edit_map(int index);
    Next ask_to_remove(int index);
    Next export_zip();

    PackDocument& document_;
    Folders const& folders_;
    std::function<void(int)> follow_;
};

} // namespace ghostreef
