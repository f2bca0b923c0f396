#include "server/host/bans.hpp"

#include <gmock/gmock.h>

#include "common/os/file_lock.hpp"
#include "tests/support/scratch_folder.hpp"

namespace bankshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct BansText : testing::Test {
    BansFile read(const std::string& text) const {
        folder.write("bans.txt", text);
        return read_bans(file);
    }

    ScratchFolder folder;
    std::filesystem::path file = folder.path / "bans.txt";
};

TEST_F(BansText, EveryAddressOnALineIsBanned) {
    const BanList both{{"192.0.2.7", "spam"}, {"2001:db8::/64", "spam"}};
    for (const std::string between : {" ", "\t", ",", ", ", ";", " # spam\r", " #spam\r\n"}) {
        const BansFile bans = read("192.0.2.7" + between + "2001:db8::1 # spam");
        EXPECT_EQ(bans.list, both) << between;
        EXPECT_THAT(bans.warnings, ElementsAre());
    }
    EXPECT_EQ(read("bankshot-bans 1 192.0.2.7").list.size(), 1U);
}

TEST_F(BansText, WhatBansNobodyIsNamedWithItsLine) {
    EXPECT_THAT(
        read("# Ours\n192.0.2.7 10.0.0.0/8\n192.0.2.8 - 192.0.2.20").warnings,
        ElementsAre(HasSubstr("bans.txt:2: '10.0.0.0/8' is no single address"), HasSubstr(":3: '-'")));
    EXPECT_THAT([&] { read("bankshot-bans 1\r\n192.0.2\r\n"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("bans.txt:2: '192.0.2' is not")));
    EXPECT_THAT([&] { read("bankshot-bans 2\n"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("reads format 1")));
}

TEST_F(BansText, AChangeTouchesOnlyTheLinesOfItsAddresses) {
    const std::string kept =
        "\xEF\xBB\xBF"
        "bankshot-bans 1\r\n\r\n# From the forum\r\n#192.0.2.5\r\n 192.0.2.7\tuntil=2030 #no. #7\r\n";
    folder.write("bans.txt", kept + "192.0.2.3,192.0.2.4 # twins\r\n192.0.2.5 # sorry\r\n192.0.2.1");
    edit_bans(file, {{"192.0.2.3", std::nullopt}, {"192.0.2.5", std::nullopt}, {"192.0.2.2", "spearing"}});
    EXPECT_EQ(folder.read("bans.txt"), kept + "192.0.2.4 # twins\r\n192.0.2.1\r\n192.0.2.2 # spearing\r\n");
}

TEST_F(BansText, ChangesCountAtOnceAndJoinAPersonsEditsWhenTheDiskIsBack) {
    const Log log;
    Bans bans{file, log};
    {
        const FileLock in_the_way = lock_folder(folder.path);
        bans.add("192.0.2.1", "first");
        bans.add("192.0.2.2", "");
        bans.remove("192.0.2.1");
        bans.refresh();
        EXPECT_EQ(bans.list(), (BanList{{"192.0.2.2", ""}}));
        folder.write("bans.txt", "192.0.2.9\n");
    }
    bans.flush();
    EXPECT_TRUE(bans.refresh());
    EXPECT_EQ(bans.list(), (BanList{{"192.0.2.2", ""}, {"192.0.2.9", ""}}));
    EXPECT_EQ(read_bans(file).list, bans.list());
}

}  // namespace
}  // namespace bankshot
