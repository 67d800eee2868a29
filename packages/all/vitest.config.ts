import { defineConfig } from 'vitest/config';

// Vite leaves .cts files alone by default.
export default defineConfig({ oxc: { include: /\.c?ts$/ }, test: { testTimeout: 60_000 } });
