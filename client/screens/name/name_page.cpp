#include <utility>

#include "client/screens/pages.hpp"
#include "client/ui/message_page.hpp"
#include "client/ui/rows.hpp"
#include "common/wire/text.hpp"

namespace bankshot {

Page name_page(std::function<void()> go_on) {
    return [go_on = std::move(go_on), typed = std::string{}](Frame& frame) mutable {
        const auto field = [&](const Box& row) { return name_row(frame, row, typed); };
        if (!show_one_field(frame, "What is your name?", "The others see it. You can change it in Settings.",
                            "Continue", field))
            return;

        // Someone who would rather not say keeps the default.
        const std::string name = clean_text(typed, name_limit).value_or("");
        if (!name.empty()) frame.settings.names[0] = name;
        frame.settings.name_asked = true;
        go_on();
    };
}

}  // namespace bankshot
