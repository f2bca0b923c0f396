#pragma once

#include "client/screens/controls/bindings.hpp"
#include "client/screens/screen.hpp"

namespace bankshot {

// Every action of one scheme, with the controls that do it.
class BindingsPage : public Screen {
public:
    explicit BindingsPage(Scheme scheme) : scheme_{scheme} {}

    void show(Frame& frame) override;

private:
    void show_action(Frame& frame, Box row, Action action) const;

    Scheme scheme_;
};

}  // namespace bankshot
