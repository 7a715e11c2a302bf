#!/usr/bin/env bash
# Downloads the public benchmarks, and keeps only files that have the expected hash.
set -euo pipefail
export LC_ALL=C

list=${SKD_BENCHMARK_LIST:-$(dirname "${BASH_SOURCE[0]}")/download.tsv}
server=${SKD_BENCHMARK_SERVER:-https://github.com}

rows() { grep -v '^#' "$list"; }
sets() { rows | cut -f 1 | uniq; }
fail() { echo "download.sh: $2" >&2 && exit "$1"; }

usage() {
    echo "Usage: instances/download.sh FOLDER [SET...]"
    echo "Downloads each set, or all, into FOLDER/SET. The sets are: $(sets | xargs)"
}

# Prints the path of an archive, which is fetched once however many sets it holds.
fetched() {
    local archive=$scratch/${1//\//_}
    [[ -f $archive ]] || curl --fail --silent --show-error --location --retry 2 --connect-timeout 30 \
        --output "$archive" "$server/$1" || fail 3 "cannot download $server/$1"
    echo "$archive"
}

# Unpacks the members that match a pattern into one folder, without their paths.
unpack() {
    local archive=$1 pattern=$2 folder=$3
    case $archive in
    *.zip) unzip -q -j "$archive" "$pattern" -d "$folder" ;;
    *) tar -x -z -f "$archive" -C "$folder" --no-same-owner --transform 's|.*/||' \
        --wildcards --no-wildcards-match-slash "*/$pattern" ;;
    esac
}

# Never replaces a file: one that differs may hold somebody's edits.
move_into() {
    local folder=$1 file
    for file in "${@:2}"; do
        [[ ! -e $folder/${file##*/} ]] || cmp -s "$file" "$folder/${file##*/}" ||
            fail 5 "$folder/${file##*/} differs from the published file; move it away and try again"
    done
    mkdir -p "$folder"
    mv -n -t "$folder" "${@:2}"
}

download() {
    local folder=$1 source=$2 pattern=$3 hash=$4 archive files=$scratch/$4
    local sums=$folder/.$hash.sha256
    if [[ -f $sums ]] && (cd "$folder" && sha256sum --check --status "${sums##*/}" 2>/dev/null); then
        return
    fi
    archive=$(fetched "$source")
    mkdir "$files"
    unpack "$archive" "$pattern" "$files" || fail 3 "cannot unpack $pattern from $server/$source"
    (cd "$files" && sha256sum -- *) >"$scratch/sums"
    [[ $(sha256sum <"$scratch/sums") == "$hash "* ]] ||
        fail 3 "$pattern in $server/$source does not have the hash $hash, so none of it was kept"
    move_into "$folder" "$files"/*
    mv "$scratch/sums" "$sums"
}

case ${1:-} in
-h | --help) usage && exit ;;
'' | -*) fail 2 "$(usage)" ;;
esac
destination=$1
wanted=("${@:2}")
((${#wanted[@]} > 0)) || mapfile -t wanted < <(sets)
for set in "${wanted[@]}"; do
    sets | grep -Fx -- "$set" >/dev/null || fail 2 "there is no set '$set'; the sets are: $(sets | xargs)"
done

mkdir -p "$destination" || exit 5
scratch=$(mktemp -d "$destination/.download-XXXXXX") || exit 5
trap 'rm -rf "$scratch"' EXIT
for set in "${wanted[@]}"; do
    while IFS=$'\t' read -r name source pattern hash; do
        [[ $name != "$set" ]] || download "$destination/$set" "$source" "$pattern" "$hash"
    done < <(rows)
    echo "$destination/$set: $(find "$destination/$set" -type f ! -name '.*' | wc -l) files"
done
