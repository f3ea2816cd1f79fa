#!/usr/bin/env bash
# Compiles handouts with pdflatex and xelatex, where installed, and leaves the PDFs in build/latex.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
clusterlab=$root/dist/bin/clusterlab
mkdir -p "$root/build/latex"
cd "$root/build/latex"

cat >names.csv <<'NAMES'
name,x_1,$ and %
O'Hare,2,10
<b>&,2,5
a_b,8,4
東京,5,8
[Łódź] #1,7,5
\bye{^~},6,4
NAMES
"$clusterlab" kmeans names.csv --centroids "2,10;2,5" --solution latex -o kmeans.tex
"$clusterlab" tree names.csv --linkage ward -k 2 --solution latex -o tree.tex
"$clusterlab" exercise dendrogram --key --format latex -o questions.tex
"$clusterlab" exercise kmeans --app 'https://example.edu/~a_b/lab.html?c=%20&d' --format latex -o sheet.tex

engines=$(type -P pdflatex xelatex || true)
[ -n "$engines" ] || { echo "No LaTeX engine is installed." >&2; exit 1; }
for engine in $engines; do
  for name in kmeans tree questions sheet; do
    job=$name-$(basename "$engine")
    "$engine" -interaction=batchmode -halt-on-error -jobname "$job" "$name.tex" >/dev/null || { tail -n 20 "$job.log"; exit 1; }
    if grep "Missing character\|Overfull" "$job.log"; then exit 1; fi
    echo "build/latex/$job.pdf"
  done
done
