#pragma once

#include <filesystem>
#include <string>

#include "client/ui/screen.hpp"

namespace bankshot {

// Names one replay, hands it over, or deletes it.
class ReplayFilePage : public Screen {
public:
    explicit ReplayFilePage(std::filesystem::path file);

    void show(Frame& frame) override;

private:
    void rename(Frame& frame);
    void ask_to_delete(Frame& frame);

    std::filesystem::path file_;
    std::string title_;
};

}  // namespace bankshot
