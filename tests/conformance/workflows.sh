#!/usr/bin/env bash
# The workflows and the action pass actionlint, and the shell in them and in the Kubernetes Jobs does its job.
# shellcheck source=tests/conformance/ci_lib.sh
source "$(dirname "$0")/ci_lib.sh"
need_packages git shellcheck curl python3-venv
need_command shasum libdigest-sha-perl
PATH=$PATH:$cache/actionlint/bin
if ! command -v actionlint >/dev/null; then
  command -v micromamba >/dev/null || fail "this needs actionlint on the PATH, or micromamba to install it"
  micromamba create --yes --quiet --prefix "$cache/actionlint" --channel conda-forge actionlint
fi

action=$root/action.yml
starter=$scratch/learner/.github/workflows/brokerlab.yml
class=$root/examples/github/grade-class.yml
releasing=$root/.github/workflows/release.yml
export RUNNER_TEMP="$scratch/runner temp" GITHUB_ACTION_PATH=$root
export GITHUB_PATH=$scratch/path GITHUB_OUTPUT=$scratch/output
unset BROKERLAB_RELEASE_URL BROKERLAB_GIT_URL
mkdir "$RUNNER_TEMP"

# new_job: forgets what earlier steps have added to the PATH.
new_job() { : >"$GITHUB_PATH"; }

# step FILE JOB NAME: the script of a step, after exports of its `env`. There, `vars.NAME`, `inputs.NAME` and the like
# stand for our variable NAME. The action's job is `runs`.
step() {
  /usr/bin/python3 - "$@" <<'PYTHON'
import re, sys, yaml
file, job, name = sys.argv[1:]
it = yaml.safe_load(open(file))
(step,) = (step for step in it.get("jobs", it)[job]["steps"] if step.get("name") == name)
for key, value in step.get("env", {}).items():
    print(f'export {key}="' + re.sub(r"\$\{\{ \w+\.(\w+) }}", r"${\1}", value) + '"')
print(step["run"])
PYTHON
}

