#include <stdexcept>

#include "client/screens/replays/replays_page.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "common/replay/folder.hpp"

namespace bankshot {
namespace {

constexpr std::size_t max_title_bytes = 120;

void rename_replay(Frame& frame, const std::filesystem::path& file, const std::string& title) {
    try {
        if (title != own_title(file)) set_own_title(file, pasted_line(title, title.size()));
        frame.screens.close_top();
    } catch (const std::runtime_error& error) {
        frame.ui.notify(error.what());
    }
}

void ask_to_delete(Frame& frame, const std::filesystem::path& file) {
    const auto remove = [file, &file_page = frame.screens.top()](Frame& later) {
        std::error_code error;
        std::filesystem::remove(file, error);
        if (error) later.ui.notify("Could not delete the replay: " + error.message() + ".");
        later.screens.close(file_page);
    };
    ask_to_confirm(frame, "Delete this replay?", "It cannot be brought back.", "Delete it", remove);
}

}  // namespace

Page replay_file_page(const std::filesystem::path& file) {
    return [file, title = own_title(file)](Frame& frame) mutable {
        Ui& ui = frame.ui;
        Box page = ui.page("This replay", 680, page_height(frame.services.export_file ? 2 : 1));
        const Box buttons = footer(page);
        bool save =
            text_row(frame, next_row(page), {"Name", "A replay with a name is kept", max_title_bytes}, title);
        if (frame.services.export_file && ui.button(next_row(page), "Download the file"))
            frame.services.export_file(file);
        save |= ui.button(buttons.column(2, 3, theme::gap), "Save", Emphasis::Primary);
        if (save) rename_replay(frame, file, title);
        if (ui.button(buttons.column(1, 3, theme::gap), "Delete")) ask_to_delete(frame, file);
        if (ui.back_button(buttons.column(0, 3, theme::gap), "Cancel")) frame.screens.close_top();
    };
}

}  // namespace bankshot
