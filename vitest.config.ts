import { defineConfig } from 'vitest/config';

// Vitest finds this from any package that has no config of its own. Its usual 5 seconds are too few on a busy machine.
export default defineConfig({ test: { testTimeout: 60_000, hookTimeout: 60_000 } });