# run_step FILE JOB NAME: as a runner would, but `brokerlab test` gets our rig, and three stages for the whole course.
run_step() {
  local script
  script=$(step "$@") || return
  script=${script// test --all / test --through correlation-id }
  PATH=$(tac "$GITHUB_PATH" | tr '\n' :)$PATH bash -eo pipefail -c "${script// test / test ${rig[*]} }"
}

# With the action where the workflows have it, actionlint checks it and the inputs that they give it.
"$bin/brokerlab" init python learner --course "$root" >/dev/null
git init --quiet linted
mkdir -p linted/{.brokerlab/tool,.github/workflows}
cp "$action" linted
cp "$action" linted/.brokerlab/tool
cp "$starter" "$class" "$root"/.github/workflows/*.yml linted/.github/workflows
(cd linted && actionlint)
yaml_value "$action" "'\n'.join(step.get('run', '') for step in it['runs']['steps'])" |
  shellcheck --shell bash --exclude SC1091,SC2164,SC2153 -
echo "ok: actionlint and shellcheck"
expect_equal "the action's steps that run with a release" "Install the release,Test the broker" "$(yaml_value "$action" \
  "','.join(str(step.get('name')) for step in it['runs']['steps'] if 'inputs.release == \'\'' not in step.get('if', ''))")"

# Beside the release lie three that are not right.
mkdir served/{damaged,incomplete,page}
cp "$release"/{SHA256SUMS,"$archive"} served/damaged
echo >>"served/damaged/$archive"
cp "$release/SHA256SUMS" served/incomplete
echo "<html>Sign in</html>" | tee served/page/SHA256SUMS >"served/page/$archive"
port=$(free_port)
start_server python3 -m http.server --bind 127.0.0.1 --directory served "$port"
url=http://127.0.0.1:$port
export no_proxy=127.0.0.1

# Each of these starts a job, and takes brokerlab from the release at that address.
by_action() { new_job && release=$1 run_step "$action" runs "Install the release"; }
by_starter() { new_job && (cd "$scratch/learner" && BROKERLAB_RELEASE_URL=$1 run_step "$starter" test "Fetch brokerlab"); }
by_class() { new_job && BROKERLAB_RELEASE_URL=$1 run_step "$class" grade "Fetch brokerlab"; }
expect_installed() {
  expect_equal "$1" "brokerlab $version" "$("$(cat "$GITHUB_PATH")/brokerlab" --version)"
  [ -x "$(cat "$GITHUB_PATH")/brokerlab-broker" ] || fail "$1: there is no brokerlab-broker"
}
expect_no_release() {
  expect_refusal "$@"
  [ ! -s "$GITHUB_PATH" ] || fail "$1: the PATH was changed"
}

for fetch in by_action by_starter by_class; do
  "$fetch" "$url/release/" >/dev/null
  expect_installed "$fetch, a release"
  expect_no_release "$fetch, a wrong address" "::error::Could not fetch $url/nowhere/SHA256SUMS" "$fetch" "$url/nowhere"
  expect_no_release "$fetch, a missing file" "::error::Could not fetch $url/incomplete/$archive" "$fetch" "$url/incomplete"
  expect_no_release "$fetch, a wrong checksum" " the checksum " "$fetch" "$url/damaged"
  expect_no_release "$fetch, a page for every address" "::error::" "$fetch" "$url/page"
done
expect_no_release "a page is no list of platforms" "lists no archive of brokerlab" by_action "$url/page"
PATH=$(fake_uname Darwin x86_64):$PATH expect_no_release "a platform with no release" \
  "no archive for Darwin-x86_64" by_action "$url/release"
by_action served/release >/dev/null
expect_installed "a local folder"
expect_no_release "a missing folder" "::error::Could not fetch nowhere/SHA256SUMS" by_action nowhere
RUNNER_OS=macOS expect_refusal "building on macOS" "give it the input 'release'" run_step "$action" runs "Install the libraries"

# macOS may have no sha256sum.
mkdir few-tools
for tool in bash sh uname mktemp curl sed tr cut tac tar gzip shasum; do ln -s "$(command -v "$tool")" few-tools; done
PATH=$scratch/few-tools by_action "$url/release" >/dev/null
expect_installed "with shasum alone"

git init --quiet origin
git -C origin -c user.name=a -c user.email=a@example.com commit --quiet --allow-empty --message "The tool"
for job in "$starter test" "$class grade" "$class merge"; do
  fetch_step=(run_step "${job% *}" "${job##* }" "Fetch brokerlab")
  cd "$(mktemp -d "$scratch/job.XXXXXX")"
  cp -R ../learner/.github .
  new_job
  expect_refusal "${job##*/}, no variable" "::error::Set the repository variable BROKERLAB_RELEASE_URL" "${fetch_step[@]}"
  BROKERLAB_GIT_URL=file://$scratch/origin BROKERLAB_RELEASE_URL=$url/release "${fetch_step[@]}" >/dev/null
  expect_installed "${job##*/}, both variables"
  [ ! -e .brokerlab/tool ] || fail "$job: a clone beside the release"
  BROKERLAB_GIT_URL=file://$scratch/origin "${fetch_step[@]}" 2>/dev/null
  expect_equal "${job##*/}, a clone" "The tool" "$(git -C .brokerlab/tool log --format=%s)"
done

# From here on, the steps run the release's programs.
cd "$scratch/learner"
by_starter "$url/release" >/dev/null
"$bin/brokerlab" test ../broker --through correlation-id "${rig[@]}" >/dev/null
rm -r .codecrafters
cp -R ../broker/. .
git init --quiet
git clone --quiet ../origin .brokerlab/tool
expect_equal "a starter commits its progress, and not the tool" .brokerlab/progress.json \
  "$(git ls-files --others --exclude-standard .brokerlab)"
rm -f .github/toolchain.sh
expect_equal "no toolchain to install" "status 0" "$(run_step "$starter" test "Install the toolchain"; echo "status $?")"
echo "echo installing; exit 1" >.github/toolchain.sh
expect_refusal "a toolchain that cannot be installed" installing run_step "$starter" test "Install the toolchain"
expect_contains "the starter tests what has passed" "3 passed, 0 failed" "$(run_step "$starter" test "Test the broker")"
expect_equal "the starter's reports" "report.html junit.xml" "$(echo report.htm? junit.xm?)"
cd "$scratch"
expect_contains "the action tests what has passed" "3 passed, 0 failed" \
  "$(directory=broker arguments=$'--keep-going\n--passed' run_step "$action" runs "Test the broker")"

