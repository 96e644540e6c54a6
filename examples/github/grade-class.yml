# Grades a class over four runners. Copy it to .github/workflows/ of a private repository that has points.yml and
# a folder or an archive a student in submissions/, and perhaps roster.csv. Set one of these repository variables:
#   BROKERLAB_RELEASE_URL   the address of the folder with the files of a release of brokerlab
#   BROKERLAB_GIT_URL       an address from which brokerlab can be cloned; the first run has to build it
name: Grade the class
on: workflow_dispatch
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: 4
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - &fetch
        name: Fetch brokerlab
        env:
          RELEASE_URL: ${{ vars.BROKERLAB_RELEASE_URL }}
          GIT_URL: ${{ vars.BROKERLAB_GIT_URL }}
        run: |
          fail() { echo "::error::$*" && exit 1; }
          if [ -n "$RELEASE_URL" ]; then
            cd "$(mktemp -d "$RUNNER_TEMP/brokerlab.XXXXXX")"
            archive=brokerlab-$(uname -s)-$(uname -m).tar.gz
            for file in SHA256SUMS "$archive"; do
              curl --fail --silent --show-error --location --retry 3 --remote-name --url "${RELEASE_URL%/}/$file" ||
                fail "Could not fetch ${RELEASE_URL%/}/$file. BROKERLAB_RELEASE_URL must be the folder that holds it."
            done
            sha256sum --check --ignore-missing SHA256SUMS || fail "$archive does not have the checksum in SHA256SUMS."
            tar -xzf "$archive" --strip-components 1
            echo "$PWD/bin" >>"$GITHUB_PATH"
          elif [ -n "$GIT_URL" ]; then
            git clone --depth 1 -- "$GIT_URL" .brokerlab/tool
          else
            fail "Set the repository variable BROKERLAB_RELEASE_URL to the address of the folder with a" \
              "release's files, or BROKERLAB_GIT_URL to an address from which brokerlab can be cloned."
          fi
      - &build
        name: Build brokerlab
        if: vars.BROKERLAB_RELEASE_URL == ''
        uses: ./.brokerlab/tool
        with:
          test: "false"
      - name: Allow the sandbox its user namespaces
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # The run's id is a seed that all shards share and no student knew. An artifact cannot hold every file name.
      # If only some rows have no points, `grade` fails but writes its table. The merge lists those rows again.
      - name: Grade
        run: |
          [ ! -f roster.csv ] || set -- --roster roster.csv
          brokerlab grade submissions/* --points points.yml --jobs 2 --seed "$GITHUB_RUN_ID" "$@" \
            --shard "$SHARD/$SHARDS" --output "shard-$SHARD" || { [ $? -eq 2 ] && [ -f "shard-$SHARD/grades.csv" ]; }
          tar -czf "shard-$SHARD.tar.gz" "shard-$SHARD"
      - uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.tar.gz

  merge:
    needs: grade
    runs-on: ubuntu-24.04
    steps:
      - *fetch
      - *build
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          merge-multiple: true
      # It fails if a row needs your attention, and the grades are uploaded all the same.
      - name: Merge
        run: |
          for archive in shard-*.tar.gz; do tar -xzf "$archive"; done
          status=0
          brokerlab grade --merge shard-*/ --output grades || status=$?
          [ ! -f grades/grades.csv ] || tar -czf grades.tar.gz grades
          exit "$status"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: grades
          path: grades.tar.gz
