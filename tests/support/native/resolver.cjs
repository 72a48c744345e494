const { existsSync, mkdirSync, renameSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');

const NATIVE = /^(@ta\/|@nestjs\/|(zod|mongodb|mongoose|sharp|typescript|mailparser)$)/;
const STAND_INS = join(__dirname, '../../../node_modules/.cache/native-modules');

/** Resolves the product and its libraries to one-line modules that ask Node's own loader for them. */
module.exports = (asked, options) => {
  // A service's inner module must be the running service's own copy too.
  const inner = asked.match(/^(?:\.\.\/)+(services\/\w+)\/src\/(.+)$/);
  const name = inner ? `../../../${inner[1]}/dist/${inner[2]}` : asked;
  if (!inner && !NATIVE.test(name)) return options.defaultResolver(name, options);
  const file = join(STAND_INS, `${name.replace(/[/.]/g, '+')}.cjs`);
  if (!existsSync(file)) {
    mkdirSync(STAND_INS, { recursive: true });
    // Renamed into place, so that another worker never reads half of it.
    writeFileSync(`${file}.${process.pid}`, `module.exports = requireNatively(${JSON.stringify(name)});\n`);
    renameSync(`${file}.${process.pid}`, file);
  }
  return file;
};
