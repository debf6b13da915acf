#!/usr/bin/env bash
# Creates the crate and the judge-data folder of a new problem. See --help.
exec bash "$(dirname -- "${BASH_SOURCE[0]}")/harness.sh" new "$@"
