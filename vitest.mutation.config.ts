import { defineConfig } from 'vitest/config';

// Stryker starts the tests once for each mutant, so they share one worker and leave out the slow, generated ones.
export default defineConfig({
  test: {
    include: ['test/{engine,intake}/**/*.test.ts'],
    exclude: ['**/{simulations,properties,round-trip,damaged,large}.test.ts'],
    isolate: false,
    testTimeout: 60_000,
  },
});
