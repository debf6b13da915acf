#!/usr/bin/env bash
# Judges problems on their judge data. See --help.
exec bash "$(dirname -- "${BASH_SOURCE[0]}")/harness.sh" check "$@"
