#!/bin/bash
# Builds the Dockerfile and runs the result, with no Docker engine and no image registry.
set -euo pipefail
cd "$(dirname "$0")/.."
work=${WORK:-$PWD/build/image}
buildah() { command buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs "$@"; }
mkdir -p "$work/lists"

if ! buildah inspect --type image base >/dev/null 2>&1; then
    # The host's certificates go in too, in case it reaches packages through a proxy.
    mmdebstrap --variant=apt --include=python3,python3-venv,python3-dev,ca-certificates \
        --dpkgopt=force-unsafe-io --dpkgopt='path-exclude=/usr/share/doc/*' \
        --dpkgopt='path-exclude=/usr/share/locale/*' \
        --customize-hook='copy-in /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs' \
        bookworm "$work/base.tar"
    base=$(buildah from scratch)
    buildah add --quiet "$base" "$work/base.tar" /
    buildah config --env PATH=/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin \
        --env PIP_CERT=/etc/ssl/certs/ca-certificates.crt "$base"
    buildah commit --quiet --rm "$base" base
fi
buildah bud --format docker --isolation chroot --pull-never --build-arg BASE=localhost/base \
    --build-arg LANGUAGES=spanish --tag tilerack .

container=$(buildah from --pull-never tilerack)
root=$(buildah mount "$container")
config() { buildah inspect --type image tilerack | python3 -c "import json, sys; print(*json.load(sys.stdin)['Docker']['config']$1, sep='\n')"; }
mapfile -t environment < <(config "['Env']")
mapfile -t command < <(config "['Entrypoint']"; config "['Cmd']")
mapfile -t health_check < <(config "['Healthcheck']['Test'][1:]")
user=$(config "['User'].split()")
cp -r "$root/data/wordlists/." "$work/lists"  # The volume will hide them.
printf 'stent\nsuture\n' >"$work/lists/medical.txt"
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')

# As `docker run --read-only --env PORT --volume lists:/data/wordlists:ro` would.
# shellcheck disable=SC2016
run=(unshare --mount sh -ec '
    root=$1 lists=$2 user=$3; shift 3
    mount --bind "$root" "$root" && mount -o remount,bind,ro "$root"
    mount --bind -o ro "$lists" "$root/data/wordlists"
    mount --rbind /dev "$root/dev" && mount -t tmpfs shm "$root/dev/shm" && mount --rbind /proc "$root/proc"
    exec chroot --userspec="$user" "$root" env -i "$@"' -- "$root" "$work/lists" "$user"
    "${environment[@]}" "PORT=$port" TILERACK_HOST=127.0.0.1)
"${run[@]}" "${command[@]}" >"$work/log" &
server=$!
trap 'kill $server 2>/dev/null || true; buildah rm "$container" >/dev/null' EXIT

ask() { curl --silent --show-error --fail-with-body "http://127.0.0.1:$port$1" "${@:2}"; }
expect() { [[ $(ask "${@:2}") == *$1* ]] || { echo "$2 did not answer with $1, but:"; ask "${@:2}"; exit 1; }; }

ask /healthz --retry 60 --retry-delay 1 --retry-connrefused >/dev/null 2>&1 || { cat "$work/log"; exit 1; }
"${run[@]}" "${health_check[@]}"
# The README's requests.
expect '"wordlist":"modern"*"words":?{"word":"YEXES"' '/words?letters=eeexys&min=3'
expect '"wordlist":"modern"*"H1 SENORIt(A)"*"score":74' /solve \
    -d '{"rack": "EINORS?", "cgp": "15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15"}'
expect '"rack":"AHIPRT?"' /screenshot --data-binary @docs/screenshot.png
expect STENT '/words?letters=tents&wordlist=medical'
expect '"valid":true' '/words/casas?wordlist=spanish'
expect '"name":"spanish-letters"' /wordlists  # It waits until every list is compiled.
expect '"equity"' /solve -d '{"rack": "CASAS", "wordlist": "spanish", "rank_by": "equity"}'
[ "$(stat -c %u "/proc/$server")" != 0 ] || { echo "It runs as root."; exit 1; }
! compgen -G "$root/usr/bin/*gcc*" || { echo "The image has a compiler."; exit 1; }
compiled=$(grep -o 'Compiling [^"]*' "$work/log" | sort -u)
[ "$compiled" = "Compiling medical" ] || { echo "Only the volume's list should be compiled at the start: $compiled"; exit 1; }
kill -TERM $server
wait $server
echo "The image works."
