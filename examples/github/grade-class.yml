# Grades a class over four runners. Copy it to .github/workflows/ of a private repository that has points.yml and
# submissions/<name>/, and set the repository variable BROKERLAB_GIT_URL to where brokerlab can be cloned.
name: Grade the class
on: workflow_dispatch
permissions:
  contents: read
env:
  URL: ${{ vars.BROKERLAB_GIT_URL }}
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
      - run: git clone --depth 1 -- "${URL:?set the repository variable BROKERLAB_GIT_URL}" .brokerlab/tool
      - uses: ./.brokerlab/tool
        with:
          test: "false"
      - name: Allow the sandbox its user namespaces
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # The run's id is a seed that all shards share and no student knew. An artifact cannot hold every file name.
      - name: Grade
        run: |
          brokerlab grade submissions/*/ --points points.yml --jobs 2 --seed "$GITHUB_RUN_ID" \
            --shard "$SHARD/$SHARDS" --output "shard-$SHARD"
          tar -czf "shard-$SHARD.tar.gz" "shard-$SHARD"
      - uses: actions/upload-artifact@v6
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.tar.gz

  merge:
    needs: grade
    runs-on: ubuntu-24.04
    steps:
      - run: git clone --depth 1 -- "$URL" .brokerlab/tool
      - uses: ./.brokerlab/tool
        with:
          test: "false"
      - uses: actions/download-artifact@v7
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Merge
        run: |
          for archive in shard-*.tar.gz; do tar -xzf "$archive"; done
          brokerlab grade --merge shard-*/ --output grades
          tar -czf grades.tar.gz grades
      - uses: actions/upload-artifact@v6
        with:
          name: grades
          path: grades.tar.gz
