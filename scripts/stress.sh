#!/usr/bin/env bash
# Looks for a small input on which a solution fails. See --help.
exec bash "$(dirname -- "${BASH_SOURCE[0]}")/harness.sh" stress "$@"
