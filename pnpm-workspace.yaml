packages:
  - packages/*
  - shared

allowBuilds:
  "@google/genai": false
  esbuild: true
  protobufjs: true

# The packages take pi as a "*" peer. The root manifest alone decides which pi is tested.
autoInstallPeers: false

# `pnpm start` and `pnpm test` set up a fresh clone by themselves.
verifyDepsBeforeRun: install

minimumReleaseAgeExclude:
  - "@types/node@26.6.13"
