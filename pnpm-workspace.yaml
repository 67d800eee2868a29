packages:
  - packages/*
  - apps/*
  - tools/*
  - checks

allowBuilds:
  esbuild: false
