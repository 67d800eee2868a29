packages:
  - packages/*
  - apps/*
  - scripts/corpora
  - checks

allowBuilds:
  esbuild: false
