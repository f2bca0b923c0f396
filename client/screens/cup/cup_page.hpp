#pragma once

#include <optional>

#include "client/play/joined_room.hpp"
#include "client/ui/rows.hpp"

namespace bankshot {

// The room's cup: its teams until it starts, and then its table or bracket. Only the owner changes it.
class CupPage : public Screen {
public:
    explicit CupPage(JoinedRoom& joined) : joined_{joined} {}

    void show(Frame& frame) override;

private:
    [[nodiscard]] std::vector<Offer> offers(Frame& frame);
    void show_teams(Frame& frame, Box body);
    // Returns the number of a fixture that was chosen.
    [[nodiscard]] std::optional<std::size_t> show_round_robin(Ui& ui, Box body);

    JoinedRoom& joined_;
    bool started_ = joined_.session().cup().format.has_value();
    bool teams_wanted_ = false;
    std::optional<std::size_t> fixtures_page_;  // none: that of the next match
};

}  // namespace bankshot
