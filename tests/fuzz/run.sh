#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh [SECONDS [PARSER...]]
# Fuzzes each parser, 30 s by default, under ASan and UBSan. Needs clang-19 and libclang-rt-19-dev.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

seconds=${1:-30}
parsers=("${@:2}")
((${#parsers[@]} > 0)) || mapfile -t parsers < <(ls tests/fuzz/seeds)

cmake --preset asan -B build-fuzz -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-fsanitize=fuzzer-no-link >/dev/null
cmake --build build-fuzz --target fuzz-parsers
for parser in "${parsers[@]}"; do
    mkdir -p "build-fuzz/corpus/$parser"
    log=build-fuzz/$parser.log
    SKD_PARSER=$parser build-fuzz/bin/fuzz-parsers "build-fuzz/corpus/$parser" "tests/fuzz/seeds/$parser" \
        -max_total_time="$seconds" -max_len=1024 -timeout=10 -malloc_limit_mb=256 \
        -artifact_prefix="build-fuzz/$parser-" 2>"$log" || status=1
    echo "$parser: $(grep -E '^(Done|SUMMARY)' "$log"); see $log"
done
exit "${status:-0}"
