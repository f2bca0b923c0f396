# shellcheck shell=bash disable=SC2154
# nginx in front with its defaults, which pass on neither Host nor the visitor's address, while DNS gives no answer.
# shellcheck disable=SC2034
tools=(nginx nft curl)
# shellcheck source=/dev/null
source "$(dirname "$0")/network.sh"

add_hosts rink friend
plug wan rink 11.0.0.1/24
plug wan friend 11.0.0.2/24
plug lan rink 192.168.1.10/24
printf '%s\n' 'nameserver 11.0.0.2' 'options timeout:30 attempts:5' >"$work/resolv.conf"
mount --bind "$work/resolv.conf" /etc/resolv.conf
on friend nft 'add table ip dns; add chain ip dns in { type filter hook input priority 0; }; add rule ip dns in udp dport 53 drop'

cat >"$work/nginx.conf" <<END
daemon off;
master_process off;
user root;
pid $work/nginx.pid;
events {}
http {
  access_log off;
$(printf "  %s_temp_path $work;\n" client_body proxy fastcgi uwsgi scgi)
  server {
    listen 80;
    location / {
      proxy_pass http://127.0.0.1:27183;
      proxy_http_version 1.1;
      proxy_set_header Upgrade \$http_upgrade;
      proxy_set_header Connection upgrade;
    }
  }
}
END
ip netns exec rink nginx -e stderr -c "$work/nginx.conf" 2>"$work/nginx.log" &
serve_on rink rink --public-address http://rink.example --trusted-proxy 127.0.0.1

# The look-up of rink.example takes minutes, so a request that waited for it would fail.
from_page() { on friend curl --silent --noproxy '*' --header "Origin: $1" "${@:3}" "http://11.0.0.1/-/$2"; }
eventually on friend curl --silent --noproxy '*' --fail --output /dev/null http://11.0.0.1/-/api/server
from_page http://rink.example webrtc/1 --request POST --max-time 20 >"$work/offer"
expect_json "$work/offer" '.addresses == ["11.0.0.1"]'
upgrade() {
  from_page "$1" play/1 --max-time 1 --include --header 'Connection: Upgrade' --header 'Upgrade: websocket' \
    --header 'Sec-WebSocket-Version: 13' --header 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==' | head -c 12 || true
}
answers() { [ "$(upgrade "$1")" = "HTTP/1.1 $2" ]; }
eventually answers http://rink.example 101
eventually grep -q 'have it send X-Forwarded-For' "$work/rink.log"
eventually answers http://elsewhere.example 403
eventually grep -q "not let in: its page is from 'http://elsewhere.example'.*--public-address" "$work/rink.log"
stop_server
