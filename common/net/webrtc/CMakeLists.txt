bankshot_library(webrtc PUBLIC bankshot::net PRIVATE Boost::headers OpenSSL::SSL PkgConfig::usrsctp PkgConfig::sodium fmt::fmt)
