#!/usr/bin/env bash
# Built from a git URL and then installed, or unpacked from the .deb or the tarball, brokerlab runs with the checkout
# gone. It builds the last commit, which takes minutes; BUILD_DIRECTORY names a finished build to use instead.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_build_packages
need_packages git dpkg-dev file

build=${BUILD_DIRECTORY:-$scratch/clone/build}
if [ -z "${BUILD_DIRECTORY:-}" ]; then
  git clone --quiet --depth 1 "file://$root" "$scratch/clone"
  cmake -S "$scratch/clone" -B "$build" -G Ninja --log-level=WARNING
  cmake --build "$build" --parallel "$(nproc)" >/dev/null
fi
cmake --install "$build" --prefix "$scratch/installed" >/dev/null
cpack --config "$build/CPackConfig.cmake" -B "$scratch/packages" >/dev/null
rm -rf "$scratch/clone"
cd "$scratch"

deb=$(echo packages/brokerlab_*.deb)
dpkg-deb --extract "$deb" deb
mkdir tarball
tar -xzf packages/brokerlab-*.tar.gz --strip-components 1 -C tarball
apt-get install --simulate "./$deb" >/dev/null || fail "apt cannot satisfy the package's dependencies"
depends=$(dpkg-deb --field "$deb" Depends)
for library in $(objdump -p deb/usr/bin/* | awk '$1 == "NEEDED" { print $2 }' | sort -u); do
  owner=$(dpkg-query --search "*/$(gcc -dumpmachine)/$library" | head -n 1)
  expect_contains "the package depends on what has $library" "${owner%%:*}" "$depends"
done

for prefix in installed deb/usr tarball; do
  for file in doc/brokerlab/docs/grading.md bash-completion/completions/brokerlab zsh/site-functions/_brokerlab \
    fish/vendor_completions.d/brokerlab.fish doc/brokerlab/examples/gradescope/run_autograder; do
    [ -s "$prefix/share/$file" ] || fail "$prefix has no share/$file"
  done
  programs=$scratch/$prefix/bin
  expect_contains "$prefix passes its own test" " passed, 0 failed" "$("$programs/brokerlab" test --extension base \
    --stage fetch-from-disk --command "$programs/brokerlab-broker" --port "$(free_port)" --log-dir "$scratch/logs")"
  expect_contains "$prefix has the lessons" "Bind to a port" "$("$programs/brokerlab" lesson bind-port)"
  "$programs/brokerlab" init python "$prefix/learner" >/dev/null
  [ -s "$prefix/learner/.github/workflows/brokerlab.yml" ] || fail "$prefix's starter has no workflow"
done
