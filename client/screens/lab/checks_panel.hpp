#pragma once

#include "client/ui/ui.hpp"
#include "common/lab/checks.hpp"

namespace bankshot {

// The six checks, expected against measured. They run again whenever their rules or ice change.
class ChecksPanel {
public:
    // Whether each check takes several lines, for want of width.
    [[nodiscard]] static bool is_stacked(const Ui& ui);
    void show(Ui& ui, const Box& box);

private:
    MatchSettings match_;
    PhysicsChecks checks_ = run_checks(make_rules(match_));
};

}  // namespace bankshot
