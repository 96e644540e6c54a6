name: Test
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 180
    container:
      # The linters' versions are Debian 12's, and other versions find other faults.
      image: debian:12
      # Bubblewrap needs the privileges, and the tests need a first process that reaps orphans.
      options: --privileged --init
    steps:
      # Without git, the checkout would be no repository. Its folder belongs to the runner's user, and we are root.
      - name: Install git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # The kernel is Ubuntu's, which restricts them. The sandbox's tests would be skipped, so we try one first.
      - name: Allow the sandbox its user namespaces
        run: |
          apt-get install -y --no-install-recommends bubblewrap procps
          sysctl kernel.apparmor_restrict_unprivileged_userns=0
          setpriv --reuid=65534 --regid=65534 --clear-groups bwrap --unshare-all --dev-bind / / --proc /proc true
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The tests run faulty brokers on purpose, and brokerlab would annotate this run with each of their failures.
      - run: env -u GITHUB_ACTIONS .ci/run

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the libraries
        run: bash -c 'source scripts/packages.sh && build_packages brew' | xargs brew install
      - name: Build, and run the whole course
        run: scripts/run
      - name: Take the Python starter through bind-port
        run: |
          project=$RUNNER_TEMP/learner
          build/bin/brokerlab init python "$project"
          sed -E -i.orig '/>>> bind-port/,/<<< to here/{/>>>|<<</!s/# //;}' "$project/app/main.py"
          build/bin/brokerlab test "$project" --through bind-port
