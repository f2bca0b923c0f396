# Shared by the checks that need a machine with nothing on it. They run as root, with buildah and no Docker
# engine. Their first argument, if any, is a command that puts debian:bookworm-slim into buildah's storage
# where no registry can be reached.
cd "$(dirname "$0")/.."
make_base=${1:-}
source tests/e2e/programs.sh "$PWD/build/release/bin"
export STORAGE_DRIVER=vfs BUILDAH_ISOLATION=chroot
base=docker.io/library/debian:bookworm-slim

[ "$(id -u)" -eq 0 ] || { echo "$0 needs root." >&2; exit 1; }
if [ -n "$make_base" ]; then "$make_base"; else buildah pull "$base"; fi >/dev/null

container=bankshot-check-$$
clean_up() {
  kill $(jobs -p) 2>/dev/null || true
  wait
  buildah rm "$container" >/dev/null 2>&1 || true
  buildah rmi "$container" >/dev/null 2>&1 || true
  rm -rf "$work"
}
trap clean_up EXIT

# Makes the container from this image, and sets $root to its files.
new_root() {
  buildah from --pull-never --name "$container" "$1" >/dev/null
  root=$(buildah mount "$container")
}
