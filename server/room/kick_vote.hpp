#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/room/roster.hpp"

namespace bankshot {

// The vote to kick someone, while one runs, and who must wait before calling another.
class KickVote {
public:
    struct Result {
        MemberId target = 0;
        bool carried = false;
    };

    // These two return why not, or nothing. `players` are those who may vote, unless one is the target.
    std::optional<std::string> call(MemberId caller, MemberId target, const std::set<MemberId>& players,
                                    const Roster& roster, Time now);
    std::optional<std::string> cast(MemberId voter, bool yes);

    // Ends the vote if its result is certain.
    [[nodiscard]] std::optional<Result> close_if_decided(Time now);
    void cancel() { running_.reset(); }

    [[nodiscard]] bool is_against(MemberId id) const { return running_ && running_->target == id; }
    [[nodiscard]] std::optional<VoteState> state(const Roster& roster, Time now) const;
    [[nodiscard]] std::vector<MemberId> yet_to_vote() const;

private:
    struct Running {
        MemberId target = 0;
        Time closes;
        std::map<MemberId, std::optional<bool>> ballots;

        [[nodiscard]] int count(std::optional<bool> ballot) const;
        [[nodiscard]] int needed() const;
    };

    // A few at one party may each have a grievance. More are one person with many keys.
    static constexpr std::size_t calls_that_use_up_an_address = 3;

    std::optional<Running> running_;
    Sanctions cooling_down_{calls_that_use_up_an_address};
};

}  // namespace bankshot
