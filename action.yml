name: brokerlab
description: Install brokerlab, and test a Kafka broker against recordings of real Kafka
inputs:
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
    - name: Install the libraries
      id: sources
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        source scripts/packages.sh
        need_build_packages
        digest=$(find . /etc/os-release -name .git -prune -o -xtype f -print0 | sort -z | xargs -0 sha256sum | sha256sum)
        echo "digest=${digest%% *}" >>"$GITHUB_OUTPUT"
        echo "$RUNNER_TEMP/brokerlab/bin" >>"$GITHUB_PATH"
    # Restored and saved in two steps, so that the build is kept even when the broker fails.
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/brokerlab
        key: brokerlab-${{ runner.arch }}-${{ steps.sources.outputs.digest }}
    - name: Build brokerlab
      if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        cmake -S "$GITHUB_ACTION_PATH" -B "$RUNNER_TEMP/brokerlab-build" -G Ninja
        cmake --build "$RUNNER_TEMP/brokerlab-build" --parallel "$(nproc)"
        cmake --install "$RUNNER_TEMP/brokerlab-build" --prefix "$RUNNER_TEMP/brokerlab" --strip
    - if: steps.cache.outputs.cache-hit != 'true'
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
        read -ra arguments <<<"${ARGUMENTS//$'\n'/ }"
        brokerlab test "${arguments[@]}" -- "$DIRECTORY"
