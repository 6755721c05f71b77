export const hooks = {
  /** In a clone pi loads the source, so nothing needs building. A tarball carries the bundle instead. */
  beforePacking({ scripts, devDependencies, ...manifest }) {
    return {
      ...manifest,
      ...getRepositoryField(manifest.name),
      pi: { ...manifest.pi, extensions: ["./dist/index.ts"] },
    };
  },
};

/** npm accepts provenance only if the manifest names the repository that the workflow ran in. */
function getRepositoryField(name) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: path } = process.env;
  const repository = { type: "git", url: `git+${server}/${path}.git`, directory: `packages/${name.split("/")[1]}` };
  return server && path ? { repository } : {};
}
