import { defineConfig } from 'vitest/config';

// Without isolation, the files share one Chromium.
export default defineConfig({
  test: { testTimeout: 60_000, hookTimeout: 60_000, fileParallelism: false, isolate: false },
});
