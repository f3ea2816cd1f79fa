# `./run test` and `./run test-programs`. Sourced by `./run`, from the project's root.

# Prints the Debian packages behind the programs of tests/programs.txt that are not installed.
missing_test_packages() {
  local programs packages program
  grep -v '^#' tests/programs.txt | while read -r programs packages; do
    [[ $programs != chromium* ]] || programs=${CHROMIUM:-$programs}
    while read -r -d '|' program; do
      if has "$program"; then continue 2; fi
    done <<<"$programs|"
    echo "$packages"
  done | xargs
}

install_test_programs() {
  local packages as_root=(env)
  read -ra packages <<<"$(missing_test_packages)"
  [ ${#packages[@]} -gt 0 ] || return 0
  has apt-get || fail "There is no apt-get here. Install what Debian calls: ${packages[*]}"
  [ "$(id -u)" = 0 ] || as_root=(sudo env)
  say "Installing for the tests: ${packages[*]}"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${packages[@]}" \
    >/dev/null
}

test_all() {
  local missing answer
  missing=$(missing_test_packages)
  if [ -n "$missing" ] && [ -t 0 ] && [ -z "${CI:-}" ] && has apt-get; then
    read -rp "Some tests need the system packages $missing. Install them? [y/N] " answer
    [[ $answer != [yY]* ]] || { install_test_programs && missing=$(missing_test_packages); }
  fi
  [ -z "$missing" ] || [ -z "${CI:-}" ] || fail "CI skips no test. Install with ./run test-programs: $missing"
  build native --target all tests
  build wasm
  ctest --preset native
  npm test
  [ -z "$missing" ] || say "Some tests were skipped. For those, ./run test-programs installs: $missing"
}

# Builds the PRESETs and PRESET/TARGETs that a test file lists on a line "// Builds:", or else the given ones.
build_for() {
  local listed target
  listed=$(sed -n 's|^// Builds: ||p' "$1")
  for target in ${listed:-$2}; do
    case $target in
      nothing) ;;
      */*) build "${target%/*}" --target "${target#*/}" ;;
      *) ./run build "$target" ;;
    esac
  done
}

test_one() {
  local name file
  name=$(basename "$1" .mjs)
  shift
  if compgen -G "tests/$name/*_test.cpp" >/dev/null; then
    build native --target "test_$name"
    cd tests && exec "../build/native/tests/test_$name" "$@"
  fi
  for file in tests/node/{,optional/}"$name"{.mjs,.test.mjs} tests/browser/"$name"{.mjs,.spec.mjs}; do
    [ -f "$file" ] || continue
    case $file in
      *.test.mjs)
        build_for "$file" "native/all wasm/all"
        exec node --test "$@" "$file"
        ;;
      *.spec.mjs)
        build_for "$file" wasm/clusterlab-web
        exec npx playwright test --config tests/browser "$file" "$@"
        ;;
    esac
  done
  fail "No test is named $name. There are: $({
    dirname tests/*/*_test.cpp | uniq
    printf '%s\n' tests/node/{,optional/}*.test.mjs tests/browser/*.spec.mjs
  } | sed 's|.*/||; s|\.mjs$||' | xargs)"
}
