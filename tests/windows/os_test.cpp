#include <fstream>
#include <iterator>
#include <random>

#include <gtest/gtest.h>
#include <winsock2.h>

#include "common/net/time.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "common/os/sockets/sockets.hpp"

namespace bankshot {
namespace {

namespace fs = std::filesystem;

// Bare, on loopback, since UdpSocket would need ENet.
struct Socket {
    Socket() {
        WSADATA unused;
        WSAStartup(MAKEWORD(2, 2), &unused);
        id = socket(AF_INET, SOCK_DGRAM, 0);
        u_long on = 1;
        ioctlsocket(id, static_cast<long>(FIONBIO), &on);
        address.sin_family = AF_INET;
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        int size = sizeof address;
        EXPECT_EQ(bind(id, raw_address(), size), 0);
        getsockname(id, raw_address(), &size);
    }
    Socket(const Socket&) = delete;
    Socket& operator=(const Socket&) = delete;
    ~Socket() { closesocket(id); }

    sockaddr* raw_address() { return reinterpret_cast<sockaddr*>(&address); }
    [[nodiscard]] SocketHandle handle() const { return static_cast<SocketHandle>(id); }
    void send(const sockaddr_in& to) const {
        sendto(id, "x", 1, 0, reinterpret_cast<const sockaddr*>(&to), sizeof to);
    }
    [[nodiscard]] bool receive() const {
        char letter = 0;
        return recv(id, &letter, 1, 0) == 1;
    }

    SOCKET id;
    sockaddr_in address{};
};

TEST(WindowsSockets, AWaitEndsAtADatagramOrElseAtTheDeadline) {
    const Socket quiet;
    const Socket spoken_to;
    const Time deadline = after_seconds(Clock::now(), 0.05);
    wait_for_datagram({quiet.handle(), spoken_to.handle()}, deadline);
    EXPECT_LT(seconds_between(Clock::now(), deadline), 0.02);

    quiet.send(spoken_to.address);
    wait_for_datagram({quiet.handle(), spoken_to.handle()}, Time::max());
    EXPECT_TRUE(spoken_to.receive());
}

TEST(WindowsSockets, APlayerWhoHasGoneLeavesTheSocketMerelyEmpty) {
    const Socket server;
    prepare_socket(server.handle());
    server.send(Socket{}.address);
    wait_for_datagram({server.handle()}, after_seconds(Clock::now(), 0.05));
    EXPECT_FALSE(server.receive());
    EXPECT_EQ(socket_error(), std::errc::operation_would_block);
    clear_socket_error();
    EXPECT_FALSE(socket_error());
}

TEST(WindowsSockets, APortInUseIsKnownAsSuch) {
    Socket first;
    const SOCKET second = socket(AF_INET, SOCK_DGRAM, 0);
    EXPECT_NE(bind(second, first.raw_address(), sizeof first.address), 0);
    EXPECT_EQ(socket_error(), std::errc::address_in_use);
    closesocket(second);
}

TEST(WindowsSockets, EachLocalAddressLiesInItsOwnNetworkAndNoneIsLoopback) {
    for (const Interface& found : network_interfaces()) {
        EXPECT_NE(ntohl(found.ip) >> 24, 127U);
        EXPECT_EQ(found.broadcast_ip.value_or(found.ip) & found.ip, found.ip);
    }
}

TEST(WindowsFiles, APrivateFileIsReplacedWholeUnderAnyName) {
    const fs::path folder =
        fs::temp_directory_path() / ("bankshot-" + std::to_string(std::random_device{}()));
    const fs::path file = folder / u8"Jágr Овечкин/key";
    replace_private_file(file, "the old text");
    replace_private_file(file, "new\n");
    {
        std::ifstream stream{folder / L"Jágr Овечкин" / L"key", std::ios::binary};
        EXPECT_EQ(std::string(std::istreambuf_iterator<char>{stream}, {}), "new\n");
    }
    EXPECT_THROW(replace_private_file(file.parent_path(), "a folder is in the way"), std::system_error);
    EXPECT_EQ(std::distance(fs::recursive_directory_iterator{folder}, {}), 2) << "a draft was left";
    fs::remove_all(folder);
}

TEST(WindowsText, ArgumentsAndVariablesAreUtf8) {
    EXPECT_EQ(GetACP(), UINT{CP_UTF8});
    SetEnvironmentVariableW(L"Bankshot_Name", L"Jágr Овечкин");
    EXPECT_EQ(environment()["BANKSHOT_NAME"], "Jágr Овечкин");
}

TEST(WindowsText, TheServersDataIsInTheUsersFolder) {
    _wputenv(L"APPDATA=C:/Users/Jágr");
    EXPECT_EQ(default_data_dir(), fs::path{L"C:/Users/Jágr/Bankshot/server"});
}

TEST(WindowsTerminal, PipedLinesLoseTheirEndings) {
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    ASSERT_TRUE(CreatePipe(&reading, &writing, nullptr, 0));
    const HANDLE before = GetStdHandle(STD_INPUT_HANDLE);
    SetStdHandle(STD_INPUT_HANDLE, reading);
    const std::string text = "kick Jágr\r\n\nlist";
    DWORD written = 0;
    WriteFile(writing, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
    CloseHandle(writing);

    EXPECT_EQ(read_terminal_line(), "kick Jágr");
    EXPECT_EQ(read_terminal_line(), "");
    EXPECT_EQ(read_terminal_line(), "list");
    EXPECT_EQ(read_terminal_line(), std::nullopt);
    SetStdHandle(STD_INPUT_HANDLE, before);
    CloseHandle(reading);
}

}  // namespace
}  // namespace bankshot
