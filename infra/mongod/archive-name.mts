import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

const VERSION = '8.0.23';

export interface System {
  platform: string;
  arch: string;
  /** The text of /etc/os-release, on Linux. */
  osRelease: string;
}

const thisSystem = (): System => ({
  platform: process.platform,
  arch: process.arch,
  osRelease: existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '',
});

/** The path of this system's archive on MongoDB's download server. */
export function archiveName({ platform, arch, osRelease }: System = thisSystem()): string {
  if (!['darwin', 'linux'].includes(platform) || !['x64', 'arm64'].includes(arch)) {
    throw new Error(`there is no build for ${platform} on ${arch}`);
  }
  const isArm = arch === 'arm64';
  if (platform === 'darwin') return `osx/mongodb-macos-${isArm ? 'arm64' : 'x86_64'}-${VERSION}.tgz`;
  return `linux/mongodb-linux-${isArm ? 'aarch64' : 'x86_64'}-${linuxBuild(osRelease, isArm)}-${VERSION}.tgz`;
}

function linuxBuild(osRelease: string, isArm: boolean): string {
  const { ID = '', ID_LIKE = '', VERSION_ID = '' } = parseEnv(osRelease);
  const major = Number.parseInt(VERSION_ID, 10);
  if (ID === 'ubuntu') return major >= 24 ? 'ubuntu2404' : major >= 22 ? 'ubuntu2204' : 'ubuntu2004';
  if (ID === 'debian' && major < 12) return 'ubuntu2004';
  if (ID === 'debian' && !isArm) return 'debian12';
  if (ID === 'amzn') return 'amazon2023';
  if (/rhel|fedora/.test(`${ID} ${ID_LIKE}`)) return major === 8 ? 'rhel8' : 'rhel93';
  // It asks only for glibc 2.35 and OpenSSL 3, which current distributions have.
  return 'ubuntu2204';
}
