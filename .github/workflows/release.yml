# A tag vVERSION publishes a release, once each of its programs has run on its own platform.
# Started by hand, it does everything but publish.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions: {}
defaults:
  run:
    shell: bash
jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    permissions:
      contents: read
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      # Without git, the checkout would be no repository. Its folder belongs to the runner's user, and we are root.
      - name: Install git
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Compare the tag with the version
        id: version
        run: |
          version=$(sed -n 's/^project(brokerlab VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
          echo "version=${version:?CMakeLists.txt gives no version}" >>"$GITHUB_OUTPUT"
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but CMakeLists.txt gives the version $version."
            exit 1
          fi
      - run: scripts/release dist
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: dist
          if-no-files-found: error

  try:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    permissions:
      contents: read
    env:
      VERSION: ${{ needs.build.outputs.version }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: dist
      # The action unpacks this platform's archive, so it is tried here too.
      - uses: ./
        with:
          release: dist
          test: "false"
      - name: Run the whole course from the archive
        run: |
          cd "$(mktemp -d)"
          diff <(echo "brokerlab $VERSION") <(brokerlab --version)
          brokerlab test --all --command "$(command -v brokerlab-broker)"
      - name: Run the first stage from the wheel
        run: |
          venv=$RUNNER_TEMP/venv
          python3 -m venv "$venv"
          "$venv/bin/pip" install --no-index --find-links dist brokerlab
          cd "$(mktemp -d)"
          diff <(echo "brokerlab $VERSION") <("$venv/bin/brokerlab" --version)
          "$venv/bin/brokerlab" test --stage bind-port --command "$venv/bin/brokerlab-broker"

  # The only job that may write, and it runs nothing from the checkout or the release.
  publish:
    if: github.event_name == 'push'
    needs: try
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: dist
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          cd dist
          sha256sum --check SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --title "brokerlab ${GITHUB_REF_NAME#v}" \
            --notes "[What has changed]($GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/CHANGELOG.md)"
