#!/usr/bin/env bash
# The browser tests that need large installs or a quiet machine: Firefox, WebKit, Quarto, JupyterLab and the time of each task.
# Build the web app first. Arguments go to Playwright.
set -euo pipefail
cd "$(dirname "$0")/../../.."
source scripts/setup.sh

for program in firefox-esr WebKitWebDriver xvfb-run; do
  has $program || fail "$program is missing. On Debian: sudo apt-get install firefox-esr webkit2gtk-driver xvfb"
done
set_up_toolchain
CONDA_PREFIX=$(environment browser-hosts tests/browser/optional/programs.txt)
PATH=$PATH:$CONDA_PREFIX/bin
# Quarto finds its own parts through the variables that these set.
for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do source "$script"; done
exec xvfb-run -a -s "-screen 0 1280x900x24" npx playwright test --config tests/browser/optional "$@"
