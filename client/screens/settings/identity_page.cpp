#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "client/play/person_file.hpp"
#include "client/screens/settings/settings_page.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "common/net/identity.hpp"
#include "common/os/files.hpp"

namespace bankshot {
namespace {

// Where a code is good. With no key, that is everywhere.
struct CodeScope {
    std::string label;
    std::string server_key;
};

// The narrow codes come first, so that the one that is copied without thinking is the one that is safe.
std::vector<CodeScope> code_scopes(Frame& frame) {
    const std::filesystem::path& folder = frame.storage.data_folder;
    const auto& own_server = frame.services.only_server;
    std::vector<CodeScope> scopes;
    for (const Address& address : own_server ? std::vector{*own_server} : frame.settings.recent_servers) {
        const std::string key =
            address.server_key.empty() ? known_server_key(folder, address) : address.server_key;
        const std::string label = frame.settings.streamer ? fmt::format("Recent server {}", scopes.size() + 1)
                                                          : fmt::format("{}:{}", address.host, address.port);
        if (!key.empty()) scopes.push_back({label, key});
    }
    if (is_web_page(frame.services)) return scopes;
    try {
        if (const auto file = folder / "identity.key"; !folder.empty() && !is_missing(file))
            scopes.push_back(
                {"The rink that you host", fingerprint(Identity::load_or_create(file).public_key())});
    } catch (const std::runtime_error& error) {
        frame.ui.notify(error.what());
    }
    scopes.push_back({"Every server", {}});
    return scopes;
}

class IdentityForm {
public:
    void operator()(Frame& frame) {
        Ui& ui = frame.ui;
        if (frame.screens.just_opened()) scopes_ = code_scopes(frame);
        Box page = ui.page("Shirt and identity", 880, page_height(6));
        const Box buttons = footer(page);
        number_.show(frame, next_row(page).cut_left(280), frame.settings.numbers[0], "Shirt number");
        if (scopes_.empty()) {
            note(ui, page, "Once you have joined this page's server, your code for it is here.");
        } else {
            show_own_code(frame, page);
            Box row = next_row(page);
            const Box use = beside(ui, page, row, 208);
            bool entered = text_row(
                frame, row, {"Other code", "From your other device", max_code_bytes, frame.settings.streamer},
                typed_);
            entered |= ui.button(use, "Use this code");
            if (entered) ask_to_use_code(frame);
        }
        if (ui.back_button(buttons)) frame.screens.close_top();
        ui.fit_page(page);
    }

private:
    [[nodiscard]] std::string advice(const Frame& frame) const {
        if (scopes_[chosen_].server_key.empty())
            return "This code is you on every server. Enter it only in the desktop game, and never in a web "
                   "page, whose host could read it.";
        if (!is_web_page(frame.services))
            return "This code is you on that server, and on no other. Enter it in that server's page, or on "
                   "another computer, to be the same person there.";
        return "This code is you on this server, and on no other. Enter it on another device to be the same "
               "person there. " +
               std::string{long_code_advice};
    }

    [[nodiscard]] std::string own_code(const Frame& frame) const {
        const PersonKey person = load_person(frame.storage.data_folder);
        const std::string& server_key = scopes_[chosen_].server_key;
        return server_key.empty() ? person.code() : person.code_for(server_key).code();
    }

    void show_own_code(Frame& frame, Box& page) {
        Ui& ui = frame.ui;
        const int step =
            scopes_.size() > 1 ? ui.stepper(next_row(page), "Code for", scopes_[chosen_].label) : 0;
        if (step != 0) {
            chosen_ = (chosen_ + (step > 0 ? 1 : scopes_.size() - 1)) % scopes_.size();
            shown_.clear();
        }
        note(ui, page, advice(frame) + " Whoever has your code can pass for you.");

        Box row = next_row(page);
        const Box copy = row.cut_right(90, theme::gap);
        const Box reveal = row.cut_right(90, theme::gap);
        ui.text(row, "Your code", {.color = theme::soft_text});
        try {
            if (!frame.settings.streamer && ui.button(reveal, shown_.empty() ? "Show" : "Hide"))
                shown_ = shown_.empty() ? own_code(frame) : "";
            if (ui.button(copy, "Copy") && ui.clipboard().write(own_code(frame)))
                ui.notify("Copied. Send it to nobody but yourself.");
        } catch (const std::runtime_error& error) {
            ui.notify(error.what());
        }
        // Seven groups to a line, each with the dash after it.
        constexpr std::size_t line_bytes = 35;
        for (std::size_t at = 0; at < shown_.size(); at += line_bytes)
            ui.text(page.cut_top(30, theme::gap), shown_.substr(at, line_bytes - 1),
                    {Face::Strong, theme::text});
    }

    void ask_to_use_code(Frame& frame) {
        using Store = std::function<void(const std::filesystem::path&)>;
        const auto ask = [&](const std::string& who, const Store& store) {
            ask_to_confirm(
                frame, "Become that person?",
                "From the next room that you join, " + who +
                    " this device for whoever has that code. Results from its present identity stay behind, "
                    "so copy its code first if you want them.",
                "Use the code", [this, store](Frame& later) {
                    try {
                        store(later.storage.data_folder);
                        shown_.clear();
                        typed_.clear();
                        later.ui.notify("This device now has that identity.");
                    } catch (const std::runtime_error& error) {
                        later.ui.notify(error.what());
                    }
                });
        };
        std::vector<std::string> server_keys;
        for (const CodeScope& scope : scopes_) server_keys.push_back(scope.server_key);
        try {
            if (PersonKey::looks_like_code(typed_) && !is_web_page(frame.services)) {
                ask("servers take", [key = PersonKey::from_code(typed_)](const auto& folder) {
                    replace_person(folder, key);
                });
            } else {
                ask("that one server takes", [code = read_typed_code(typed_, server_keys)](
                                                 const auto& folder) { adopt_code(folder, code); });
            }
        } catch (const std::invalid_argument& error) {
            frame.ui.notify(error.what());
        }
    }

    NumberRow number_;
    std::vector<CodeScope> scopes_;
    std::size_t chosen_ = 0;
    std::string shown_;
    std::string typed_;
};

}  // namespace

Page identity_page() {
    return IdentityForm{};
}

}  // namespace bankshot
