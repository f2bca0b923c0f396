#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/cli/option.hpp"

// From the text that a flag, a variable or the file gives for an option, to the option's value. Shells,
// Compose and `docker run` each treat that text differently, and their usual accidents are caught here.
namespace bankshot {

struct GivenValue {
    std::string name;  // as the person knows it, with the file and line
    std::string text;
    std::filesystem::path folder;  // that a path is relative to; empty: the working one
};
using GivenValues = std::map<std::string, GivenValue>;  // by key

// Everything here throws std::runtime_error with one line that names the value, and holds no secret.
class ValueReader {
public:
    ValueReader(const std::map<std::string, std::string>& variables, std::vector<std::string>& warnings);

    // In the order of the options, in which away_bots follows bots.
    void apply(const std::vector<Option>& options, const GivenValues& values) const;

    // A path may start with ~ or $HOME, for the home folder.
    [[nodiscard]] std::filesystem::path path_of(const std::string& key, const GivenValue& value) const;

private:
    void warn(const std::string& warning) const;

    std::filesystem::path home_;
    std::vector<std::string>& warnings_;
};

// Whether the option is a password, or names a file that holds one.
[[nodiscard]] bool gives_password(const Option& option);

// An empty password is most often a variable that was not set, and must not leave the server open. This
// throws for one, unless its twin or a later source gives the password. In that case it is removed.
void refuse_empty_passwords(const std::vector<Option>& options, const std::vector<GivenValues*>& sources);

// Whether the text is in quotes, perhaps with a comment after them.
[[nodiscard]] bool is_in_quotes(std::string_view text);

}  // namespace bankshot
