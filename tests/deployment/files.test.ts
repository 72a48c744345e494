import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICE_NAMES } from '@ta/contracts';
import { ROOT } from '../support/processes';

const read = (path) => readFileSync(join(ROOT, 'infra', path), 'utf8');
const PARTS = ['gateway', ...SERVICE_NAMES];

test('the Compose file and the manifests run every service, and tell each where the others are', () => {
  const [compose, kustomization] = [read('compose.yaml'), read('kubernetes/kustomization.yaml')];
  expect(readdirSync(join(ROOT, 'infra/kubernetes/parts')).sort()).toEqual(PARTS.toSorted());
  for (const name of PARTS) {
    expect(compose).toMatch(new RegExp(`^  ${name}:\\s[^[]+command: \\[${name}\\]`, 'm'));
    expect(kustomization).toContain(`- parts/${name}\n`);
  }
  for (const name of SERVICE_NAMES) {
    expect(compose).toContain(`TA_${name.toUpperCase()}_URL: http://${name}:3000`);
    expect(kustomization).toContain(`TA_${name.toUpperCase()}_URL=http://ta-${name}:3000`);
  }
});

test('both keep the backup schedule on a volume that lasts', () => {
  expect(read('compose.yaml')).toMatch(/^ {2}backups:\n[^]*backups-main\.js[^]*'backups:\/data'/m);
  expect(read('kubernetes/kustomization.yaml')).toContain('- backups.yaml\n');
  expect(read('kubernetes/backups.yaml')).toMatch(/backups-main\.js[^]*mountPath: \/data[^]*claimName/);
});
