#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace bankshot {

// A kind of file of our own. It starts with a heading of its name and version, such as "bankshot-ticket 2".
struct FileFormat {
    std::string_view name;
    int version = 1;  // the one that we write; every earlier one is read too

    [[nodiscard]] std::string heading() const;

    // Takes the heading, and the space or line end after it, off the front of the text, and returns its
    // version. Without one, the result is zero and the text stays as it is. For a later release's version
    // it throws std::runtime_error, with a cause to put after the file's name.
    int take_heading(std::string_view& text) const;
    // What follows the heading. It also throws if there is none.
    [[nodiscard]] std::string_view body_of(std::string_view text) const;
};

enum class Original : bool {
    Stays,  // to be written over, so that a link to it stays one, and a write that fails loses nothing
    Goes,
};

// Keeps a file that we cannot use, or are about to replace, under a name that no other file has, and
// returns that name. A copy is FILE.LABEL-1, and a file that goes is FILE.LABEL; where that is taken, it has
// the next free number. Throws std::system_error.
std::filesystem::path set_aside(const std::filesystem::path& file, std::string_view label, Original original);

}  // namespace bankshot
