export { sealArtifact, Version } from './artifact';
export { publishRemote, rollBackRemote } from './publish';
export { publishedRemotes, ReleaseSettings, type Release } from './release-store';
