# A server on real sockets, for the server program and for Host in the game.
bankshot_library(runtime PUBLIC bankshot::host bankshot::enet bankshot::nat bankshot::webrtc bankshot::pages PRIVATE PkgConfig::miniupnpc)
