#pragma once

#include <functional>
#include <string>
#include <utility>

#include "client/ui/screen.hpp"

namespace bankshot {

// Asked once, before the first match with other people.
class NamePage : public Screen {
public:
    explicit NamePage(std::function<void()> go_on) : go_on_{std::move(go_on)} {}

    void show(Frame& frame) override;

private:
    std::function<void()> go_on_;
    std::string name_;
    bool fresh_ = true;
};

}  // namespace bankshot
