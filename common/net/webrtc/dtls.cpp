#include "common/net/webrtc/dtls.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include "common/net/secrets.hpp"

namespace bankshot {
namespace {

constexpr std::size_t record_header_bytes = 13;
constexpr long dtls_datagram_bytes = 1200;
constexpr long certificate_seconds = 10L * 365 * 24 * 3600;

// OpenSSL's own first wait of a second would use up the three that a page allows.
constexpr unsigned first_resend_microseconds = 250'000;
constexpr unsigned max_resend_microseconds = 2'000'000;

template <typename Object>
std::unique_ptr<Object, void (*)(Object*)> owned(Object* object, void (*free)(Object*)) {
    if (object == nullptr) throw std::runtime_error{"OpenSSL could not set up DTLS."};
    return {object, free};
}

}  // namespace

// A memory BIO would run datagrams together.
struct DtlsLink::Callbacks {
    static DtlsLink& link_of(BIO* bio) { return *static_cast<DtlsLink*>(BIO_get_data(bio)); }

    static int write(BIO* bio, const char* bytes, int size) {
        link_of(bio).send_datagram_(
            {reinterpret_cast<const std::uint8_t*>(bytes), static_cast<std::size_t>(size)});
        return size;
    }

    static int read(BIO* bio, char* space, int size) {
        const ByteView datagram = std::exchange(link_of(bio).unread_, {});
        BIO_clear_retry_flags(bio);
        if (datagram.empty() || std::ssize(datagram) > size) {
            BIO_set_retry_read(bio);
            return -1;
        }
        std::ranges::copy(datagram, reinterpret_cast<std::uint8_t*>(space));
        return static_cast<int>(datagram.size());
    }

    static const BIO_METHOD* method() {
        static const BIO_METHOD* const datagrams = [] {
            BIO_METHOD* made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "datagrams");
            BIO_meth_set_write(made, write);
            BIO_meth_set_read(made, read);
            BIO_meth_set_ctrl(
                made, [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
            return made;
        }();
        return datagrams;
    }

    static int make_cookie(SSL* ssl, unsigned char* cookie, unsigned* size) {
        const auto& own = link_of(SSL_get_rbio(ssl)).cookie_;
        std::ranges::copy(own, cookie);
        *size = static_cast<unsigned>(own.size());
        return 1;
    }

    static int check_cookie(SSL* ssl, const unsigned char* cookie, unsigned size) {
        const auto& own = link_of(SSL_get_rbio(ssl)).cookie_;
        return size == own.size() && CRYPTO_memcmp(cookie, own.data(), size) == 0 ? 1 : 0;
    }
};

bool is_dtls(ByteView datagram) {
    return datagram.size() >= record_header_bytes && datagram[0] >= SSL3_RT_CHANGE_CIPHER_SPEC &&
           datagram[0] <= SSL3_RT_APPLICATION_DATA && datagram[1] == 0xFE &&
           (datagram[2] == 0xFD || datagram[2] == 0xFF);
}

DtlsContext::DtlsContext() : context_{owned(SSL_CTX_new(DTLS_method()), SSL_CTX_free)} {
    const auto key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const auto owner = owned(X509_new(), X509_free);
    X509* const certificate = owner.get();
    // Firefox refuses a second certificate with the same issuer and serial number.
    ASN1_INTEGER_set_uint64(X509_get_serialNumber(certificate),
                            random_array<std::array<std::uint64_t, 1>>()[0] >> 1);
    X509_gmtime_adj(X509_getm_notBefore(certificate), -certificate_seconds);
    X509_gmtime_adj(X509_getm_notAfter(certificate), certificate_seconds);
    X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC,
                               reinterpret_cast<const unsigned char*>("Bankshot"), -1, -1, 0);
    X509_set_issuer_name(certificate, X509_get_subject_name(certificate));
    X509_set_pubkey(certificate, key.get());
    X509_sign(certificate, key.get(), EVP_sha256());

    SSL_CTX* const context = context_.get();
    std::array<std::uint8_t, 32> digest{};
    if (X509_digest(certificate, EVP_sha256(), digest.data(), nullptr) != 1 ||
        SSL_CTX_use_certificate(context, certificate) != 1 || SSL_CTX_use_PrivateKey(context, key.get()) != 1)
        throw std::runtime_error{"OpenSSL could not make a certificate."};
    fingerprint_ = fmt::format("{:02X}", fmt::join(digest, ":"));

    SSL_CTX_set_min_proto_version(context, DTLS1_2_VERSION);
    SSL_CTX_set_cipher_list(context, "ECDHE-ECDSA-AES128-GCM-SHA256:ECDHE-ECDSA-CHACHA20-POLY1305");
    // The larger curves would let a client make its handshake ten times as dear.
    SSL_CTX_set1_groups_list(context, "X25519:P-256");
    SSL_CTX_set_options(context, SSL_OP_NO_QUERY_MTU | SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_cookie_generate_cb(context, DtlsLink::Callbacks::make_cookie);
    SSL_CTX_set_cookie_verify_cb(context, DtlsLink::Callbacks::check_cookie);
}

DtlsLink::DtlsLink(const DtlsContext& context, SendBytes send_datagram)
    : ssl_{owned(SSL_new(context.context_.get()), SSL_free)},
      send_datagram_{std::move(send_datagram)},
      cookie_{random_array<decltype(cookie_)>()} {
    BIO* const bio = BIO_new(Callbacks::method());
    BIO_set_data(bio, this);
    BIO_set_init(bio, 1);
    SSL_set_bio(ssl_.get(), bio, bio);
    SSL_set_mtu(ssl_.get(), dtls_datagram_bytes);
    DTLS_set_timer_cb(ssl_.get(), [](SSL*, unsigned last) {
        return std::clamp(2 * last, first_resend_microseconds, max_resend_microseconds);
    });
}

DtlsLink::~DtlsLink() = default;

bool DtlsLink::listen(ByteView datagram) {
    unread_ = datagram;
    const bool proved = DTLSv1_listen(ssl_.get(), owned(BIO_ADDR_new(), BIO_ADDR_free).get()) == 1;
    unread_ = {};
    ERR_clear_error();
    return proved;
}

void DtlsLink::connect() {
    SSL_set_connect_state(ssl_.get());
    shake_hands();
}

void DtlsLink::shake_hands() {
    if (!ended_) note_result(SSL_do_handshake(ssl_.get()));
}

void DtlsLink::receive(ByteView datagram, const SendBytes& deliver) {
    unread_ = datagram;
    std::array<std::uint8_t, 2048> packet;
    while (!ended_) {
        const int size = SSL_read(ssl_.get(), packet.data(), static_cast<int>(packet.size()));
        note_result(size);
        if (size <= 0) break;
        deliver({packet.data(), static_cast<std::size_t>(size)});
    }
    unread_ = {};
}

void DtlsLink::send(ByteView packet) {
    if (!ended_) note_result(SSL_write(ssl_.get(), packet.data(), static_cast<int>(packet.size())));
}

bool DtlsLink::established() const {
    return SSL_is_init_finished(ssl_.get()) == 1;
}

void DtlsLink::note_result(int result) {
    if (result > 0 || SSL_get_error(ssl_.get(), result) == SSL_ERROR_WANT_READ) return;
    ended_ = true;
    // The errors are the thread's, and would be taken for the next link's.
    ERR_clear_error();
}

}  // namespace bankshot
