#!/usr/bin/env bash
# The workflows and the action pass actionlint, and the shell in them and in the other CI examples does its job.
# shellcheck source=tests/conformance/lib.sh
source "$(dirname "$0")/lib.sh"
need_packages git shellcheck patchelf python3-yaml unzip
export PATH=$bin:$PATH:$cache/actionlint/bin
if ! command -v actionlint >/dev/null; then
  command -v micromamba >/dev/null || fail "this needs actionlint on the PATH, or micromamba to install it"
  micromamba create --yes --quiet --prefix "$cache/actionlint" --channel conda-forge actionlint
fi

# yaml_value FILE EXPRESSION: a Python expression of the document, `it`.
yaml_value() { /usr/bin/python3 -c "import sys, yaml; it = yaml.safe_load(open(sys.argv[1])); print($2)" "$1"; }
step() { yaml_value "$1" "next(step['run'] for step in it$2['steps'] if step.get('name') == '$3')"; }

# With the action where the workflows clone it, actionlint checks it and the inputs that they give it.
cd "$scratch"
brokerlab init python learner >/dev/null
cd learner
git init --quiet
mkdir -p .brokerlab/tool
cp "$root/action.yml" .brokerlab/tool
cp "$root/examples/github/grade-class.yml" .github/workflows
actionlint .github/workflows/{brokerlab,grade-class}.yml
yaml_value "$root/action.yml" "'\n'.join(step.get('run', '') for step in it['runs']['steps'])" |
  shellcheck --shell bash --exclude SC1091,SC2164,SC2153 -
echo "ok: actionlint and shellcheck"

rig=(--port "$(free_port)" --log-dir "$scratch/logs")
mkdir "$scratch/broker"
cp "$root/tests/grading/tiny_broker.py" "$scratch/broker"
# shellcheck disable=SC2016
printf '#!/bin/sh\nexec python3 tiny_broker.py "$1"\n' >"$scratch/broker/your_program.sh"
chmod +x "$scratch/broker/your_program.sh"
brokerlab test "$scratch/broker" --through correlation-id "${rig[@]}" >/dev/null
cp "$scratch/broker/.brokerlab/progress.json" .brokerlab
expect_equal "a starter commits its progress, and not the tool" .brokerlab/progress.json \
  "$(git ls-files --others --exclude-standard .brokerlab)"
expect_contains "the action tests what has passed" "3 passed, 0 failed" \
  "$(DIRECTORY=$scratch/broker ARGUMENTS=$'--passed\n'"${rig[*]}" bash -ec "$(step "$root/action.yml" "['runs']" "Test the broker")")"

echo "correlation-id: 2" >"$scratch/points.yml"
export AUTOGRADER=$scratch/autograder
"$root/examples/gradescope/make-bundle.sh" "$scratch/points.yml" "$scratch/autograder.zip"
mkdir -p "$AUTOGRADER/results"
unzip -q "$scratch/autograder.zip" -d "$AUTOGRADER/source"
cp -r "$scratch/broker" "$AUTOGRADER/submission"
if [ "$EUID" -eq 0 ]; then
  chmod o+x "$scratch" # the log directory lies in it
  bash "$AUTOGRADER/source/run_autograder" "${rig[@]}"
  expect_equal "Gradescope's score" 2.0 "$(yaml_value "$AUTOGRADER/results/results.json" "float(it['tests'][0]['score'])")"
else
  echo "skipped: Gradescope's score, since its autograder runs as root"
fi
expect_equal "libraries from outside the bundle" "" "$(ldd "$AUTOGRADER/source/brokerlab" | grep '=>' | grep -v "$AUTOGRADER" || true)"

# new_class NAME: five submissions.
new_class() {
  mkdir -p "$scratch/$1/submissions" && cd "$scratch/$1" && cp ../points.yml .
  for name in a b c d e; do cp -r ../broker "submissions/$name"; done
}
new_class github
workflow=$root/examples/github/grade-class.yml
for shard in 1 2 3 4; do
  SHARD=$shard SHARDS=4 GITHUB_RUN_ID=12345678901 bash -ec "$(step "$workflow" "['jobs']['grade']" Grade)"
  rm -r "shard-$shard"
done
bash -ec "$(step "$workflow" "['jobs']['merge']" Merge)"
expect_equal "full marks from the matrix" 5 "$(grep -c '^.,2,2,12345678901,' grades/grades.csv)"

new_class kubernetes
pod_script() { yaml_value "$root/examples/kubernetes/$1" "it['spec']['template']['spec']['containers'][0]['command'][2]"; }
for index in 0 1 2 3; do JOB_COMPLETION_INDEX=$index SHARDS=4 sh -c "$(pod_script grade.yml)"; done
sh -c "$(pod_script merge.yml)"
expect_equal "full marks from the indexed Job" 5 "$(grep -c '^.,2,2,' grades/grades.csv)"
