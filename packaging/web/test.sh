# shellcheck shell=sh
# The web's part of scripts/test-ports: the page's linters, then tests/web/ in chromium. Arguments name test files.
# shellcheck source=packaging/web/browser.sh
. "$ROOT/packaging/web/browser.sh"

cd "$ROOT/tests/web" || exit
PATH=$PWD/node_modules/.bin:$PATH
page=$ROOT/packaging/web/page
prettier --log-level warn --check "$page"/*.js "$page"/*.ts "$page"/*.css "$page"/*.html ./*.js "$ROOT/bench/web.mjs"
# The service worker has a global scope of its own.
types="--noEmit --checkJs --strict --noUnusedLocals --skipLibCheck --target es2022 --module es2022"
# shellcheck disable=SC2086 # one word an option
tsc $types "$page/main.js" "$page/types.d.ts" && tsc $types --lib es2022,webworker "$page/worker.js" || exit
[ $# -gt 0 ] || set -- ./*.test.js
node --test --test-reporter spec --test-concurrency "$JOBS" "$@"
