# On each push, tests the stages that you have passed. Commit .brokerlab/progress.json, which lists them.
#
# Set the repository variable BROKERLAB_GIT_URL to the address that you cloned brokerlab from:
# Settings > Secrets and variables > Actions > Variables.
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
          URL: ${{ vars.BROKERLAB_GIT_URL }}
        run: git clone --depth 1 -- "${URL:?set the repository variable BROKERLAB_GIT_URL}" .brokerlab/tool
      - uses: ./.brokerlab/tool
        with:
          arguments: --passed --keep-going --html report.html --junit junit.xml
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: reports
          path: |
            report.html
            junit.xml
