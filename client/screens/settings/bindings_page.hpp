#pragma once

#include "client/controls/bindings.hpp"
#include "client/ui/screen.hpp"

namespace bankshot {

// Every action of one scheme, with the controls that do it.
class BindingsPage : public Screen {
public:
    explicit BindingsPage(Scheme scheme) : scheme_{scheme == Scheme::Touch ? Scheme::Mouse : scheme} {}

    void show(Frame& frame) override;

private:
    void show_action(Frame& frame, Box row, Action action) const;

    Scheme scheme_;
};

}  // namespace bankshot
