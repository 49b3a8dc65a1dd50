import { defineConfig } from 'vitest/config';

// Apart from `npm test`, since it installs from the registry.
export default defineConfig({ test: { testTimeout: 120_000, hookTimeout: 600_000 } });
