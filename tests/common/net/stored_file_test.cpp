#include "common/os/stored_file.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

constexpr FileFormat list_format{"bankshot-list", 2};

TEST(StoredFile, AHeadingIsTakenOffWhateverAnEditorHasAdded) {
    for (const char* text :
         {"bankshot-list 2\nbody", "bankshot-list 1 body", "\uFEFF bankshot-list\t2 \r\nbody"})
        EXPECT_EQ(list_format.body_of(text), "body") << text;
    std::string_view first = "bankshot-list 1\n\n body";
    EXPECT_EQ(list_format.take_heading(first), 1);
    EXPECT_EQ(first, "\n body");
}

TEST(StoredFile, AMissingHeadingIsToldFromALaterOne) {
    const auto says = [](const char* cause) {
        return testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr(cause));
    };
    for (const char* text :
         {"", "bankshot-list", "bankshot-lists 1", "bankshot-list -1", "bankshot-list x"}) {
        std::string_view rest = text;
        EXPECT_EQ(list_format.take_heading(rest), 0);
        EXPECT_EQ(rest, text);
        EXPECT_THAT([&] { return list_format.body_of(text); }, says("damaged"));
    }
    EXPECT_THAT([] { return list_format.body_of("bankshot-list 10\n"); },
                says("newer Bankshot, in format 10"));
}

TEST(StoredFile, WhatWasSetAsideBeforeIsNeverReplaced) {
    const ScratchFolder scratch;
    for (const char* text : {"first", "second"}) {
        scratch.write("list", text);
        set_aside(scratch.path / "list", "old", Original::Stays);
        EXPECT_EQ(scratch.read("list"), text);
        set_aside(scratch.path / "list", "gone", Original::Goes);
        EXPECT_FALSE(std::filesystem::exists(scratch.path / "list"));
    }
    EXPECT_EQ(scratch.read("list.old-1") + scratch.read("list.old-2"), "firstsecond");
    EXPECT_EQ(scratch.read("list.gone") + scratch.read("list.gone-1"), "firstsecond");
}

}  // namespace
}  // namespace bankshot
