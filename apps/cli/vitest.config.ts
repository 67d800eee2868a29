import { defineConfig } from 'vitest/config';

// Every test starts the built program, some of them several times.
export default defineConfig({ test: { testTimeout: 60_000 } });