# Our own workflows, in a folder that stands for the checkout.
mkdir -p checkout/build && cd checkout
ln -s "$root/CMakeLists.txt" .
ln -s "$bin" build/bin
ln -s "$release" dist
compare_tag() { GITHUB_REF_TYPE=$1 GITHUB_REF_NAME=$2 run_step "$releasing" build "Compare the tag with the version"; }
compare_tag tag "v$version"
expect_equal "the version of a release" "version=$version" "$(cat "$GITHUB_OUTPUT")"
compare_tag branch main || fail "a release cannot be tried from a branch"
expect_refusal "a tag of another version" "::error::The tag is v$version.1" compare_tag tag "v$version.1"
for name in "Run the whole course from the archive" "Run the first stage from the wheel"; do
  expect_contains "$name" " passed, 0 failed" "$(VERSION=$version TMPDIR=$scratch run_step "$releasing" try "$name")"
  VERSION=0 TMPDIR=$scratch expect_refusal "$name, of another version" "< brokerlab 0" run_step "$releasing" try "$name"
done
mkdir fake && ln -s /bin/echo fake/gh
expect_contains "every file is published" "release create v$version $(cd dist && echo ./*) --verify-tag" \
  "$(PATH=$PWD/fake:$PATH GITHUB_REF_NAME=v$version run_step "$releasing" publish Publish)"
expect_contains "the Python starter passes" "1 passed, 0 failed" \
  "$(run_step "$root/.github/workflows/test.yml" macos "Take the Python starter through bind-port")"

# new_class NAME: five submissions, of which the last is from nobody on the roster.
new_class() {
  mkdir -p "$scratch/$1/submissions" && cd "$scratch/$1" && cp ../points.yml .
  for name in a b c d e; do cp -r ../broker "submissions/$name"; done
  printf '%s\n' username a b c d absent >roster.csv
}
expect_gradebook() { expect_equal "$1" "a,2 b,2 c,2 d,2 absent," "$(tail -n +2 grades/gradebook.csv | tr -d '\r' | xargs)"; }
new_class github
by_class "$url/release" >/dev/null
for shard in 1 2 3 4; do
  SHARD=$shard SHARDS=4 GITHUB_RUN_ID=12345678901 run_step "$class" grade Grade
  rm -r "shard-$shard"
done
expect_refusal "the merge names a row in doubt" "e: It fits no student" run_step "$class" merge Merge
rm -r grades
tar -xzf grades.tar.gz
expect_gradebook "the matrix's gradebook is packed all the same"
expect_equal "full marks from the matrix" 5 "$(grep -c '^.,2,2,12345678901,' grades/grades.csv)"
echo "no-such-stage: 1" >points.yml
rm -r shard-1
SHARD=1 SHARDS=4 GITHUB_RUN_ID=1 expect_refusal "a wrong call fails its shard" no-such-stage run_step "$class" grade Grade

new_class kubernetes
PATH=$bin:$PATH
pod_script() { yaml_value "$root/examples/kubernetes/$1" "it['spec']['template']['spec']['containers'][0]['command'][2]"; }
statuses=
for index in 0 1 2 3; do
  JOB_COMPLETION_INDEX=$index SHARDS=4 sh -c "$(pod_script grade.yml)" && statuses+=0 || statuses+=$?
done
expect_equal "only the pod with the row in doubt fails, and with the code that is not retried" \
  "$(yaml_value "$root/examples/kubernetes/grade.yml" "it['spec']['podFailurePolicy']['rules'][1]['onExitCodes']['values'][0]")000" "$statuses"
expect_refusal "the merging Job names that row" "e: It fits no student" sh -c "$(pod_script merge.yml)"
expect_gradebook "the indexed Job's gradebook"
expect_equal "full marks from the indexed Job" 5 "$(grep -c '^.,2,2,' grades/grades.csv)"
