# On each push, tests the stages that you have passed. Commit .brokerlab/progress.json, which lists them.
#
# Set one of these repository variables, under Settings > Secrets and variables > Actions > Variables:
#   BROKERLAB_RELEASE_URL   the address of the folder that you downloaded a release of brokerlab from
#   BROKERLAB_GIT_URL       the address that you cloned brokerlab from; the first run has to build it
name: brokerlab
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Fetch brokerlab
        env:
          RELEASE_URL: ${{ vars.BROKERLAB_RELEASE_URL }}
          GIT_URL: ${{ vars.BROKERLAB_GIT_URL }}
        run: |
          if [ -n "$RELEASE_URL" ]; then
            sh .github/install-release.sh "$RELEASE_URL"
          elif [ -n "$GIT_URL" ]; then
            git clone --depth 1 -- "$GIT_URL" .brokerlab/tool
          else
            echo "::error::Set the repository variable BROKERLAB_RELEASE_URL to the address of the folder with a" \
              "release's files, or BROKERLAB_GIT_URL to an address from which brokerlab can be cloned."
            exit 1
          fi
      - name: Build brokerlab
        if: vars.BROKERLAB_RELEASE_URL == ''
        uses: ./.brokerlab/tool
        with:
          test: "false"
      - name: Install the toolchain
        run: if [ -f .github/toolchain.sh ]; then sh .github/toolchain.sh; fi
      - name: Test the broker
        run: brokerlab test --passed --keep-going --html report.html --junit junit.xml
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: reports
          path: |
            report.html
            junit.xml
