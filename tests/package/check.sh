#!/usr/bin/env bash
# Installs Parlor as a user would, and uses each install. The tarball is packed from this checkout,
# which must be built, and linked to as it is; the others take its last commit.
# Usage: tests/package/check.sh [checkout] [tarball] [git] [dockerfile]
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export npm_config_audit=false npm_config_fund=false npm_config_loglevel=error
export npm_config_prefer_offline=true

# better-sqlite3's install script looks in this folder before it downloads or compiles anything.
export npm_config_better_sqlite3_local_prebuilds=$scratch
sqlite=$root/node_modules/better-sqlite3
prebuilt=$(node -p "const { platform, arch, versions } = process;
  ['better-sqlite3', 'v' + require('$sqlite/package.json').version, 'node', 'v' + versions.modules, platform, arch].join('-')")
tar -czf "$scratch/$prebuilt.tar.gz" -C "$sqlite" build/Release/better_sqlite3.node

# supertest sits above each install, so that what it needs cannot hide a missing dependency.
mkdir "$scratch/node_modules"
ln -s "$root/node_modules/supertest" "$scratch/node_modules/supertest"

# Without --types, tsc would also load the types of Koa, which tsoa's runtime installs.
compile() {
  "$root/node_modules/.bin/tsc" --strict --module node20 --lib es2023 --types node "$@"
}

# Three more packages, each with one game. That in TypeScript is built in both module formats.
install_games() {
  cp -r "$here/games" games
  cp "$root/docs/examples/games/guess.js" games/commonjs
  for ending in cts mts; do cp games/typescript/nim.ts "games/typescript/nim.$ending"; done
  compile --declaration --outDir games/typescript/dist games/typescript/nim.?ts
  npm install --install-links ./games/*
}

use_install() {
  install_games
  cp "$here"/user/* .
  touch installed

  for file in importing.cjs commonjs.cjs module.mjs client.mjs command.mjs games.mjs; do
    node --test-reporter=spec "$file"
  done

  for ending in cts mts; do
    for name in types client-types; do cp "$name.ts" "$name.$ending"; done
  done
  compile --noEmit types.?ts client-types.?ts game-types.mts
  echo "The types compile."

  written=$(find node_modules -newer installed)
  if [ -n "$written" ]; then
    printf 'Written inside node_modules:\n%s\n' "$written" >&2
    return 1
  fi
  echo "Nothing was written inside node_modules."
}

# Makes a project with that `parlor`, which must depend on Parlor as the pattern says, and uses it.
use_new_project() (
  "$1" new "$PWD/../new-$source"
  cd "../new-$source"
  grep --extended-regexp "\"parlor-server\": \"$2\"" package.json
  npm install
  npx tsc
  npm test
  node --test-reporter=spec "$here/new-project.mjs"
)

check_checkout() {
  use_new_project "$root/dist/cli/main.js" "file:.*/$(basename "$root")"
}

check_tarball() {
  npm pack "$root" --pack-destination "$scratch" >/dev/null
  npm install --prefix . --ignore-scripts "$scratch"/parlor-server-*.tgz
  # With its install script skipped, as npm 12 skips it, the error says what to run.
  complaint=$(node_modules/.bin/parlor play pokemon --database-url :memory: 2>&1 </dev/null) && return 1
  bash -ec "${complaint##*run: }"
  use_install
  use_new_project node_modules/.bin/parlor 'file:../parlor-server-.*tgz'
}

check_git() {
  git clone --quiet "$root" ../clone
  npm init --yes >/dev/null
  eval "$(sed -n '/^npm pkg set/,/^echo allow-git/p' ../clone/docs/shipping.md)"
  npm install "git+file://$scratch/clone"
  # It is the tarball once it is built, so one game shows that it was.
  cp "$here"/user/* "$root/docs/examples/games/guess.js" .
  node --test-reporter=spec command.mjs
  node_modules/.bin/parlor check guess.js
  use_new_project node_modules/.bin/parlor "git\+file://$scratch/clone#$(git -C ../clone rev-parse HEAD)"
  grep allow-git=root ../new-git/.npmrc
}

check_dockerfile() {
  mkdir context
  git -C "$root" archive HEAD | tar -x -C context
  node --test-reporter=spec "$here/dockerfile.mjs"
}

[ $# -gt 0 ] || set -- checkout tarball git dockerfile
for source in "$@"; do
  echo "== Installing from: $source"
  mkdir "$scratch/$source"
  cd "$scratch/$source"
  "check_$source"
done
