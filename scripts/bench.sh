#!/usr/bin/env bash
# Times submissions beside their baselines. See --help.
exec bash "$(dirname -- "${BASH_SOURCE[0]}")/harness.sh" bench "$@"
