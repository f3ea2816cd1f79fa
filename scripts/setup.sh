# Installs the toolchain and the libraries' sources. Sourced by `./run`, from the project's root.

cache=${CLUSTERLAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/clusterlab}

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
fail() { say "$*" && exit 1; }
has() { command -v "$1" >/dev/null; }
fingerprint() { cat "$@" | cksum | cut -d' ' -f1; }

# Prints a conda-compatible installer, fetching micromamba when there is none.
installer() {
  local program platform
  for program in micromamba mamba conda "$cache/micromamba"; do
    if has "$program"; then echo "$program" && return; fi
  done
  case "$(uname -sm)" in
    "Linux x86_64") platform=linux-64 ;;
    "Linux aarch64") platform=linux-aarch64 ;;
    "Darwin x86_64") platform=osx-64 ;;
    "Darwin arm64") platform=osx-arm64 ;;
    *) fail "No toolchain is known for $(uname -sm). On Windows, use WSL." ;;
  esac
  say "Downloading micromamba"
  curl -fL -o "$cache/micromamba.part" \
    "https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-$platform" ||
    fail "Could not download micromamba. Install micromamba, mamba or conda, and try again."
  chmod +x "$cache/micromamba.part" && mv "$cache/micromamba.part" "$cache/micromamba"
  echo "$cache/micromamba"
}

conda_forge() {
  local program
  program=$(installer) || exit
  "$program" "$@" --yes --quiet --override-channels --channel conda-forge >&2
}

# Prints the folder of the environment NAME with the packages listed in FILE, creating it if needed.
environment() {
  local name=$1 file=$2 prefix
  prefix=$cache/$name-$(fingerprint "$file")
  if [ ! -f "$prefix/.complete" ]; then
    say "Installing the $name into $prefix (once; it takes a minute or so)"
    rm -rf "$prefix"
    conda_forge create --prefix "$prefix" --file "$file" || exit
    touch "$prefix/.complete"
  fi
  echo "$prefix"
}

# Unpacks the source PACKAGE_VERSION from a suite of Debian, leaving the system's apt settings alone.
debian_source() (
  local pinned=$1 package=${1%%_*} suite=$2 folder=$3 work=$cache/apt mirror
  has apt-get || exit 1
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -v security | head -n 1)
  mkdir -p "$work/lists/partial" "$folder" && cd "$work" || exit
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" >sources.list
  local apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)")
  rm -f "$package"_*
  "${apt[@]}" update && "${apt[@]}" source --download-only "$package" >/dev/null || exit
  compgen -G "$pinned.orig.tar.?z" >/dev/null ||
    fail "Debian's $suite now has $(echo "$package"_*.orig.tar.?z), and cmake/sources.txt asks for $pinned."
  tar -xf "$pinned".orig.tar.?z --strip-components=1 -C "$folder"
)

upstream_source() {
  git init -q "$3" && git -C "$3" fetch -q --depth 1 "$1" "$2" && git -C "$3" checkout -q FETCH_HEAD
}

set_up_sources() {
  local name repository revision package suite folder
  export CLUSTERLAB_SOURCES=$cache/sources
  while read -r name repository revision package suite; do
    folder=$CLUSTERLAB_SOURCES/$name-$revision
    [ ! -d "$folder" ] || continue
    say "Fetching the source of $name"
    rm -rf "$folder.part"
    upstream_source "$repository" "$revision" "$folder.part" </dev/null 2>/dev/null ||
      debian_source "$package" "$suite" "$folder.part" </dev/null ||
      fail "Could not fetch $name. Put revision $revision of $repository in $folder, and try again."
    mv "$folder.part" "$folder"
  done < <(grep -v '^#' cmake/sources.txt)
}

# Only the wasm build needs these.
set_up_emscripten() {
  local emscripten
  emscripten=$(environment emscripten cmake/emscripten.txt)
  # The Emscripten package pins a Binaryen that is too old to link at -O2 and above, and conda will not break a pin.
  EM_BINARYEN_ROOT=$(environment binaryen cmake/binaryen.txt)
  export EM_BINARYEN_ROOT PATH=$EM_BINARYEN_ROOT/bin:$CMAKE_PREFIX_PATH/bin:$emscripten/bin:$PATH
}

set_up_mingw() {
  CLUSTERLAB_MINGW=$(environment mingw cmake/windows.txt)
  export CLUSTERLAB_MINGW
}

set_up_toolchain() {
  local prefix locked
  mkdir -p "$cache"
  if [ "$(uname)" = Darwin ]; then
    SDKROOT=$(xcrun --show-sdk-path) || fail "Install Apple's command line tools with: xcode-select --install"
    export SDKROOT MACOSX_DEPLOYMENT_TARGET=${MACOSX_DEPLOYMENT_TARGET:-13.3} # The first with all of <charconv>.
  fi
  prefix=$(environment toolchain cmake/toolchain.txt)
  export PATH=$prefix/bin:$PATH CMAKE_PREFIX_PATH=$prefix CC=clang CXX=clang++
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
  export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
  set_up_sources

  locked=$(fingerprint package-lock.json)
  if [ "$(cat node_modules/.locked 2>/dev/null)" != "$locked" ]; then
    say "Installing the npm packages"
    npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2
    echo "$locked" >node_modules/.locked
  fi
}
