const SUITE_DIRECTORIES = { replay: "packages/replay", recap: "packages/recap", shared: "shared" };

/** One project for each suite and tier, such as `replay:unit`. The unit tier never starts pi. */
export default Object.entries(SUITE_DIRECTORIES).flatMap(([suite, directory]) =>
  ["unit", "e2e"].map((tier) => ({
    extends: true as const,
    // Pure functions need no isolation, and importing pi once for all files saves most of the unit tier's time.
    test: { isolate: tier === "e2e", name: `${suite}:${tier}`, include: [`${directory}/test/${tier}/**/*.test.ts`] },
  })),
);
