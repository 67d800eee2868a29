packages:
  - packages/*
  - apps/*
  - scripts/corpora
  - checks

allowBuilds:
  esbuild: false

# PDF.js is here only for its character maps.
overrides:
  '@napi-rs/canvas:optional': '-'
