#!/bin/sh
# Derives the three lists again. Needs npm, node and Debian's scowl package.
set -eu
export LC_ALL=C
lists=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
npm install --silent --ignore-scripts --prefix . an-array-of-english-words@2.0.0 word-list@4.1.0

node -p 'require("an-array-of-english-words").join("\n")' | grep '..' | sort -u >"$lists/english.txt"

for size in 10 20 35 40 50; do
    for spelling in english american british; do
        cat "/usr/share/dict/scowl/$spelling-words.$size"
    done
done | sort -u | comm -12 "$lists/english.txt" - >"$lists/common.txt"

sort -u node_modules/word-list/words.txt | comm -12 "$lists/common.txt" - >"$lists/family.txt"
