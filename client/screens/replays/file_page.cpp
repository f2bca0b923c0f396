#include "client/screens/replays/file_page.hpp"

#include <stdexcept>
#include <utility>

#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "common/replay/folder.hpp"

namespace bankshot {
namespace {

constexpr std::size_t max_title_bytes = 120;

}  // namespace

ReplayFilePage::ReplayFilePage(std::filesystem::path file)
    : file_{std::move(file)}, title_{own_title(file_)} {}

void ReplayFilePage::show(Frame& frame) {
    Ui& ui = frame.ui;
    Box page = ui.page("This replay", 680, page_height(frame.services.export_file ? 2 : 1));
    const Box buttons = footer(page);
    bool save =
        text_row(frame, next_row(page), {"Name", "A replay with a name is kept", max_title_bytes}, title_);
    if (frame.services.export_file && ui.button(next_row(page), "Download the file"))
        frame.services.export_file(file_);
    save |= ui.button(buttons.column(2, 3, theme::gap), "Save", Emphasis::Primary);
    if (save) rename(frame);
    if (ui.button(buttons.column(1, 3, theme::gap), "Delete")) ask_to_delete(frame);
    if (ui.back_button(buttons.column(0, 3, theme::gap), "Cancel")) frame.screens.close(*this);
}

void ReplayFilePage::rename(Frame& frame) {
    try {
        if (title_ != own_title(file_)) set_own_title(file_, pasted_line(title_, title_.size()));
        frame.screens.close(*this);
    } catch (const std::runtime_error& error) {
        frame.ui.notify(error.what());
    }
}

void ReplayFilePage::ask_to_delete(Frame& frame) {
    frame.screens.open<QuestionPage>(
        "Delete this replay?", "It cannot be brought back.", "Delete it", [this](Frame& later) {
            std::error_code error;
            std::filesystem::remove(file_, error);
            if (error) later.ui.notify("Could not delete the replay: " + error.message() + ".");
            later.screens.close(*this);
        });
}

}  // namespace bankshot
