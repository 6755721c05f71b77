name: Set up
description: Install Node 26, the pinned pnpm and the locked dependencies
runs:
  using: composite
  steps:
    - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
      with:
        node-version: 26
        package-manager-cache: false
    - shell: bash
      run: |
        npm install --global "$(node --print 'require("./package.json").packageManager')"
        pnpm install --frozen-lockfile
