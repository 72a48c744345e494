import { existsSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { cli, expectRefusal, smallCheckout, writeFiles } from './support/command';

jest.setTimeout(300_000);

const app = (folder) => ({
  [`${folder}/src/index.js`]: `console.log('${folder}');`,
  [`${folder}/webpack.config.mts`]:
    'export default (mode: string) => ({ mode, optimization: { minimize: false } });',
});

const PRODUCT = {
  'packages/domain/src/index.ts': 'export const rate: number = 20;',
  'packages/domain/src/index.test.ts': 'test.todo("rate");',
  'packages/ui/src/theme.css': '',
  'services/sales/src/index.ts': 'export const name: string = "sales";',
  'services/sales/src/data/rates.json': '[20]',
  ...app('shell'),
  ...app('mfe-sales'),
};
const EVERYTHING = ['mfe-sales', 'packages/domain', 'services/sales', 'shell'];

async function build(cwd, ...names) {
  const { code, output, errors } = await cli(['build', ...names], { cwd }).result();
  return { code, errors, built: [...output.matchAll(/Built (\S+)/g)].map(([, folder]) => folder).sort() };
}

describe('npm run build', () => {
  it('builds everything once, leaving out tests, and then only what a change of content touches', async () => {
    const checkout = smallCheckout(PRODUCT);
    const builtAfter = async (files) => (await build(writeFiles(checkout, files))).built;
    expect(await builtAfter({})).toEqual(EVERYTHING);
    expect(jest.requireActual(join(checkout, 'packages/domain/dist/index.js')).rate).toBe(20);
    expect(existsSync(join(checkout, 'packages/domain/dist/index.test.js'))).toBe(false);
    expect(readFileSync(join(checkout, 'services/sales/dist/data/rates.json'), 'utf8')).toBe('[20]');

    utimesSync(join(checkout, 'shell/src/index.js'), new Date(), new Date());
    expect(await builtAfter({ 'packages/domain/src/index.test.ts': '' })).toEqual([]);
    expect(await builtAfter({ 'mfe-sales/src/index.js': 'console.log(2);' })).toEqual(['mfe-sales']);
    expect(await builtAfter({ 'packages/ui/src/theme.css': 'a {}' })).toEqual(['mfe-sales', 'shell']);

    rmSync(join(checkout, 'shell/dist/main.js'));
    rmSync(join(checkout, 'services/sales/src/data'), { recursive: true });
    expect(await builtAfter({})).toEqual(['services/sales', 'shell']);
    expect(existsSync(join(checkout, 'services/sales/dist/data'))).toBe(false);
  });

  it('builds one remote alone, and names the choices for one that does not exist', async () => {
    const checkout = smallCheckout(PRODUCT);
    expect((await build(checkout, 'sales')).built).toEqual(['mfe-sales']);
    await expectRefusal(cli(['build', 'satis'], { cwd: checkout }), '"satis" is not one of mfe-sales, shell');
  });

  it.each(['mfe-sales/src/index.js', 'services/sales/src/index.ts'])(
    'shows the error in %s, and never counts a failed build as fresh',
    async (file) => {
      const checkout = smallCheckout({ ...PRODUCT, [file]: 'const = bozuk;' });
      const folder = file.split('/src')[0];
      for (let attempt = 0; attempt < 2; attempt++) {
        const { code, errors } = await build(checkout, folder);
        expect(errors).toContain('const = bozuk');
        expect(errors).toContain(`${folder} did not build`);
        expect(code).toBe(1);
      }
      expect(await build(writeFiles(checkout, PRODUCT), folder)).toMatchObject({ code: 0, built: [folder] });
    },
  );

  it('builds each part once when several commands start together', async () => {
    const checkout = smallCheckout(PRODUCT);
    const results = await Promise.all([1, 2, 3].map(() => build(checkout)));
    expect(results.map(({ code }) => code)).toEqual([0, 0, 0]);
    expect(results.flatMap(({ built }) => built).sort()).toEqual(EVERYTHING);
  });
});
