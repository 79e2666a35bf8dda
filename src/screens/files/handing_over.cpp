#include "files/handing_over.hpp"

namespace ghostreef {

std::string hand_over(Path const& file, Host const& host) {
    if (!host.download) return shown(file);
    host.download(file);
    // It would only fill the browser's storage.
    std::error_code does_no_harm;
    std::filesystem::remove(file, does_no_harm);
    return tr("{} is among your downloads.", shown(file.filename()));
}

std::string shown_place(Path const& file, Host const& host) {
    return shown(host.download ? file.filename() : file);
}

std::string fate_of_deleted(Path const& file, Host const& host) {
    std::string const name = shown(file.filename());
    return host.download ? tr("A copy of {} stays in the zip of all your files.", name)
                         : tr("{} moves to the folder “deleted”, beside your scores.", name);
}

MenuItem picking_item(Host const& host) {
    return {tr("Open a file…"), staying(host.pick_file)};
}

MapListScreen::Entry picking_entry() {
    return {.name = tr("Open a file…"),
            .detail = tr("From this device"),
            .about = tr("A map, or a zip of maps. It is added to yours."),
            .has_actions = false};
}

} // namespace ghostreef
