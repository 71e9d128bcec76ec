#!/usr/bin/env bash
# Installs the last commit as a user would, from a tarball and from git, and uses each install.
# Usage: tests/package/check.sh [tarball] [git]
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_loglevel=error

clone=$scratch/clone
git clone --quiet "$here/../.." "$clone"
(cd "$clone" && npm ci --include=dev --ignore-scripts)

# supertest sits above each install, so that what it needs cannot hide a missing dependency.
mkdir "$scratch/node_modules"
ln -s "$clone/node_modules/supertest" "$scratch/node_modules/supertest"

address_of() {
  case $1 in
    tarball) echo "$scratch/$(cd "$clone" && npm pack --pack-destination "$scratch" | tail -n 1)" ;;
    git) echo "git+file://$clone" ;;
    *) echo "A source must be tarball or git, not $1." >&2 && return 1 ;;
  esac
}

check() {
  echo "== Installing from: $1"
  address=$(address_of "$1")
  mkdir "$scratch/$1"
  cd "$scratch/$1"
  npm install --prefix . "$address"
  cp "$here"/user/* .
  touch installed

  node --test-reporter=spec importing.cjs
  node --test-reporter=spec commonjs.cjs
  node --test-reporter=spec module.mjs
  node --test-reporter=spec command.mjs

  cp types.ts types.cts
  cp types.ts types.mts
  # Without --types, tsc would also load the types of Koa, which tsoa's runtime installs.
  "$clone/node_modules/.bin/tsc" --strict --noEmit --module node20 --lib es2023 --types node types.?ts
  echo "The types compile."

  written=$(find node_modules -newer installed)
  if [ -n "$written" ]; then
    printf 'Written inside node_modules:\n%s\n' "$written" >&2
    return 1
  fi
  echo "Nothing was written inside node_modules."
}

[ $# -gt 0 ] || set -- tarball git
for source in "$@"; do check "$source"; done
