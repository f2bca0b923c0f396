#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/screen.hpp"
#include "common/game/team.hpp"

namespace bankshot {

// The replays on this machine, newest first, a page at a time.
class ReplaysPage : public Screen {
public:
    void run(Frame& frame, bool on_top) override;
    void show(Frame& frame) override;

private:
    struct Summary {
        std::string date;
        std::string length;
        PerTeam<std::string> teams;
        PerTeam<std::int32_t> score;
        Kits kits;
        std::string remark;
        std::string problem;  // why it does not play
    };
    struct Entry {
        std::filesystem::path file;
        std::optional<Summary> summary;  // read when its page is first shown
    };

    static Summary summary_of(const std::filesystem::path& file);
    static void show_entry(Frame& frame, Box row, Entry& entry);

    std::vector<Entry> entries_;
    std::size_t page_ = 0;
    bool listed_ = false;
};

// Names one replay, hands it over, or deletes it.
[[nodiscard]] Page replay_file_page(const std::filesystem::path& file);

}  // namespace bankshot
