name: brokerlab
description: Install brokerlab, and test a Kafka broker against recordings of real Kafka
inputs:
  release:
    description: The address of the folder with a release's files, or a local folder. Without it, brokerlab is built
    default: ""
  directory:
    description: The directory with your_program.sh
    default: .
  arguments:
    description: Arguments for `brokerlab test`, separated by white space
    default: --passed
  test:
    description: With "false", only put brokerlab and brokerlab-broker on the PATH
    default: "true"
runs:
  using: composite
  steps:
    - name: Install the release
      if: inputs.release != ''
      shell: bash
      env:
        RELEASE: ${{ inputs.release }}
      run: sh "$GITHUB_ACTION_PATH/starters/_common/.github/install-release.sh" "$RELEASE"
    - name: Install the libraries
      if: inputs.release == ''
      id: sources
      shell: bash
      run: |
        if [ "$RUNNER_OS" != Linux ]; then
          echo "::error::The action builds brokerlab only on Linux. On $RUNNER_OS, give it the input 'release'."
          exit 1
        fi
        cd "$GITHUB_ACTION_PATH"
        source scripts/packages.sh
        need_build_packages
        digest=$(find . /etc/os-release -name .git -prune -o -xtype f -print0 | sort -z | xargs -0 sha256sum | sha256sum)
        echo "digest=${digest%% *}" >>"$GITHUB_OUTPUT"
        echo "$RUNNER_TEMP/brokerlab/bin" >>"$GITHUB_PATH"
    # Restored and saved in two steps, so that the build is kept even when the broker fails.
    - if: inputs.release == ''
      id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/brokerlab
        key: brokerlab-${{ runner.arch }}-${{ steps.sources.outputs.digest }}
    - name: Build brokerlab
      if: inputs.release == '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        cmake -S "$GITHUB_ACTION_PATH" -B "$RUNNER_TEMP/brokerlab-build" -G Ninja
        cmake --build "$RUNNER_TEMP/brokerlab-build" --parallel "$(nproc)"
        cmake --install "$RUNNER_TEMP/brokerlab-build" --prefix "$RUNNER_TEMP/brokerlab" --strip
    - if: inputs.release == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/brokerlab
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Test the broker
      if: inputs.test == 'true'
      shell: bash
      env:
        DIRECTORY: ${{ inputs.directory }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        read -ra arguments <<<"$(tr '\n' ' ' <<<"$ARGUMENTS")"
        brokerlab test "${arguments[@]}" -- "$DIRECTORY"
