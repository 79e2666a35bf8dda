#pragma once

#include "context.hpp"
#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/packs/pack_document.hpp"

namespace ghostreef {

/// What the pack editor offers for each kind of row.
class PackMenus {
public:
    /// `follow` is told the index of a dive that has moved or is new.
    PackMenus(PackDocument& document, Context& context, std::function<void(int)> follow)
        : document_(document), context_(context), follow_(std::move(follow)) {}

    std::vector<MenuItem> for_pack();
    std::vector<MenuItem> for_dive(int index);
    std::vector<MenuItem> for_adding();

private:
    using Edit = std::function<void(DiveEntry&)>;

    /// Finds the dive anew on each call, since the file may change while a dialog is open.
    std::function<int()> tracking(int index);
    void change_dive(int index, Edit const& edit);

    [[nodiscard]] int dive_count() const { return static_cast<int>(document_.pack().dives.size()); }

    MenuItem pack_text_item(std::string const& label, std::string const& help, int longest,
                            std::string PackManifest::* value);
    MenuItem zone_item(int index);
    MenuItem place_item(int index);
    MenuItem rules_item(int index);
    MenuItem count_item(MenuItem item, int index, std::optional<int> DiveEntry::* count, int now,
                        int most);
    MenuItem par_item(int index);
    Next set_par_by_pilot(int index);
    Next edit_map(int index);
    Next ask_to_remove(int index);

    /// With the maker's best run in each dive, unless it has a quicker one already.
    [[nodiscard]] Pack pack_with_runs() const;
    Next export_zip();
    Next write_zip(Path const& zip);

    PackDocument& document_;
    Context& context_;
    std::function<void(int)> follow_;
};

} // namespace ghostreef
